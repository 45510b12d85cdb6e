"""The gallery, sweeps, comparisons and the list of losing positions."""

import csv
import io
import shlex
import subprocess
from xml.etree import ElementTree

from harness import TIMEOUT, WindowTest, in_full_run


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def typeset(number):
    return str(number).replace("-", "−")


def open_page(app):
    app.click("Study")
    return app.find("Studies")


class Gallery(WindowTest):
    def test_a_first_start_offers_the_examples_beside_the_game(self):
        app = self.start(first_start=True)
        app.click_node(14, 11)
        app.wait_text("E to move: value 4", app.inspector())
        app.click("Stand-off", "button")
        app.wait("the example", lambda: "Stand-off" in app.title())
        self.assertTrue(app.state("layer-cycles"))
        app.click("Hide the examples", "button")
        app.wait("the row to go", lambda: app.search("Stand-off", "button") is None)

    def test_the_examples_make_way_for_a_presentation(self):
        app = self.start(first_start=True)
        app.find("Stand-off", "button")
        app.key("F5")
        app.wait("the row to go", lambda: app.search("Stand-off", "button") is None)

    def test_new_opens_an_example_whose_losing_positions_can_be_copied(self):
        app = self.start()
        self.assertIsNone(app.search("Hide the examples"))
        app.key("ctrl+n")
        app.focus("New Game")
        app.press("Nim", "button")  # it lies below the fold
        app.wait_closed("New Game")
        app.wait("the example", lambda: "Nim" in app.title())
        self.assertTrue(app.state("layer-losing"))

        app.click("Layers", "button")
        page = app.find("Layers page")
        app.wait_text("The player to move loses at 21 nodes.", page)
        app.click(app.find("Copy List", "button", page))
        diagonal = ", ".join(f"({n}, {n})" for n in range(21))
        paste = ["xclip", "-o", "-selection", "clipboard"]
        app.wait("the list on the clipboard", lambda: diagonal == subprocess.run(
            paste, capture_output=True, text=True, timeout=TIMEOUT).stdout)


