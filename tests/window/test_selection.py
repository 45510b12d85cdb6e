"""The click on a node: its picture, the inspector's rows, and its one name."""

from harness import GLib, WindowTest, xdotool

E_COLOUR = (0x15, 0x5f, 0xb0)
HIGHLIGHT = (0xff, 0xeb, 0x99)


def has_colour(app, node, colour):
    """Whether a plate of that colour stands on the node: its corners have no digits."""
    x, y = app.node(*node)
    return any(app.pixel((x + dx, y - 6)) == colour for dx in (-9, -7))


class Click(WindowTest):
    def test_light_follow_and_rename(self):
        app = self.start()
        app.click_node(11, 8)
        app.wait_text("Node (11, 8)", app.inspector())
        app.wait("the optimal move's plate", lambda: has_colour(app, (7, 9), E_COLOUR))
        self.assertFalse(has_colour(app, (8, 10), E_COLOUR) or has_colour(app, (8, 10), HIGHLIGHT))

        x, y, width, height = app.box(app.find("(−3, 2) → (8, 10)", within=app.inspector()))
        app.move_to((x + width // 2, y + height // 2))
        app.wait("the row's arrow to light", lambda: has_colour(app, (8, 10), HIGHLIGHT))
        xdotool("click", 1)
        app.wait_text("Node (8, 10)", app.inspector())
        app.wait_text("P to move: value −2", app.inspector())

        app.action("axes", GLib.Variant("s", "book"))
        app.wait_text("Node (10, −8)", app.inspector())
        app.wait_text("(−3, 2) → (12, −5)", app.inspector())
        app.move_to(app.node(3, 2))
        app.wait_text("(2, −3)", app.status())
        app.key("ctrl+g")
        app.find("The node to go to")
        app.type("11, -14")
        app.key("Return")
        app.wait_text("E to move: value 4, ends in 12 moves", app.inspector())

    def test_answers_are_hidden_and_come_back(self):
        app = self.start()
        app.click_node(14, 11)
        app.wait_text("E to move: value 4", app.inspector())
        for begin, end, hidden in ((lambda: app.action("layer-stages"),) * 2 + ("barrier",),
                                   (lambda: app.action("layer-direct"),) * 2 + ("values",),
                                   (lambda: app.key("p", "Up"), lambda: app.key("i"), "values")):
            begin()
            app.wait("the answer to go", lambda: not app.state(f"layer-{hidden}"))
            app.wait("the value to go", lambda: "E to move" in app.texts(app.inspector()))
            self.assertNotIn("optimal", app.texts(app.inspector()))
            end()
            app.wait_text("E to move: value", app.inspector())
            self.assertTrue(app.state("layer-barrier") and app.state("layer-values"))
