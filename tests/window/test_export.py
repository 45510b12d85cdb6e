"""The export dialog, the tables and the clipboard, against what the commands write."""

import resource
import shlex
import subprocess
from xml.etree import ElementTree

from gi.repository import GLib

from harness import DATA, TIMEOUT, WindowTest, in_full_run, text_of

DIALOG = "^Export Figure$"
TITLE = r"<b>5% & $x_1$ \a"
LECTURE = """<game version="2" title="Duel"><parameter name="a" value="1"/>
<lattice x="0..9" y="0..7"/><terminal x="0" payoff="y"/><terminal y="0" payoff="-x"/>
<vectogram name="E" player="E"><move dx="-a" dy="0"/></vectogram><zone vectogram="E"/>
<vectogram name="P" player="P"><move dx="0" dy="-1"/><move dx="1" dy="-2"/></vectogram>
<zone vectogram="P"/><view show="values"/>
<scene name="Strong" set="a=3" x="0..6" show="values" width="90mm" font="DejaVu Serif">
<note x="4" y="4">only here</note></scene><scene name="Rules" show="vectograms"/></game>"""


def paste(target):
    command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout


class Export(WindowTest):
    def open_dialog(self, app):
        app.key("ctrl+e")
        app.focus(DIALOG)
        app.wait_text(" × ")

    def save(self, app, path):
        app.key("alt+e")
        app.choose_file("Save Figure", path)

    def set_width(self, app, millimetres):
        app.key("alt+w", "ctrl+a")
        app.type(str(millimetres))
        app.key("Return")

    def copy_twins(self, app, name):
        """Returns the SVG that Copy gives, once the copied command has made the same."""
        before = paste("UTF8_STRING")
        app.key("alt+d")
        app.wait("the command", lambda: paste("UTF8_STRING") != before
                 and paste("UTF8_STRING").startswith(b"vectogram export "))
        self.command(*shlex.split(paste("UTF8_STRING").decode())[1:])
        expected = (self.folder / name).read_bytes()
        app.key("alt+o")
        app.wait("the figure on the clipboard", lambda: paste("image/svg+xml") == expected)
        return expected

    def choose_second(self, app, mnemonic, row):
        app.move_to((0, 0))  # or the row under the pointer would be chosen
        app.key(mnemonic)
        app.wait_text(row)
        app.key("Home", "Down", "Return")

    def close_dialog(self, app):
        app.key("Escape")
        app.wait_closed(DIALOG)

    def test_the_dialog_and_its_command_write_the_same_file(self):
        app = self.start(self.game("extinction"))
        app.action("axes", GLib.Variant("s", "book"))
        app.click_node(12, 11)
        self.open_dialog(app)
        self.set_width(app, 60)
        app.wait_text("would not be legible")
        app.click("Trajectories", "check box")
        app.click("Selected node", "check box")
        app.key("alt+d")
        app.wait("the node as the start", lambda: b"--pins=12,11,E" in paste("UTF8_STRING"))
        app.click("Starts", "text")
        app.type("(10, -14), P")
        self.choose_second(app, "alt+x", "x and y")
        app.wait("the start's other name",
                 lambda: text_of(app.find("Starts", "text")) == "(14, 10), P")
        app.click("Text of the title")
        app.key("ctrl+a")
        app.type(TITLE)
        app.click("Rows")
        app.key("ctrl+a")
        app.type("9..3")
        app.wait_text("3..9")
        app.key("ctrl+a")
        app.type("0..13")
        self.set_width(app, 200)
        app.wait_text("200 × ")

        expected = self.copy_twins(app, "extinction.svg")
        self.assertEqual(paste("image/png")[:4], b"\x89PNG")

        self.save(app, self.folder / "figure.svg")
        app.wait_closed(DIALOG)
        self.assertEqual((self.folder / "figure.svg").read_bytes(), expected)
        svg = ElementTree.fromstring(expected)
        groups = {g.get("id"): g for g in svg.iterfind("{*}g")}
        self.assertEqual(svg.get("width"), "200mm")
        self.assertEqual(groups["title"][0].text, TITLE)
        self.assertEqual(len(groups["values"].findall("{*}text")), 2 * 16 * 13)
        self.assertIn("from (14, 10), P first: value −8", groups["legend"].itertext())

    @in_full_run
    def test_choices_are_remembered_and_scenes_are_exported(self):
        settings = self.folder / ".config/vectogram/settings"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Vectogram]\nstarted=true\nexport-type-size=nan\nexport-width=-4.0\n"
                            "export-format='gif'\nexport-legend=[\n"
                            "export-font='DejaVu Sans Mono'\n")
        app = self.start(self.game("talk", LECTURE))
        self.open_dialog(app)
        self.assertIsNone(app.search("Starts"))
        self.assertIsNone(app.search("Losing positions"))
        self.set_width(app, 120)
        app.click("Text of the title")
        app.key("ctrl+a")
        app.type("Mine")
        app.click("Blanks", "check box")
        app.click("Answers", "check box")
        self.close_dialog(app)

        self.open_dialog(app)
        own = self.copy_twins(app, "talk.svg")
        for part in b'"120mm"', b">Mine<", b'id="answers"', b"Sans Mono", b'id="instructions"':
            self.assertIn(part, own)
        self.choose_second(app, "alt+f", "Scene: Strong")
        app.wait_text("90 × ")
        self.assertEqual(self.copy_twins(app, "talk.svg").decode(),
                         self.command("export", "talk.vgame", "--scene=Strong", "--format=svg"))
        app.click("Heat map", "check box")
        self.assertIn(b"only here", self.copy_twins(app, "talk.svg"))
        self.close_dialog(app)

        app.action("export-slides")
        app.choose_file("Save Slides", self.folder / "talk.pdf")
        app.wait("the slides", (self.folder / "talk.pdf").exists)
        self.command("export", "talk.vgame", "--slides", "-o", "same.pdf")
        self.assertEqual((self.folder / "talk.pdf").read_bytes(),
                         (self.folder / "same.pdf").read_bytes())

        # Another game has the page that the user chose, but neither the title nor the scene's.
        app.open(self.game("extinction"))
        self.assertFalse(app.enabled("export-slides"))
        app.click_node(14, 11)
        app.key("p")
        app.wait_text("Your move")
        app.key("1")
        app.wait("the played game", lambda: app.key("ctrl+shift+c")
                 or b'id="trail"' in paste("image/svg+xml"))
        for part in b'"120mm"', b">Battle of extinction", b"Sans Mono":
            self.assertIn(part, paste("image/svg+xml"))
        self.assertIn("export-width=340.15", settings.read_text())

    def test_a_failure_keeps_the_dialog_and_the_name_picks_the_format(self):
        app = self.start()
        self.open_dialog(app)
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (20_000, unlimited))
        self.save(app, self.folder / "lost.svg")
        app.focus("Nothing was exported")
        app.wait_text("lost.svg")
        app.key("Escape")
        app.wait("the message to close", lambda: not app.windows("Nothing was exported"))
        app.focus(DIALOG)
        self.assertEqual(list(self.folder.glob("*lost*")), [])

        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        self.save(app, self.folder / "figure.pdf")
        app.wait_closed(DIALOG)
        self.assertEqual((self.folder / "figure.pdf").read_bytes()[:4], b"%PDF")

    def test_sheets_are_chosen_for_the_figure_and_the_tables(self):
        app = self.start(self.game("three-heaps"))
        self.open_dialog(app)
        field = app.find("Sheets of z")
        self.assertEqual(text_of(field), "7")
        app.click(field)
        app.key("ctrl+a")
        app.type("9")
        app.wait_text("z runs from 0 to 7")
        app.key("ctrl+a")
        app.type("1, 3..4")
        svg = self.copy_twins(app, "three-heaps.svg").decode()
        self.assertEqual([z for z in range(8) if f">z = {z}<" in svg], [1, 3, 4])
        self.close_dialog(app)

        path = self.folder / "grundy.csv"
        app.action("export-grundy", GLib.Variant("s", "grundy"))
        app.choose_file("Save Table", path)
        app.wait(path.name, path.exists)
        self.assertEqual(path.read_text(), self.command(
            "solve", "three-heaps.vgame", "--with=grundy", "--at=z=1,3..4"))

    def test_tables_are_those_of_the_commands(self):
        app = self.start()
        app.click_node(14, 11)
        app.wait_text("value 4", app.inspector())
        names = {"values": "solve", "paths": "paths-14-11-E", "barrier": "barrier-E"}
        for table, name in names.items():
            path = self.folder / f"{table}.csv"
            app.action("export-table", GLib.Variant("s", table))
            app.choose_file("Save Table", path)
            app.wait(path.name, path.exists)
            expected = DATA / "expected" / f"extinction.{name}.csv"
            self.assertEqual(path.read_text(), expected.read_text())

        view = '<view show="paths" one="true" pins="8,6,E"'
        app.open(self.game("one", LECTURE.replace('<view show="values"', view)))
        app.action("export-table", GLib.Variant("s", "paths"))
        app.choose_file("Save Table", self.folder / "one.csv")
        app.wait("one.csv", (self.folder / "one.csv").exists)
        self.assertEqual((self.folder / "one.csv").read_text(),
                         self.command("paths", "one.vgame", "--from=8,6", "--one"))
