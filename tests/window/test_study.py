"""The gallery, sweeps, comparisons and the list of losing positions."""

import csv
import io
from xml.etree import ElementTree

from harness import WindowTest, text_of


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def typeset(number):
    return str(number).replace("-", "−")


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

    def test_new_opens_an_example_whose_losing_positions_can_be_copied(self):
        app = self.start()
        self.assertIsNone(app.search("Hide the examples"))
        app.key("ctrl+n")
        app.focus("New Game")
        app.click("Nim", "button")
        app.wait_closed("New Game")
        app.wait("the example", lambda: "Nim" in app.title())
        self.assertTrue(app.state("layer-losing"))

        app.click("Study")
        app.wait_text("The player to move loses at 21 nodes.")
        app.click("Copy List", "button")
        app.wait_text("Copied 21 losing positions")
        field = app.find("Values to sweep")
        field.queryComponent()
        app.press("Values to sweep")
        app.key("ctrl+a", "ctrl+v")
        diagonal = ", ".join(f"({n}, {n})" for n in range(21))
        app.wait("the pasted list", lambda: text_of(field) == diagonal)


class Studies(WindowTest):
    def start_on_rebuild(self):
        self.game("rebuild", self.command("examples", "rebuild"))
        app = self.start("rebuild.vgame")
        app.click_node(12, 12)
        app.click("Study")
        return app

    def enter(self, app, field, text):
        app.click(field)
        app.key("ctrl+a")
        app.type(text + "\n")

    def test_a_sweep_is_plotted_and_exported(self):
        app = self.start_on_rebuild()
        table = self.command("sweep", "rebuild.vgame", "--vary=a=25..45:10", "--from=12,12")
        readouts = [f"a = {row['a']}: {typeset(row['value_E'])} with E to move, "
                    f"{typeset(row['value_P'])} with P" for row in rows(table)]

        self.enter(app, "Values to sweep", "25..45:10")
        app.wait_text(readouts[1])
        self.enter(app, "Values to sweep", "1..2000000")
        app.wait_text("2000000 runs")
        app.wait_text(readouts[1])

        # From the field, past the Plot button, to the plot.
        app.key("Tab", "Tab", "Right")
        app.wait_text(readouts[2])
        app.wait_text(f"E to move: value {typeset(rows(table)[2]['value_E'])}", app.inspector())

        app.key("Tab", "Tab", "Return")
        app.choose_file("Export the Sweep", self.folder / "sweep.csv")
        app.wait("the table", (self.folder / "sweep.csv").exists)
        self.assertEqual((self.folder / "sweep.csv").read_text(), table)

    def test_a_comparison_counts_what_an_edit_changed(self):
        app = self.start_on_rebuild()
        before = rows(self.command("solve", "rebuild.vgame"))
        after = rows(self.command("solve", "rebuild.vgame", "--set=a=60"))
        changed = sum(old["value"] != new["value"] for old, new in zip(before, after))
        old, new = (next(typeset(row["value"]) for row in table
                         if (row["x"], row["y"], row["mover"]) == ("12", "12", "P"))
                    for table in (before, after))

        self.enter(app, "Values to sweep", "60")
        app.find("Plot of the sweep")
        app.key("ctrl+k")
        app.wait_text("No value has changed.")
        app.key("Tab", "Tab", "Right")
        app.wait_text(f"{changed} values of 800 have changed.")
        self.assertIn("E now wins", app.wait_text(f"P to move: {old} → {new}", app.inspector()))
        self.assertTrue(app.state("layer-compare"))

        app.press("Revert", "button")
        app.wait_text("No value has changed.")
        app.key("ctrl+shift+k")
        app.wait("the layer to go", lambda: not app.state("layer-compare"))
