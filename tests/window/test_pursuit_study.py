"""Figures, tables, studies and a lecture of a game with tokens."""

import shlex
import subprocess

from gi.repository import GLib
from harness import TIMEOUT, WindowTest

# The pursuer stands first, so the slice that is drawn is not a state's own sheet.
CHASE = """<game version="2" title="Chase">
  <parameter name="r" value="0" min="0" max="3"/>
  <rules objective="time"/>
  <lattice x="-2..3" y="0..3"/>
  <token name="cat" player="P"/>
  <token name="mouse" player="E"/>
  <wall x="0" y="1..2"/>
  <capture where="abs(cat.x - mouse.x) + abs(cat.y - mouse.y) &lt;= r"/>
  <vectogram name="Walk" player="E">
    <move dx="k" from="-1" to="1"/><move dy="k" from="-1" to="1"/>
  </vectogram>
  <vectogram name="Run" player="P">
    <move dx="k" from="-2" to="2"/><move dy="k" from="-2" to="2"/>
    <move dx="k" dy="1" from="-1" to="1"/><move dx="k" dy="-1" from="-1" to="1"/>
  </vectogram>
  <zone vectogram="Walk"/>
  <zone vectogram="Run"/>
  <view show="values regions" pieces="3,2,-2,0"/>
</game>"""


def paste(target):
    command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout


class Chase(WindowTest):
    def setUp(self):
        super().setUp()
        self.path = self.game("chase", CHASE)
        self.app = self.start("chase.vgame")

    def retype(self, name, text):
        self.app.click(self.app.find(name, "text"))
        self.app.key("ctrl+a")
        self.app.type(text)

    def saved(self, title, name):
        self.app.choose_file(title, self.folder / name)
        self.app.wait(name, (self.folder / name).exists)
        return self.folder / name

    def copy_twins(self):
        """Returns the SVG that Copy gives, once the copied command has made the same."""
        app, before = self.app, paste("UTF8_STRING")
        app.key("alt+d")
        app.wait("the command", lambda: paste("UTF8_STRING") != before
                 and paste("UTF8_STRING").startswith(b"vectogram export "))
        self.command(*shlex.split(paste("UTF8_STRING").decode())[1:])
        expected = (self.folder / "chase.svg").read_bytes()
        app.key("alt+o")
        app.wait("the figure on the clipboard", lambda: paste("image/svg+xml") == expected)
        return expected.decode()

    def test_figures_and_tables_are_those_of_the_commands(self):
        app = self.app
        self.assertFalse(app.enabled("export-barrier"))
        for action, table, command in [
                ("export-table", "values", ["solve"]),
                ("export-slice", "slice", ["solve", "--at=cat.x=3", "--at=cat.y=2"]),
                ("export-table", "paths", ["paths", "--from=3,2,-2,0", "--one"])]:
            app.action(action, GLib.Variant("s", table))
            self.assertEqual(self.saved("Save Table", f"{table}.csv").read_text(),
                             self.command(*command, "chase.vgame"))

        app.key("ctrl+e")
        app.focus("^Export Figure")
        app.wait_text(" × ")
        self.copy_twins()
        self.retype("mouse.x", "9")
        app.wait_text("mouse.x runs from −2 to 3")
        self.retype("mouse.x", "-1, 2")
        app.wait_text("mouse.x takes one number")
        app.move_to((0, 0))  # or the row under the pointer would be chosen
        app.key("alt+v")
        app.wait("the list", lambda: app.texts().count("cat") > 1)
        app.key("Home", "Return")
        app.wait_text(" × ")
        self.retype("mouse.y", "3")
        app.click("Trajectories", "check box")
        self.assertRegex(self.copy_twins(), r"(?s)>mouse at \(−1,.3\)<.*>mouse at \(2,.3\)<")

    def test_a_sweep_and_a_comparison_follow_the_pieces(self):
        app = self.app
        app.click("Study")
        page = app.find("Studies")
        self.assertIsNone(app.search("Values of the barriers"))
        self.retype("Values to sweep", "0..7")
        app.key("Return")
        app.find("Export Table…", "button", page)
        app.click_node(-1, 3)
        app.wait("the new sweep", lambda: app.enabled("export-sweep"))
        app.action("export-sweep")
        self.assertEqual(self.saved("Export the Sweep", "sweep.csv").read_text(),
                         self.command("sweep", "chase.vgame", "--vary=r=0..7", "--from=3,2,-1,3"))

        before, after = (self.command("sweep", "chase.vgame", f"--vary=r={r}", "--from=3,2,-1,3")
                         .splitlines()[1].split(",")[2].replace("inf", "∞") for r in (0, 1))
        app.action("keep-reference")
        self.retype("Value of r", "1")
        app.key("Return")
        app.wait_text(f"P to move: {before} → {after}", app.inspector())

    def test_scenes_keep_the_pieces_and_notes_keep_to_the_map(self):
        app = self.app
        app.click_node(1, 3)
        app.click("Add a note")
        app.type("A corner")
        app.key("Return")
        app.click("Scenes")
        app.press("Add Scene")
        app.wait_text(". Scene ")
        app.type("Close")
        app.key("Return")
        app.wait("the popover to close", lambda: not app.search("Add Scene"))
        app.click_node(-2, 1)
        app.key("ctrl+s")
        app.wait("the save", lambda: "•" not in app.title())
        self.assertRegex(self.path.read_text(), r'<note x="1" y="3">A corner</note>\s*'
                         r'<scene name="Close" [^>]*selected="3,2,1,3"')

        app.action("export-slides")
        text = subprocess.run(["pdftotext", self.saved("Save Slides", "slides.pdf"), "-"],
                              check=True, capture_output=True, text=True).stdout
        self.assertRegex(text, "(?s)A corner.*mouse")
        app.key("F5")
        app.wait_text("Close")
        app.key("F9")
        app.wait_text("cat at (3,\u00a02), mouse at (1,\u00a03)", app.inspector())
