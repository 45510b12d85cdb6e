"""Designing a game with the mouse and the keys."""

from harness import DATA, WindowTest, in_full_run, text_of, walk, xdotool

EMPTY = '<game version="1"><lattice x="0..16" y="0..14"/></game>'

# E takes from x and P from y, so that every value is easy to work out.
RACE = """<game version="1">
  <lattice x="0..12" y="0..12"/>
  <terminal x="0" payoff="y"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="E" player="E"><move dx="-1" dy="0"/></vectogram>
  <vectogram name="P" player="P"><move dx="0" dy="-1"/></vectogram>
  <zone vectogram="E"/>
  <zone vectogram="P"/>
</game>"""

# Each band of the battle of extinction: whether it is of rows, its first and last, and its moves.
BANDS = [
    (True, 0, 3, [(-2, -1), (-1, 2)]),
    (True, 4, 7, [(-4, -2), (-3, -1), (-2, 2)]),
    (True, 8, 14, [(-5, 0), (-4, 1), (-3, 2)]),
    (False, 0, 2, [(-1, -2), (1, -1)]),
    (False, 3, 5, [(-1, -5), (0, -2), (1, -1)]),
    (False, 6, 16, [(-1, -5), (0, -3), (1, -2)]),
]


def pad_points(app, *steps):
    """Where steps are on the pad, while it shows five nodes each way."""
    x, y, width, height = app.box(app.landmark("Vectogram pad"))
    pitch = min(width, height) / 11.4
    return [(round(x + width / 2 + dx * pitch), round(y + height / 2 - dy * pitch))
            for dx, dy in steps]


def wait_moves(app, *moves):
    """Waits for the rows under the pad to hold these moves."""
    def shown():
        fields = [text_of(w) for w in walk(app.landmark("List of moves"))
                  if w.name in ("dx", "dy") and w.getRoleName() == "text"]
        return fields == [str(part) for move in moves for part in move]

    app.wait(f"the moves {moves}", shown)


def fill(app, field, text):
    app.click(field, "text")
    app.key("ctrl+a")
    app.type(text)


def wait_saved(app, path, *parts, absent=None):
    """Saves, and waits for a file that has all of `parts`."""
    def saved():
        text = path.read_text()
        return all(part in text for part in parts) and not (absent and absent in text)

    app.key("ctrl+s")
    try:
        app.wait(f"a file with {parts}", saved)
    except AssertionError as error:
        error.add_note(path.read_text())
        raise


