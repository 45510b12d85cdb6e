"""Looking at and playing a game with tokens: pieces, the film, the best start and Play."""

import csv

from harness import WindowTest, in_full_run
from test_edit import fill, wait_saved


def at(x, y):
    return f"({x},\u00a0{y})"


class Tokens(WindowTest):
    def values(self, path):
        """The solver's table, by the columns of a node and the mover."""
        rows = csv.reader(self.command("solve", path).splitlines()[1:])
        return {(*map(int, row[:4]), row[4]): row[5] for row in rows}

    def test_pieces_film_and_a_chase_to_its_capture(self):
        path = self.game("cat-and-mouse")
        values = self.values(path)
        app = self.start(path)
        inspector = app.inspector()

        # The picture follows while the piece is still in the hand, and no wall takes the piece.
        x, y = app.node(3, 4)
        corner = (x + 15, y + 25)
        caught = app.pixel(corner)
        app.drag_nodes((5, 4), (4, 3), (3, 1), (2.2, 1.1), release=False)
        app.wait_text(f"mouse at {at(1, 1)}, cat at {at(3, 1)}", inspector)
        app.wait_text(f"E to move: capture in {values[1, 1, 3, 1, 'E']} turns", inspector)
        self.assertEqual((values[3, 4, 5, 4, "E"], values[3, 4, 3, 1, "E"]), ("2", "inf"))
        app.wait("the escape region to grow", lambda: app.pixel(corner) != caught)
        app.key("Escape")
        app.wait("the piece to go back", lambda: app.pixel(corner) == caught)
        app.drag(corner)
        self.assertFalse(app.enabled("undo"))

        # The keys step over the wall, and reach either piece.
        app.click_node(1, 2)
        app.key("Right", "alt+Down")
        app.wait_text(f"mouse at {at(3, 2)}, cat at {at(5, 3)}", inspector)
        app.key("c", "Left")
        app.wait_text(f"mouse at {at(3, 2)}, cat at {at(4, 3)}", inspector)
        self.assertEqual(app.state("token"), 1)

        app.click("Chase")
        film = app.find("Film of the chase")
        app.wait_text("E to move", film)
        app.click(app.find("Play the chase as a film", within=film))
        app.wait_text("Capture", film)
        app.wait_text("A capture holds here", inspector)

        # Play starts where the film did.
        app.key("p")
        bar = app.find("Game in play")
        app.wait_text("Your move, as E: mouse", bar)
        app.drag_nodes((3, 2), (3, 2.5), (3, 3))
        app.wait_text(f"“mouse →\u00a0{at(3, 3)}” cost", bar)
        app.wait_text("P captures E in 1 turn", bar)
        app.key("BackSpace")
        app.wait_text("Your move, as E: mouse", bar)
        app.key("Down", "Return")
        app.wait_text(f"“mouse →\u00a0{at(3, 1)}” was optimal", bar)

        app.key("ctrl+s")
        wait_saved(app, path, 'pieces="3,2,4,3"', 'token="cat"')

    def test_best_start_and_two_pursuers_played(self):
        app = self.start(self.game("two-cops"))
        app.click("Best Start")
        answer = app.wait_text("Two pursuers are enough on this map.")
        self.assertIn("P to move: capture in 2 turns", answer)
        self.assertEqual(app.state("first"), "P")
        fill(app, "Value of m", "5")
        app.wait("the answer to go", lambda: app.search("The best start") is None)
        app.key("ctrl+b")
        self.assertIn("capture in 3 turns", app.wait_text("Two pursuers are enough on this map."))

        app.key("ctrl+g")
        app.find("The node to go to")
        app.type("1, 1, 3, 1, 2, 2")
        app.key("Return")
        app.wait_text(f"first →\u00a0{at(2, 1)},\nsecond →\u00a0{at(1, 2)}", app.inspector())

        app.key("p")
        bar = app.find("Game in play")
        app.wait_text("The solver, as P", bar)
        self.assertIsNone(app.search("The best start"))
        app.click(app.search("Your side") or app.find("You play E", "combo box"))
        app.key("Home", "Down", "Return")
        app.click(app.find("Restart", within=bar))
        app.wait_text("Your move, as P: first", bar)
        app.click_node(3, 1)
        app.wait_text("Your move, as P: second", bar)
        app.key("BackSpace")
        app.wait_text("Your move, as P: first", bar)
        app.drag_nodes((2, 2), (1.5, 2), (1, 2))
        app.click_node(2, 1)
        app.wait_text("The solver, as E, moved “robber stays”", bar)
        app.wait_text("Your move, as P: first", bar)
        app.key("Left", "Return")
        app.wait_text("Your move, as P: second", bar)
        app.click(app.find("Wait", within=bar))
        app.wait_text("P captures E in 2 turns. With best play the capture time was 2.", bar)

    @in_full_run
    def test_a_wall_under_a_piece_and_a_map_too_large(self):
        # To find the map that fits, the program asks for gigabytes and leaves them untouched.
        # Under meson's MALLOC_PERTURB_ the C library would fill them all, for about a minute.
        app = self.start(self.game("cat-and-mouse"), MALLOC_PERTURB_="0")
        app.click_node(0, 0)
        app.key("w")
        app.click_node(5, 4)
        app.wait_text(f"cat at {at(4, 4)}", app.inspector())
        app.key("ctrl+z")
        app.wait_text(f"cat at {at(5, 4)}", app.inspector())

        app.open(self.game("two-cops"))
        fill(app, "Value of m", "2000")
        app.wait_text("would fit")
        self.assertFalse(app.enabled("best-start"))
