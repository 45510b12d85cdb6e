"""On a laptop's screen everything has room, and nothing moves under the hand."""

import pyatspi

from harness import WindowTest, role_of, walk


def bottom(app, widget):
    _, y, _, height = app.box(widget)
    return y + height


class Room(WindowTest):
    def open(self, *arguments):
        self.use_screen("1366x768")
        return self.start(*arguments)

    def test_the_lattice_holds_still(self):
        app = self.open()
        fitted = app.viewport()
        lattice, legend = app.landmark("Lattice"), app.landmark("Legend")

        def check(*widgets):
            self.assertEqual(app.viewport(), fitted)
            for widget in legend, *widgets:
                self.assertGreater(app.box(widget)[0], app.node(16.5, 0)[0])
                self.assertLessEqual(bottom(app, widget), bottom(app, lattice))

        rows = app.box(legend)[3]
        app.click_node(16, 14)
        for layer in "paths", "heat", "cycles", "vectograms":
            app.action(f"layer-{layer}")
        app.wait("a longer legend", lambda: app.box(legend)[3] > rows)
        check()
        for layer in "paths", "heat", "cycles", "vectograms", "direct":
            app.action(f"layer-{layer}")
        bar = app.landmark("Steps of the direct method")
        forward = app.find("Next node on trial", within=bar)
        app.wait_text("joins the barrier", bar)
        place = app.box(forward)
        app.key(*["period"] * 20)
        app.wait_text("below the barrier", bar)
        check(bar, app.find(app.wait_text("rests on the assumption")))
        self.assertEqual(app.box(forward), place)

        app.action("layer-direct")
        app.key("p")
        app.click_node(14, 11)
        bar = app.landmark("Game in play")
        app.wait_text("Your move", bar)
        check(bar)
        app.key("z")
        app.drag_nodes((7, -1.2), (9, -1.2))
        app.wait("a new band", lambda: app.enabled("undo"))
        app.wait_solved()
        check()

    def test_a_narrow_window_gets_its_room_back(self):
        self.use_screen("1024x768")
        app = self.start()
        fitted = app.viewport()
        app.key("p")
        app.wait("room for the bar", lambda: app.viewport()[2] < fitted[2])
        app.key("i")
        app.wait("the old place", lambda: app.viewport() == fitted)

    def test_the_side_panel_follows_the_game(self):
        settings = self.folder / ".config/vectogram/settings"
        settings.parent.mkdir(parents=True)
        settings.write_text("[Vectogram]\nstarted=true\ninspector-height=500\n")
        app = self.open()
        app.click_node(11, 8)
        app.wait_text("ends in 6 moves", app.inspector())
        rows, tab = app.landmark("List of moves"), app.find("Layers", "button")
        app.wait("the moves in sight", lambda: bottom(app, rows) <= app.box(app.status())[1])

        # The inspector has less to say of a terminal, but the tabs wait for the pointer to leave.
        place = app.box(tab)
        app.click(tab)
        page = app.landmark("Layers page")
        app.key("shift+Down")
        app.wait_text("ends the game", app.inspector())
        app.click(app.find("Arrows", "check", page))
        app.wait("no arrows", lambda: not app.state("arrows"))
        self.assertEqual(app.box(tab), place)
        app.move_to(app.node(5, 5))
        app.wait("the tabs to rise", lambda: app.box(tab)[1] < place[1])

        def switches():
            return {w.name for w in walk(page) if role_of(w) == pyatspi.ROLE_CHECK_BOX}

        self.assertLessEqual({"Who wins", "Direct method"}, switches())
        self.assertFalse({"Losing positions", "Changes", "One play"} & switches())
        self.assertIn("Axes", app.texts(page))
        # Payoffs that are not the book's can be taken off the axes too.
        app.open(self.game("steep", self.command("examples", "extinction")
                           .replace('"-x"', '"-2*x"').replace('axes="plain"', "")))
        app.click(app.find("x and y", "button", page))
        app.wait("plain axes", lambda: app.state("axes") == "plain")
        app.open(self.game("car", self.command("examples", "squad-car")))
        app.wait("a pursuit's switches", lambda: "One play" in switches())
        self.assertFalse({"Barrier", "Direct method", "Arrows"} & switches())
        self.assertNotIn("Axes", app.texts(page))
