"""Open a game, see it solved, and read a node."""

from harness import WindowTest


class MainJob(WindowTest):
    def test_a_click_shows_the_moves(self):
        app = self.start()
        app.wait_text("reconstruction", app.inspector())
        app.click_node(14, 11)
        app.wait_text("E to move: value 4", app.inspector())
        texts = app.texts(app.inspector())
        row = texts.index("(−3, 2) → (11, 13)")
        self.assertEqual(texts[row + 1], "4")
        self.assertIn("optimal", texts[row + 2])
