"""Drawing a chase from nothing, with no look at its file."""

from harness import WindowTest, has_state, pyatspi, text_of, walk
from test_edit import fill, wait_saved


def choose(app, name, shown, *keys):
    """Picks another item of a menu, which GTK after 4.8 names by the text that it shows."""
    app.wait_text(shown)
    app.click(app.search(name, "combo box") or app.find(shown, "combo box"))
    app.key(*keys, "Return")


class Chase(WindowTest):
    def test_a_maze_is_drawn_from_nothing(self):
        app = self.start()
        app.key("ctrl+n")
        app.focus("^New Game$")
        app.click("Chase", "button")
        app.wait_closed("^New Game$")
        app.wait("the Wall tool", lambda: app.state("tool") == "wall")
        page = app.landmark("Game page")

        app.drag_nodes((4, 1), (4, 6))
        # With the tool still in hand, a piece is dragged and leaves no wall; a click paints.
        app.drag_nodes((9, 7), (8, 7), (7, 7))
        app.wait_text("cat at (7,\u00a07)", app.inspector())
        app.click_node(7, 7)
        app.key("x")
        app.click_node(11, 8)
        app.key("s", "r")
        app.drag_nodes((6, 2), (8, 4))
        app.key("e", "b")
        app.click_node(4, 6)
        app.key("w")
        choose(app, "Tokens to draw for", "for all tokens", "End")
        app.click_node(9, 5)

        choose(app, "Capture", "On the same node", "End", "Up")
        choose(app, "Measure of the distance", "steps along rows and columns", "Home", "Down")
        fill(app, "Capture distance", "-1")
        app.wait_text("A distance is from 0", page)
        fill(app, "Capture distance", "2")
        fill(app, "Columns of the lattice", "2..11\n")

        app.click(app.find("Add token", "", page))
        # The first item is a pursuer. GTK after 4.8 gives the items no names.
        app.wait("the menu", lambda: any(w.getRoleName() == "menu item" for w in walk(page)))
        app.key("Return")
        app.wait("the new name", lambda: [
            w for w in walk(page) if w.name == "Token name" and has_state(w, pyatspi.STATE_FOCUSED)
            and text_of(w) == "dog"])
        app.type("spike\n")

        path = self.folder / "maze.vgame"
        app.key("ctrl+s")
        app.choose_file("Save", path)
        app.wait(path.name, path.exists)
        wait_saved(app, path, '<token name="spike" player="P"/>', '<wall x="4" y="1..5"/>',
                   '<wall x="7" y="7"/>', 'axes="plain"',
                   '<terminal x="11" y="8" payoff="1" token="mouse"/>',
                   '<wall x="9" y="5" token="cat"/>', '<wall x="9" y="5" token="spike"/>',
                   '<zone vectogram="Slow" x="6..8" y="2..4"/>',
                   'or max(abs(mouse.x - spike.x), abs(mouse.y - spike.y)) &lt;= 2"')
