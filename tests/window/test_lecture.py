"""Scenes and notes: a lecture run with a clicker, and one made in the window and opened again."""

import subprocess
import time
import unittest

from harness import Program, WindowTest

GAME = """<game version="2" title="Race">
  <parameter name="a" value="1"/>
  <lattice x="0..%d" y="0..%d" open="right top"/>
  <terminal x="0" payoff="a*y"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="E" player="E"><move dx="-1"/></vectogram>
  <vectogram name="P" player="P"><move dy="-1"/></vectogram>
  <zone vectogram="E"/>
  <zone vectogram="P"/>
  %s
</game>"""

LECTURE = """<view pins="2,2,E" selected="3,1" axes="plain"/>
  <scene name="The rules" show="vectograms"/>
  <scene name="Working back" show="values stages" stage="3" set="a=2"/>
  <scene name="The short cut" show="direct" trial="3,2"/>
  <scene name="The answer" show="values" selected="1,3" set="a=7"/>"""


class LectureTest(WindowTest):
    def test_a_clicker_runs_the_lecture(self) -> None:
        path = self.game("race", GAME % (3, 3, LECTURE))
        app = self.start(path)
        app.key("F5")
        app.wait_text("The rules")
        for text in ("Stage 3 of 5", "Stage 4 of 5", "Stage 5 of 5", "2) fails", "3) joins",
                     "The barrier is complete", "4 / 4"):
            app.key("Page_Down")
            app.wait_text(text)

        # The end does not wrap, and presses that come before the solution count.
        app.key("Page_Down", "Page_Up", "Left", "BackSpace", "Page_Up", "Page_Up")
        app.wait_text("Stage 4 of 5")
        app.key("Right", "space", "space", "Right", "Page_Down")
        app.wait_text("The answer")
        app.key("F9")
        app.wait_text("value 21", app.inspector())

        app.key("Escape")
        app.wait_text("(3, 1)", app.inspector())
        app.key("Up", "Up", "Left", "Left")
        app.wait_text("value 3", app.inspector())
        self.assertNotIn("•", app.title())
        self.assertFalse(app.enabled("undo"))

    def test_play_outlasts_a_new_scene(self) -> None:
        app = self.start()
        app.click_node(14, 11)
        app.key("p")
        app.wait_text("Your move")
        app.key("3")
        app.wait_text("as E at (10,\u00a08)")
        self.add_scene(app, "Played")
        app.wait_text("as E at (10,\u00a08)")
        app.key("i")
        app.wait("the values", lambda: app.state("layer-values"))

    def picture(self, app: Program) -> bytes:
        """The pixels of the canvas, once they hold still."""
        x, y, width, height = app.box(app.find("Lattice", "image"))
        command = ["import", "-window", app.window, "-crop",
                   f"{width - 20}x{height - 20}+{x + 10}+{y + 10}", "-depth", "8", "rgb:-"]
        seen = [b""]

        def still() -> bytes:
            time.sleep(0.3)
            seen.append(subprocess.run(command, check=True, capture_output=True).stdout)
            return seen[-1] if seen[-1] == seen[-2] else b""

        app.wait_solved()
        return app.wait("a still picture", still)

    def add_scene(self, app: Program, name: str) -> None:
        app.click("Scenes")
        app.press("Add Scene")
        app.wait_text(". Scene ")
        app.type(name)
        app.key("Return")
        app.wait("the popover to close", lambda: not app.search("Add Scene"))

    def test_scenes_reopen_to_the_same_pictures(self) -> None:
        path = self.game("race", GAME % (12, 10, ""))
        app = self.start(path)
        app.click_node(5, 6)
        app.click("Add a note")
        app.type("E & <P>")
        app.key("Return")
        self.add_scene(app, "Whole")
        pictures = [self.picture(app)]

        app.click(app.find("Value of a", "text"))
        app.key("ctrl+a", "4", "Return")
        app.action("layer-heat")
        app.click_node(7, 4)
        app.key("plus", "plus")
        self.add_scene(app, "Close")
        app.key("Page_Down", "Page_Down")
        app.wait_text("Scene 2 / 2")
        pictures.append(self.picture(app))
        app.click("Add a note")
        app.type("Only here")
        app.key("Return")
        noted = self.picture(app)
        self.assertNotEqual(noted, pictures[1])
        pictures[1] = noted
        app.action("layer-zones")
        app.wait_text("Scene 2 / 2, changed")

        app.key("ctrl+s")
        app.wait("the save", lambda: "•" not in app.title())
        self.assertRegex(path.read_text(),
                         r'<note x="5" y="6">E &amp; &lt;P&gt;</note>\s*'
                         r'<scene name="Whole" selected="5,6" set="a=1"/>\s*'
                         r'<scene name="Close" show="[a-z ]*heat.* set="a=4" x=.*>\s*'
                         r'<note x="7" y="4">Only here</note>')
        app.kill()

        app = self.start(path)
        for number, picture in enumerate(pictures, 1):
            app.key("Page_Down")
            app.wait_text(f"Scene {number} / 2")
            self.assertTrue(self.picture(app) == picture, f"scene {number} looks different")


if __name__ == "__main__":
    unittest.main()
