"""Looking at a game that has other coordinates: leafing, panels, and play from sheet to sheet."""

from harness import WindowTest, in_full_run
from test_edit import fill

CLOCK = """<game version="2" title="Clock">
  <rules objective="cost"/>
  <lattice x="0..6" y="0..6"/>
  <coordinate name="t" range="0..6"/>
  <terminal t="0" payoff="y - x"/>
  <vectogram name="Both" player="both">
    <move dx="-1" dt="-1" cost="t"/>
    <move dt="-2" cost="7" again="true"/>
    <move dt="-1"/>
  </vectogram>
  <zone vectogram="Both"/>
</game>"""


class Sheets(WindowTest):
    def test_leafing_panels_and_play(self):
        path = self.game("clock", CLOCK)
        app = self.start(path)
        app.click_node(4, 3)
        app.wait_text("Node (4, 3, 6)", app.inspector())
        app.key("alt+Left")
        app.wait_text("Node (4, 3, 5)", app.inspector())
        app.click("Previous t")
        app.wait_text("Node (4, 3, 4)", app.inspector())
        app.click(app.find("(−1, 0, −1) → (3, 3, 3), costs 4", within=app.inspector()))
        app.wait_text("Node (3, 3, 3)", app.inspector())

        # The panels have one scale, and a click in one turns to its sheet.
        app.click("Sheets of t side by side")
        app.find("Values of t side by side")
        on_three = app.node(5, 1)
        app.key("alt+Right")
        app.wait_text("Node (3, 3, 4)", app.inspector())
        self.assertNotEqual(app.node(5, 1), on_three)
        app.click_at(on_three)
        app.wait_text("Node (5, 1, 3)", app.inspector())

        app.key("ctrl+g")
        app.find("The node to go to")
        app.type("5, 1, 4")
        app.key("Return")
        app.wait_text("Node (5, 1, 4)", app.inspector())

        app.click("Add a note")
        app.type("Late")
        app.key("Return")

        # A move is played on the panel that it lands on, and after `again` the same player moves.
        app.key("p")
        app.wait_text("Your move, as E at (5,\u00a01,\u00a04)")
        app.find("(0,\u00a00,\u00a0−2)+")
        app.key("alt+Left", "alt+Left")
        app.wait_text("t = 2")
        on_two = app.node(5, 1)
        app.key("alt+Right")
        app.wait_text("t = 3")
        app.click_at(on_two)
        app.wait_text("Your move, as E at (5,\u00a01,\u00a02)")
        app.wait_text("Cost so far: 7")
        app.wait_text("t = 2")

        app.key("ctrl+s")
        app.wait("the saved view", lambda: 'sheet="2" panels="t=2..4"' in path.read_text())
        self.assertRegex(path.read_text(), r'<note [^>]*(5,1,4|t="4")')

    @in_full_run
    def test_play_comes_back_from_a_lattice_that_has_shrunk(self):
        app = self.start(self.game("heaps", self.command("examples", "three-heaps")))
        app.click("Sheets of z side by side")
        app.find("Values of z side by side")
        app.click_node(12, 13)
        app.key("p")
        app.wait_text("Your move, as E at (12,\u00a013,\u00a05)")
        before = app.viewport()
        fill(app, "Value of n", "2")
        app.wait_text("Play cannot go on")
        app.key("ctrl+z")
        app.wait_text("Your move, as E at (12,\u00a013,\u00a05)")
        app.wait("the old picture", lambda: app.viewport() == before)