class Studies(WindowTest):
    def setUp(self):
        super().setUp()
        self.game("rebuild", self.command("examples", "rebuild"))
        self.app = self.start("rebuild.vgame")
        self.app.click_node(12, 12)
        self.page = open_page(self.app)

    def retype(self, text):
        self.app.key("ctrl+a")
        self.app.type(text)
        self.app.key("Return")

    def export(self):
        """Answers the export dialog, and returns the texts of the SVG."""
        path = self.folder / "figure.svg"
        self.app.focus("^Export ")
        self.app.wait_text(" × ")
        self.app.key("alt+e")
        self.app.choose_file("Save Figure", path)
        self.app.wait_closed("^Export ")
        return [text.text for text in ElementTree.parse(path).iterfind(".//{*}text")]

    def test_a_sweep_is_plotted_and_exported(self):
        app, page = self.app, self.page
        table = self.command("sweep", "rebuild.vgame", "--vary=a=25..45:10", "--from=12,12")
        readouts = [f"a = {row['a']}: {typeset(row['value_E'])} with E to move, "
                    f"{typeset(row['value_P'])} with P" for row in rows(table)]

        app.click(app.find("Values to sweep", within=page))
        app.move_to((5, 5))  # a pointer over the plot would pick the setting that is read off
        self.retype("25..45:10")
        app.wait_text(readouts[1], page)
        self.retype("1..2000000")
        app.wait_text("2000000 runs", page)
        app.wait_text(readouts[1], page)

        app.key("Tab", "Tab", "Right")  # past the Plot button to the plot
        app.wait_text(readouts[2], page)
        app.wait_text(f"E to move: value {typeset(rows(table)[2]['value_E'])}", app.inspector())

        app.key("Tab")
        self.retype("value = a - 35; a guess")
        app.key("Tab", "Return")
        self.assertLessEqual({"Value at (12, 12)", "a guess"}, set(self.export()))
        app.key("Tab", "Return")
        app.choose_file("Export the Sweep", self.folder / "sweep.csv")
        app.wait("the table", (self.folder / "sweep.csv").exists)
        self.assertEqual((self.folder / "sweep.csv").read_text(), table)

    def test_barriers_are_overlaid_and_exported(self):
        self.app.click(self.app.find("Values of the barriers", within=self.page))
        self.retype("20, 50")
        self.app.find("Export Barriers…", "button", self.page)
        self.app.key("Tab", "Tab", "Return")
        self.assertLessEqual({"a = 20", "a = 50"}, set(self.export()))

    def overlay_b(self):
        app = self.app
        field = app.find("Values of the barriers", within=self.page)
        chooser = field.parent[0]  # newer GTK names a drop-down after its choice
        app.click(chooser)
        app.wait("the list", lambda: "r" in app.texts(chooser))
        app.key("Down", "Return")
        app.wait("the choice", lambda: app.texts(chooser)[-1] == "b")
        app.click(field)
        self.retype("15, 45")
        app.find("Export Barriers…", "button", self.page)

    @in_full_run
    def test_an_overlay_and_a_reference_come_back_from_a_draft_and_a_file(self):
        app = self.app
        self.overlay_b()
        app.action("keep-reference")
        app.click("Value of a")
        self.retype("60")
        changes = app.wait_text("have changed.", self.page)
        app.wait("the draft", lambda: any(
            'value="60"' in draft.read_text()
            for draft in self.folder.glob(".local/state/vectogram/drafts/*.vgame")))
        app.kill()

        app = self.start()
        app.answer("^Recover", "Recover")
        app.wait_text(changes, open_page(app))
        app.key("ctrl+s")
        app.wait("the save", lambda: not app.title().startswith("•"))
        app.key("ctrl+q")
        self.assertEqual(app.wait_exit(), 0)

        self.app = app = self.start("rebuild.vgame")
        page = open_page(app)
        app.wait_text(changes, page)
        app.find("Export Barriers…", "button", page)
        self.assertFalse(app.title().startswith("•"))
        app.key("ctrl+e")
        self.assertLessEqual({"b = 15", "b = 45", "better for E"}, set(self.export()))
        app.key("ctrl+e")
        app.focus("^Export ")
        app.wait_text(" × ")
        app.key("alt+d")
        app.wait_text("The command is on the clipboard")
        line = subprocess.run(["xclip", "-o", "-selection", "clipboard"], capture_output=True,
                              text=True, timeout=TIMEOUT).stdout
        self.command(*shlex.split(line)[1:], "-o", "copied.svg")
        self.command("export", "rebuild.vgame", "--view", "-o", "saved.svg")
        for name in "copied.svg", "saved.svg":
            self.assertEqual((self.folder / name).read_text(),
                             (self.folder / "figure.svg").read_text())

    @in_full_run
    def test_a_pin_is_not_dropped_unasked(self):
        app = self.app
        app.action("zoom-in")
        app.action("layer-heat")
        app.wait("the layer", lambda: app.state("layer-heat"))
        self.assertFalse(app.title().startswith("•"))
        app.action("pin")
        app.key("ctrl+q")
        app.answer("^Save the changes", "Save")
        self.assertEqual(app.wait_exit(), 0)
        self.assertIn("18,18,E; 12,12,E", (self.folder / "rebuild.vgame").read_text())

    def test_a_comparison_counts_what_an_edit_changed(self):
        app, page = self.app, self.page
        before = rows(self.command("solve", "rebuild.vgame"))
        after = rows(self.command("solve", "rebuild.vgame", "--set=a=60", "--set=b=10"))
        changed = sum(old["value"] != new["value"] for old, new in zip(before, after))
        old, new = (next(typeset(row["value"]) for row in table
                         if (row["x"], row["y"], row["mover"]) == ("12", "12", "P"))
                    for table in (before, after))

        app.click(app.find("Keep as Reference", "button", page))
        app.wait_text("No value has changed.", page)
        self.assertTrue(app.state("layer-compare"))
        for field, value in ("Value of a", "60"), ("Value of b", "10"):
            app.click(field)
            self.retype(value)
        app.wait_text(f"{changed} values of 800 have changed.", page)
        self.assertIn("E now wins", app.wait_text(f"P to move: {old} → {new}", app.inspector()))

        app.action("restore-reference")
        app.wait_text("No value has changed.", page)
        app.key("ctrl+shift+k")
        app.wait("the layer to go", lambda: not app.state("layer-compare"))
