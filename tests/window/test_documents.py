"""Work is never lost: saving, questions, drafts and several windows."""

import subprocess
import sys

from harness import DATA, WindowTest, walk, xdotool

DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gtk": "4.0", "Gdk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
uris = GLib.Bytes(sys.argv[1].encode() + b"\\r\\n")
window = Gtk.Window(title="Source", decorated=False, child=Gtk.Label(label="file"))
window.get_child().add_controller(
    Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris)))
window.present()
GLib.MainLoop().run()
"""


def add_wall(app, x, y):
    app.key("w")
    app.click_node(x, y)
    app.wait("the modified mark", lambda: app.title().startswith("•"))


def wait_saved(app):
    app.wait("the save", lambda: not app.title().startswith("•"))


class Documents(WindowTest):
    def drafts(self):
        return list(self.folder.glob(".local/state/vectogram/drafts/*.vgame"))

    def test_a_draft_survives_kill_9(self):
        path = self.game("extinction")
        original = path.read_text()
        app = self.start(path)
        add_wall(app, 5, 5)
        app.wait("the draft", self.drafts)
        app.kill()
        self.assertEqual(path.read_text(), original)

        app = self.start()
        app.answer("^Recover “Battle of extinction”", "Recover")
        app.wait("the recovered game", lambda: app.title().startswith("•"))
        app.wait_text("446 states", app.status())
        app.key("ctrl+s")
        wait_saved(app)
        self.assertNotIn("\n5,5,E", self.command("solve", path))
        app.key("ctrl+q")
        self.assertEqual(app.wait_exit(), 0)
        self.assertEqual(self.drafts(), [])

    def test_nothing_is_dropped_unasked(self):
        path = self.game("extinction")
        app = self.start(path)
        add_wall(app, 5, 5)
        app.key("ctrl+z")
        wait_saved(app)
        app.key("ctrl+shift+z", "ctrl+w")
        app.answer("^Save the changes", "Cancel")

        app.key("ctrl+o")
        app.choose_file("^Open Game", self.game("bad", '<game version="1">\n<latice/></game>'))
        app.focus("^Could not open “bad.vgame”")
        self.assertIn("lattice", app.wait_text("bad.vgame:2:"))
        app.key("Escape")
        app.wait_closed("^Could not open")
        app.wait_text("446 states", app.status())

        theirs = path.read_text() + "<!-- theirs -->"
        path.write_text(theirs)
        app.key("ctrl+w")
        app.answer("^Save the changes", "Save")
        app.answer("has changed on disk", "Save As…")
        mine = self.folder / "моя игра.vgame"
        app.choose_file("^Save Game", mine)
        self.assertEqual(app.wait_exit(), 0)
        self.assertEqual(path.read_text(), theirs)
        self.assertIn("<wall", mine.read_text())

        app = self.start()
        app.click("Recent games")
        # Newer GTK gives the items of a menu no name.
        app.wait("the menu", lambda: any(w.getRoleName() == "menu item" for w in walk(app.root())))
        app.key("Return")
        app.wait_text(mine.name)
        app.wait_text("446 states", app.status())
        add_wall(app, 6, 6)
        app.key("ctrl+q")
        app.focus("^Save the changes")
        app.key("alt+d")
        self.assertEqual(app.wait_exit(), 0)
        self.assertEqual(self.drafts(), [])

    def test_several_windows_and_a_drop(self):
        app = self.start(self.game("wythoff"))
        app.key("ctrl+shift+n")
        app.focus("^Battle")
        self.assertEqual(len(app.windows("Vectogram$")), 2)
        app.key("ctrl+w")
        app.wait_closed("^Battle")

        uri = (DATA / "games/standoff.vgame").as_uri()
        with subprocess.Popen([sys.executable, "-c", DRAG_SOURCE, uri]) as source:
            try:
                xdotool("search", "--sync", "--onlyvisible", "--name", "^Source$")
                xdotool("mousemove", 10, 8, "mousedown", 1)
                for step in range(1, 11):
                    xdotool("mousemove", 10 + 40 * step, 8 + 30 * step, "sleep", 0.1)
                xdotool("mouseup", 1)
                app.wait_text("standoff.vgame")
            finally:
                source.kill()
