"""Trajectories, stages, endless play, the direct method and play, with real input."""

import re

from harness import WindowTest, in_full_run

# E must step right before he can win, so the reply that he needs lands in a later column.
RIGHTWARD = """<game version="1"><lattice x="0..4" y="0..1"/><terminal x="4" payoff="2*y - 1"/>
<vectogram name="v" player="both"><move dx="1"/></vectogram><zone vectogram="v"/></game>"""


def said(text):
    """The text as sentences have it: no line may break inside a node or a move."""
    return re.sub(r"(?<=\d), (?=−?\d)", ",\u00a0", text)


class Analysis(WindowTest):
    def open_page(self, *arguments):
        app = self.start(*arguments)
        app.click("Layers", "button")
        return app, app.landmark("Layers page")

    def test_pinned_trajectories(self):
        app, page = self.open_page()
        app.click_node(14, 11)
        app.wait_text("E to move: value 4, ends in 12 moves", app.inspector())
        app.click(app.find("Trajectories", "check", page))
        app.click(app.find("Pin", within=page))
        app.click_node(14, 10)
        app.wait_text("optimal, best", app.inspector())
        app.key("ctrl+shift+t")
        app.wait_text("(14, 11), E to move: value 4, ends in 12 moves", page)
        app.wait_text("(14, 10), E to move: value −3, ends in 8 moves", page)
        self.assertTrue(app.state("layer-paths"))

        app.action("layer-choices")
        app.wait_text("Where E is ahead:\n   E has a choice at 0 of 8 states", page)
        app.click(app.find("Remove this pin", within=page))
        app.wait("the pin to go", lambda: not any("(14, 11)" in t for t in app.texts(page)))

    def test_stages(self):
        app, page = self.open_page()
        app.click(app.find("Stages", "check", page))
        bar = app.find("Stages", within=app.landmark("Lattice").parent)
        app.wait_text("Stage ", bar)
        app.click(app.find("Play the stages", within=bar))
        app.wait("the first stages", lambda: app.state("stage-play"))
        app.click(app.find("Stage", "slider", bar))
        app.key("Home")
        app.wait_text("Before the first stage", bar)
        self.assertFalse(app.state("stage-play"))
        app.click(app.find("Next stage", within=bar))
        app.wait_text("Stage 1 of", bar)

        app.click_node(1, 1)
        app.wait_text(said("E’s value comes in stage 1: (−2, −1) leads to 1, (−1, 2) leads to 3. "
                           "E takes the highest, 3, by (−1, 2)."), app.inspector())
        app.click_node(2, 3)
        app.wait_text("E’s value waits for stage", app.inspector())
        app.key("bracketright")
        app.wait_text("Stage 2 of", bar)

    def test_endless_play(self):
        app, page = self.open_page(self.game("standoff"))
        app.wait_text("Optimal play does not always end", app.status())
        app.click(app.find("Endless play", "check", page))
        app.click(app.find("Show a Cycle", within=page))
        app.wait_text("play never ends", app.inspector())
        app.wait_text("Neither gains by leaving", app.inspector())
        app.wait_text("V(A) = max(a, min(b, 0)) = 0", app.inspector())

    def test_flight_into_open_country(self):
        app, page = self.open_page(self.game("flee"))
        self.assertIn("all exact", app.wait_solved())
        app.wait_text("From some states E can evade for ever", app.status())
        app.click(app.find("Trajectories", "check", page))
        app.click_node(8, 8)
        app.wait_text("E to move: E escapes", app.inspector())
        app.wait_text("Play can be kept in open country", app.inspector())
        app.click("Play", "button")
        bar = app.landmark("Game in play")
        for x in range(8, 12):
            app.wait_text(said(f"Your move, as E at ({x}, 8)"), bar)
            app.click(app.find(said("(2, 0)"), within=bar))
        app.wait_text(said("Your move, as E at (12, 8)"), bar)
        app.wait_text(said("(2, 0) was optimal"), bar)

    def finish_trials(self, app, bar):
        app.click(app.find("Column", "slider", bar))
        app.key("End")

    def test_direct_method(self):
        app, page = self.open_page()
        app.action("layer-direct")
        bar = app.landmark("Steps of the direct method")
        app.wait_text(said("(1, 1) joins the barrier"), bar)
        self.finish_trials(app, bar)
        app.wait_text("agrees with the exact one in all 16 columns", bar)
        app.click(app.find("Previous node on trial", within=bar))
        app.wait_text(said("(16, 13) joins the barrier"), bar)
        app.key("comma")
        app.wait_text(said("(16, 12) fails"), bar)
        app.wait_text(said("(−3, 2) fails: the reply (−1, −5) lands at (12, 9), below"), bar)

    def test_direct_method_that_is_wrong(self):
        app = self.start(self.game("rightward", RIGHTWARD))
        app.action("layer-direct")
        bar = app.landmark("Steps of the direct method")
        app.wait_text("fails", bar)
        self.finish_trials(app, bar)
        app.wait_text("differs from the exact one in 2 columns, first at x = 0", bar)

    def test_play(self):
        app = self.start()
        app.click("Play", "button")
        bar = app.landmark("Game in play")
        app.click_node(14, 11)
        app.wait_text(said("Your move, as E at (14, 11)"), bar)
        app.find(said("(−5, 0)"), within=bar)
        app.click_node(9, 11)
        app.wait_text(said("(−5, 0) cost 7: the value went from 4 to −3. (−3, 2) would"), bar)
        app.key("BackSpace")
        app.wait_text(said("Your move, as E at (14, 11)"), bar)
        app.click("Outcomes")
        app.click(app.find(said("(−3, 2): 4"), within=bar))
        app.wait_text(said("(−3, 2) was optimal"), bar)
        app.wait_text(said("Your move, as E at (10, 8)"), bar)

        # Newer GTK names a drop-down after its choice.
        app.click(app.search("Your side") or app.find("You play E", "combo box"))
        app.key("End", "Return")
        app.wait_text("E wins after 12 moves, with a payoff of 4", bar)

    @in_full_run
    def test_play_with_no_move(self):
        # Each pass is on show for a moment, so there are many.
        game = RIGHTWARD.replace('"both"', '"P"').replace('4"', '40"')
        app = self.start(self.game("rightward", game))
        app.click("Play", "button")
        bar = app.landmark("Game in play")
        app.click_node(0, 0)
        app.wait_text("E has no move", bar)

    def test_play_in_a_pursuit(self):
        app = self.start(self.game("squad-car"))
        app.wait_text("E can evade for ever", app.status())
        app.click_node(3, 3)
        app.key("ctrl+t", "p")
        bar = app.landmark("Game in play")
        app.click(app.find(said("(−1, 0)"), within=bar))
        app.wait_text("cost 6 turns: the capture time went from 9 to 3", bar)
        app.wait_text(said("The solver, as P, moved (0, −2)."), bar)
        self.assertFalse(app.state("layer-paths"))
        app.click("Inspect", "button")
        app.wait("the trajectories to come back", lambda: app.state("layer-paths"))
