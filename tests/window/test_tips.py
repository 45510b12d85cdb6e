"""Editing a vectogram where it is seen: beside the lattice, and at the selected node."""

import subprocess

from harness import TIMEOUT, WindowTest, text_of, walk, xdotool

GAME = """<game version="1">
  <lattice x="0..12" y="0..12"/>
  <terminal x="0" payoff="y"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="E" player="E"><move dx="-1" dy="1"/></vectogram>
  <vectogram name="P" player="P"><move dx="0" dy="-y/4 - 1"/></vectogram>
  <zone vectogram="E"/>
  <zone vectogram="P"/>
</game>"""


def fields(app):
    """The steps in the rows under the pad."""
    return [text_of(w) for w in walk(app.landmark("List of moves"))
            if w.name in ("dx", "dy") and w.getRoleName() == "text"]


def wait_fields(app, *parts):
    app.wait(f"the move {parts}", lambda: fields(app) == list(parts))


def blue_beside_the_lattice(app):
    """The points of E's vectogram and of its name, from the top."""
    x, y = app.node(0, 6)
    left, top, width, height = max(x - 130, 0), y - 70, min(x, 130) - 52, 140
    command = ["import", "-window", app.window, "-crop", f"{width}x{height}+{left}+{top}",
               "-depth", "8", "rgb:-"]
    data = subprocess.run(command, capture_output=True, check=True, timeout=TIMEOUT).stdout
    return [(left + i % width, top + i // width) for i in range(len(data) // 3)
            if data[3 * i + 2] - data[3 * i] > 90]


class Tips(WindowTest):
    def test_beside_the_lattice(self):
        app = self.start(self.game("tips", GAME))
        before = app.wait("the vectogram", lambda: blue_beside_the_lattice(app))
        place, (x, y) = app.viewport(), before[0]

        app.drag((x, y), (x, y - 20), (x, y - 150), release=False)
        app.wait("a longer step", lambda: int(fields(app)[1]) > 6)
        app.wait("a longer arrow", lambda: blue_beside_the_lattice(app)[0][1] < y - 30)
        # The name stands under the arrow's origin, so neither has moved.
        self.assertEqual(blue_beside_the_lattice(app)[-10:], before[-10:])
        self.assertEqual(app.viewport(), place)
        app.key("Escape")
        xdotool("mouseup", 1)
        wait_fields(app, "-1", "1")
        self.assertFalse(app.enabled("undo"))

        app.drag((x, y), (x, y - 20), (x, y - 45))
        app.wait("the edit", lambda: app.enabled("undo"))
        self.assertEqual(fields(app)[0], "-1")
        self.assertGreater(int(fields(app)[1]), 2)

    def test_at_the_selected_node(self):
        app = self.start(self.game("tips", GAME))
        app.click_node(3, 8)
        app.wait_text("E to move: value 6", app.inspector())
        place = app.viewport()

        app.drag_nodes((2, 9), (1, 9), release=False)
        app.wait_text("E to move: value 7", app.inspector())
        app.drag_nodes((1, 10))
        wait_fields(app, "-2", "2")
        app.key("ctrl+z")
        wait_fields(app, "-1", "1")
        self.assertFalse(app.enabled("undo"))

        app.drag_nodes((3, 5), (3, 6), (4, 6))
        wait_fields(app, "1", "-y/4")
        self.assertEqual(app.viewport(), place)

        app.click_node(2, 9)
        app.wait_text("Node (2, 9)", app.inspector())
        app.drag_nodes((8, 8), (9, 8), (10, 8))
        app.wait("the picture to pan", lambda: app.viewport()[0] > place[0] + place[2])
        wait_fields(app, "1", "-y/4")