class Editing(WindowTest):
    def open(self, name, text=""):
        self.path = self.game(name, text)
        return self.start(self.path)

    def wait_saved(self, app, *parts, absent=None):
        wait_saved(app, self.path, *parts, absent=absent)

    def test_the_battle_of_extinction_from_an_empty_lattice(self):
        app = self.start()
        app.key("ctrl+n")
        app.focus("New Game")
        app.click("Empty lattice", "button")
        app.wait_closed("New Game")

        app.click("Game", "button")
        app.click("Right", "check")
        app.click("Top", "check")
        app.click("Terminal", "button")
        fill(app, "Payoff", "y")
        app.click_node(0, -0.9)
        fill(app, "Payoff", "-x")
        app.click_node(-0.9, 0)

        app.click("Zone", "button")
        for rows, first, last, moves in BANDS:
            ends = [(-0.9, first), (-0.9, last)] if rows else [(first, -0.9), (last, -0.9)]
            app.drag_nodes(*ends)
            wait_moves(app)
            for point in pad_points(app, *moves):
                app.click_at(point)
            wait_moves(app, *moves)

        path = self.folder / "mine.vgame"
        app.key("ctrl+s")
        app.choose_file("Save", path)
        app.wait("the file", path.exists)
        expected = (DATA / "expected" / "extinction.solve.csv").read_text()
        self.assertEqual(self.command("solve", path), expected)

    def test_a_formula_and_a_slider_change_the_value(self):
        app = self.open("race", RACE)
        app.click_node(10, 12)
        app.wait_text("E to move: value 3", app.inspector())

        app.click("Game", "button")
        app.action("add-parameter")
        app.click("Moves", "button")
        fill(app, "dx", "-a - 1")
        app.wait_text("E to move: value 8", app.inspector())

        x, y, width, height = app.box(app.find("Slider of a"))
        app.drag((x + width // 5, y + height // 2), (x + width // 2, y + height // 2),
                 (x + width + 20, y + height // 2))
        app.wait_text("E to move: value 12", app.inspector())
        app.key("ctrl+z")
        app.wait_text("E to move: value 8", app.inspector())

    def test_bad_formulas_change_nothing(self):
        app = self.open("race", RACE)
        app.click_node(10, 12)
        fill(app, "dx", "-2 * speed")
        page = app.landmark("Moves page")
        app.wait_text("speed", page)
        app.wait_text("E to move: value 3", app.inspector())

        fill(app, "dx", "-2 / (x - 4)")
        app.wait_text("(4, 1)", page)
        app.wait_text("E to move: value 3", app.inspector())
        self.assertFalse(app.enabled("undo") or app.enabled("redo"))
        app.click(app.find("Show", "button", page))
        app.wait_text("(4, 1)", app.inspector())

    def test_a_drag_is_solved_as_it_goes_and_is_one_step(self):
        app = self.open("race", RACE)
        app.click_node(10, 12)
        start, halfway, end = pad_points(app, (-1, 0), (-2, 0), (-5, 0))
        app.drag(start, halfway, release=False)
        app.wait_text("E to move: value 8", app.inspector())
        app.drag(end)
        app.wait_text("E to move: value 11", app.inspector())
        app.key("ctrl+z")
        wait_moves(app, (-1, 0))
        self.assertFalse(app.enabled("undo"))

    def test_edges_borders_and_vectograms_beside_the_lattice(self):
        app = self.open("extinction")
        app.drag_nodes((16.55, 3), (15, 3), (13.55, 3))
        self.wait_saved(app, '<lattice x="0..13" y="0..14"')
        app.move_to(app.node(3, 14.55))
        xdotool("click", "--repeat", 2, "--delay", 30, 1)
        app.wait("the top to close", lambda: not app.state("open-top"))

        x, y = app.node(0, 5.7)
        app.click_at((x - 90, y))
        wait_moves(app, *BANDS[1][3])
        (x, y), (_, higher) = app.node(0, 3.5), app.node(0, 5.5)
        app.drag((x - 44, y), (x - 44, higher))
        self.wait_saved(app, '"E weak" y="0..5"', '"E middling" y="6..7"', 'open="right"')

    @in_full_run
    def test_everything_from_the_keyboard(self):
        app = self.open("keys", EMPTY)
        app.click_node(2, 3)
        app.key("w", "r", "space", "Right", "Right", "Up", "space")
        app.key("z", "shift+space", "Up", "Up", "space")
        app.key("ctrl+m", "Left", "Left", "space", "shift+Up", "Down", "Down", "space")
        wait_moves(app, (-2, 1), (-2, -1))
        app.key("Delete", "F2")
        app.type("Weak <1>")
        app.key("Return")
        self.wait_saved(app, '<wall x="2..4" y="3..4"/>', '<move dx="-2" dy="1"/>',
                        '<zone vectogram="Weak &lt;1&gt;" y="4..6"/>', absent='dy="-1"')

    def test_a_fast_stroke_has_no_gap_and_a_gap_gets_a_hint(self):
        app = self.open("race", RACE)
        app.click("Terminal", "button")
        app.drag_nodes((2, 2), (8, 5))
        self.wait_saved(app, 'payoff="1"')
        app.click_node(9, 6)
        app.wait_text("1 hint", app.status())
        app.key("h")
        hint = app.wait_text("diagonal gap between (8, 5) and (9, 6)")
        self.assertNotIn("more", hint)

    def test_regions_and_parameters_can_be_changed(self):
        app = self.open("standoff")
        app.click("Regions", "button")
        app.click_node(9, 5)
        fill(app, "Formula of the region", "x + y >= 9")
        app.click("Move the region up the list", "button")
        self.wait_saved(app, 'where="x + y &gt;= 9"/>\n  <zone vectogram="P"/>')
        app.wait_text("1 hint", app.status())

        app.action("add-parameter")
        fill(app, "Formula of the region", "x > a")
        app.click("Game", "button")
        fill(app, "Parameter name", "front")
        app.key("Return")
        self.wait_saved(app, '<parameter name="front"', 'where="x &gt; front"')
