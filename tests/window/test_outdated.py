"""What was said of an earlier game is never shown as if it were of this one."""

import pyatspi
from gi.repository import GLib

from harness import WindowTest, has_state

# Quick with three rows, and very slow with thousands.
SLOW = """<game version="1">
  <lattice x="0..2000" y="{rows}"/>
  <terminal x="0" payoff="y"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="e" player="E"><move dx="-k" dy="(x+k)%3-1" from="1" to="20"/></vectogram>
  <vectogram name="p" player="P"><move dx="(y+k)%3-1" dy="-k" from="1" to="20"/></vectogram>
  <zone vectogram="e"/>
  <zone vectogram="p"/>
</game>"""
NOTE = "1980 columns are left out"


def is_outdated(widget):
    return has_state(widget, pyatspi.STATE_BUSY)


class Outdated(WindowTest):
    def test_the_notes_dim_while_an_edit_is_solved(self):
        app = self.start(self.game("low", SLOW.format(rows="0..2")))
        note = app.find(app.wait_text(NOTE))

        def tint():
            x, y, width, height = app.box(note)
            return app.pixel((x + width - 40, y + height // 2))

        app.action("page", GLib.Variant("s", "game"))
        app.click("Rows of the lattice", "text")
        full = tint()
        self.assertFalse(is_outdated(note))
        app.key("ctrl+a")
        app.type("0..2000")
        app.key("Return")
        app.wait("the note to dim", lambda: is_outdated(note) and tint() != full)
        app.wait("the inspector to be up to date", lambda: not is_outdated(app.inspector()))
        app.action("undo")
        app.wait("the note to be true again", lambda: not is_outdated(note) and tint() == full)

    def test_the_notes_go_with_their_file(self):
        app = self.start(self.game("low", SLOW.format(rows="0..2")))
        app.wait_text(NOTE)
        tall = self.game("tall", SLOW.format(rows="0..2000"))
        app.action("open-file", GLib.Variant("s", tall.as_uri()))
        app.wait_text("Solving…", app.status())
        self.assertEqual([text for text in app.texts() if NOTE in text], [])
