"""Open a game, see it solved, read a node, and export the picture."""

import re
from xml.etree import ElementTree

from harness import DATA, WindowTest, xdotool

SVG = "{http://www.w3.org/2000/svg}"

# E outruns P, toward a capture that no margin reaches.
CHASE = """<game version="1" title="Chase"><rules objective="time"/>
<lattice x="0..6" y="0..6" open="right"/> <terminal x="0"/> <terminal x="900000000.."/>
<vectogram name="Run" player="E"><move dx="2"/></vectogram> <zone vectogram="Run"/>
<vectogram name="Follow" player="P"><move dx="-1"/></vectogram> <zone vectogram="Follow"/></game>"""


def row(app, move):
    """The outcome and what follows it in the inspector's row for a move."""
    app.wait_text(move, app.inspector())
    texts = app.texts(app.inspector())
    return texts[texts.index(move) + 1:][:2]


class MainJob(WindowTest):
    def test_click_read_and_export(self):
        app = self.start()
        app.wait_text("reconstruction", app.inspector())
        app.click_node(14, 11)
        app.wait_text("E to move: value 4", app.inspector())
        outcome, verdict = row(app, "(−3, 2) → (11, 13)")
        self.assertEqual(outcome, "4")
        self.assertRegex(verdict, "^optimal")
        self.assertEqual(row(app, "(−5, 0) → (9, 11)"), ["−3", ""])

        path = self.folder / "figure.svg"
        app.key("ctrl+e")
        app.focus("^Export Figure$")
        app.wait_text(" mm")
        app.click("Selected node", "check box")
        app.key("alt+e")
        app.choose_file("Save Figure", path)
        app.wait("the figure", path.exists)
        values = ElementTree.parse(path).find(f".//{SVG}g[@id='values']")
        rows = (DATA / "expected/extinction.solve.csv").read_text().splitlines()[1:]
        self.assertCountEqual([text.text.replace("−", "-") for text in values.iter(f"{SVG}text")],
                              [line.split(",")[3] for line in rows])

    def test_keys_wheel_and_layers(self):
        app = self.start()
        app.key("Up", "shift+Left", "shift+Down", "Right", "Up")
        app.wait_text("Node (1, 1)", app.inspector())
        self.assertEqual(row(app, "(−1, 2) ends at (0, 3)")[0], "3")
        self.assertEqual(row(app, "(−2, −1) crosses at (0, 1)")[0], "1")
        canvas = app.find("Lattice")
        self.assertRegex(canvas.description,
                         r"\(1, 1\)\. E to move: value 3.*\(−1, 2\).*value −2")
        app.key("Left")
        app.wait_text("it ends the game and pays 1", app.inspector())

        fitted, pointer = app.viewport(), app.node(10, 5)
        app.move_to(pointer)
        xdotool("click", "--repeat", 2, 4)
        app.wait("the zoom", lambda: app.viewport()[2] > 1.5 * fitted[2])
        for before, after in zip(pointer, app.node(10, 5)):
            self.assertAlmostEqual(before, after, delta=1)
        x, y = app.node(10, 5)
        app.drag((x, y), (x + 30, y), (x + 60, y - 40))
        app.wait("the pan", lambda: app.node(10, 5) == (x + 60, y - 40))
        app.key("0")
        app.wait("the fit", lambda: abs(app.viewport()[2] - fitted[2]) < 2)

        won = app.node(4.3, 12.7)
        paper = app.pixel(won)
        app.key("ctrl+l")
        app.wait("the Layers tab", lambda: app.state("page") == "layers")
        app.press("Payoffs", "button")
        app.key(*["Tab"] * 12, "space")  # the heat map
        app.wait("the layer", lambda: app.state("layer-heat") and app.state("axes") == "book")
        app.key("Escape")
        app.wait("the colours", lambda: app.pixel(app.node(4.3, 12.7)) != paper)

    def test_words_for_other_kinds_of_game(self):
        app = self.start(self.game("wythoff"))
        app.click_node(3, 5)
        app.wait_text("Losing for the player to move", app.inspector())
        app.key("Right")
        app.wait_text("Winning for the player to move", app.inspector())
        self.assertEqual(row(app, "(−1, 0) → (3, 5)")[0], "wins")

        app.open(self.game("squad-car"))
        app.key("ctrl+g")
        app.find("The node to go to")
        app.type("2, 7")
        app.key("Return")
        app.wait_text("P to move: capture in 11 turns", app.inspector())
        app.wait_text("E to move: E escapes", app.inspector())

        app.open(self.game("chase", CHASE))
        app.click_node(3, 3)
        self.assertRegex(app.wait_text("E to move: capture time", app.inspector()), r"≥ \d+")

    def test_cancel_and_close_in_mid_solve(self):
        text = (DATA / "games/lanchester.vgame").read_text()
        slow = re.sub(r"<lattice [^>]*>", '<lattice x="0..3000" y="0..3000"/>', text).replace(
            "</vectogram>", '<move from="1" to="3000" dx="-k" dy="-k * x % 7"/></vectogram>')
        app = self.start(self.game("slow", slow), solved=False)
        app.wait_text("Solving…", app.status())
        app.click(app.find("Cancel", "button", app.status()))
        app.wait_text("Not solved", app.status())
        app.click("Solve Again", "button")
        app.wait_text("Solving…", app.status())
        app.key("ctrl+w")
        self.assertEqual(app.wait_exit(), 0)
