"""Making a game with a clock, costs and a table, with no look at its file."""

import subprocess

from harness import TIMEOUT, WindowTest, has_state, in_full_run, pyatspi, text_of
from test_edit import RACE, fill, pad_points, wait_moves, wait_saved


def copy(text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text.encode(), check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=TIMEOUT)


class Coordinates(WindowTest):
    def test_a_clock_is_added_leafed_through_and_exported(self):
        path = self.game("race", RACE)
        app = self.start(path)
        app.click("Game", "button")
        app.click("Add Coordinate", "button")
        name = app.find("Coordinate name", "text")
        app.wait("the focus", lambda: has_state(name, pyatspi.STATE_FOCUSED))
        app.type("\t0..6\t\t\t-1")
        app.key("Return")
        app.wait_text("t = 6")

        # With time enough E wipes P out. When it runs out nobody can move, and that is a draw.
        app.click_node(3, 9)
        app.wait_text("E to move: value 7", app.inspector())
        app.key(*["alt+Left"] * 4)
        app.wait_text("Node (3, 9, 2)", app.inspector())
        app.wait_text("E to move: value 0", app.inspector())

        app.click("Sheets of t side by side")
        app.find("Values of t side by side")
        app.key("ctrl+e")
        app.focus("^Export Figure$")
        app.wait_text(" × ")
        app.key("alt+e")
        figure = self.folder / "clock.svg"
        app.choose_file("Save Figure", figure)
        app.wait(figure.name, figure.exists)
        svg = figure.read_text()
        self.assertEqual([t for t in range(7) if f">t = {t}<" in svg], [1, 2, 3])
        self.assertIn('id="values-3"', svg)

    def test_tables_paint_and_moves_know_the_clock(self):
        path = self.game("race", RACE)
        app = self.start(path)
        app.click("Game", "button")
        page = app.landmark("Game page")
        app.click(app.find("Add Coordinate", "button", page))
        name = app.find("Coordinate name", "text", page)
        app.wait("the focus", lambda: has_state(name, pyatspi.STATE_FOCUSED))
        app.type("clock\t0..4\t\t\t-1")
        app.key("Return")
        wait_saved(app, path, 'name="clock" range="0..4"', 'dx="-1" dy="0" dclock="-1"',
                   'dx="0" dy="-1" dclock="-1"')

        app.action("add-table")
        paste = app.find("Paste", "button", page)
        copy("1\t\t3\n4\t\t6\n")
        app.click(paste)
        app.wait_text("row 0, column 1 is empty", page)
        copy("10\t20\t30\t40\t50\n")
        app.click(paste)
        app.wait_text("1 × 5", page)
        cells = app.find("Cells of the table", "text", page)
        app.click(cells)
        app.key("ctrl+End", "q")
        app.wait_text("“50q”", page)
        app.key("ctrl+z")
        app.wait("the old cells", lambda: text_of(cells).endswith("50"))

        # A terminal on the sheet that is on show, which is the clock's top.
        app.click("Terminal", "button")
        fill(app, "Payoff", "A(clock)")
        app.click("This sheet", "button")
        app.click_node(5, 5)
        app.click("All sheets", "button")
        app.click_node(8, 3)
        wait_saved(app, path, '<terminal x="5" y="5" clock="4" payoff="A(clock)"/>',
                   '<terminal x="8" y="3" payoff="A(clock)"/>')

        # A new move keeps the clock running, until its own field says otherwise.
        app.click("Moves", "button")
        app.click_at(pad_points(app, (-2, 1))[0])
        wait_moves(app, (-1, 0), (-2, 1))
        wait_saved(app, path, 'dx="-2" dy="1" dclock="-1"')
        fill(app, "dclock", "-2")
        wait_saved(app, path, 'dx="-1" dy="0" dclock="-2"')

        # From (9, 3) E runs into the terminal that is on all sheets, and the table pays.
        rows = self.command("solve", path, "--at", "x=9", "--at", "y=3").splitlines()
        values = {row.split(",")[2]: row.split(",")[4] for row in rows if ",E," in row}
        self.assertEqual([values["1"], values["4"]], ["20", "50"])

    @in_full_run
    def test_a_table_outgrows_its_box_with_no_warning(self):
        app = self.start(self.game("risk", self.command("examples", "risk")))
        app.click("Game", "button")
        cells = app.find("Cells of the table", "text")
        whole = text_of(cells)
        app.wait("the focus", lambda: app.click(cells) or has_state(cells, pyatspi.STATE_FOCUSED))
        for _ in range(12):
            app.key("ctrl+a", "BackSpace")
            app.type("-2")
            app.key("ctrl+z", "ctrl+z", "BackSpace", "ctrl+z", "ctrl+z")
            app.wait("the old cells", lambda: text_of(cells) == whole)

        height = app.box(cells)[3]
        app.key("ctrl+End", "Return")
        app.type("1 2 3")
        app.wait("the box to grow by a row", lambda: app.box(cells)[3] > height + 10)
