"""Designing a game with chance, with the mouse and the keys."""

from harness import WindowTest, text_of, walk, xdotool
from test_edit import fill, pad_points, wait_moves, wait_saved

# From (2, 2) a move to the left wins 1 at once, and one down loses 1.
SHOT = """<game version="2">
  <parameter name="p" value="0.5"/>
  <lattice x="0..6" y="0..6" open="top"/>
  <terminal x="0" payoff="1"/>
  <terminal y="0" payoff="-1"/>
  <vectogram name="E" player="E"><move dx="-2" dy="0"/></vectogram>
  <zone vectogram="E"/>
</game>"""


def shift_drag(app, *points):
    xdotool("keydown", "shift")
    app.drag(*points)
    xdotool("keyup", "shift")


def wait_shares(app, *shares):
    def shown():
        return [t for t in app.texts(app.landmark("List of moves")) if "%" in t] == list(shares)

    app.wait(f"the chances {shares}", shown)


def fork_points(app, *steps):
    """Where steps are on the pad of a game with chance, which is taller and shows fewer."""
    pad = app.landmark("Vectogram pad")
    app.wait("the pad to grow", lambda: app.box(pad)[3] > 160)
    x, y, width, height = app.box(pad)
    pitch = min(width, height) / 7.4
    return [(round(x + width / 2 + dx * pitch), round(y + height / 2 - dy * pitch))
            for dx, dy in steps]


class Splitting(WindowTest):
    def test_a_move_is_split_weighed_and_made_plain(self):
        path = self.game("shot", SHOT)
        app = self.start(path)
        rows, inspector = app.landmark("List of moves"), app.inspector()
        app.click_node(2, 2)
        app.wait_text("E to move: value 1", inspector)

        shift_drag(app, *pad_points(app, (-2, 0), (-1, -1), (0, -2)))
        app.answer("Close the Open Sides", "Close Sides")
        wait_moves(app, (-2, 0), (0, -2))
        wait_shares(app, "50%", "50%")

        fill(app, "Weight", "25%")
        app.wait_text("no per cent sign", rows)
        fill(app, "Weight", "1/3")
        wait_shares(app, "25%", "75%")
        app.wait_text("E to move: expected payoff −0.5", inspector)

        fill(app, "Weight", "-p")
        app.wait_text("cannot be negative", rows)
        fill(app, "Weight", "4 * p")
        app.wait_text("E to move: expected payoff 0.333", inspector)
        x, y, width, height = app.box(app.find("Slider of p"))
        app.drag(*[(x + width * i // 4, y + height // 2) for i in (2, 3, 5)])
        app.wait_text("E to move: expected payoff 0.6", inspector)
        app.key("Left")
        app.wait("a step of 0.01", lambda: text_of(app.find("Value of p")) == "0.99")
        wait_shares(app, "79.8%", "20.2%")

        # With the pad's button down, a click adds an outcome, and the drag goes on to move it.
        app.click("Split by chance")
        app.drag(*fork_points(app, (1, 1), (2, 1)))
        wait_moves(app, (-2, 0), (0, -2), (2, 1))
        app.key("Escape")
        app.drag(*fork_points(app, (0, -2), (1, -2)))
        wait_moves(app, (-2, 0), (1, -2), (2, 1))
        app.drag_nodes((4, 3), (4, 4))
        wait_moves(app, (-2, 0), (1, -2), (2, 2))
        app.key("ctrl+z")
        app.click_at(*fork_points(app, (1, -2)))
        app.key("Delete")
        wait_moves(app, (-2, 0), (2, 1))
        app.key("ctrl+z")
        wait_moves(app, (-2, 0), (1, -2), (2, 1))

        fill(app, "Name of the move", "shot\n")
        app.click([w for w in walk(rows) if w.name == "Family of outcomes"][-1])
        wait_saved(app, path, 'value="0.99"', '<move name="shot">', 'weight="4 * p"',
                   '<outcome dx="2 * j" dy="j" from="1" to="3"/>', absent="open=")

        app.click("Chance move")
        wait_moves(app, (-2, 0))
        app.click("Chance move")
        wait_moves(app, (-2, 0), (0, 0))
