"""Games with chance outside the editor: the inspector, the odds and play, with real input."""

from harness import WindowTest

# Every bet lands on the same two nodes, and the last is the best. A sure move pays 2.
BETS = """<game version="2" title="Bets"><parameter name="n" value="2" min="1" max="12"/>
<rules ending="land"/><lattice x="0..3" y="0..1"/>
<terminal x="1" payoff="2"/><terminal x="2" payoff="12"/><terminal x="3" payoff="-4"/>
<vectogram name="v" player="E"><move dx="1"/><move name="bet" from="1" to="n">
<outcome dx="2" weight="k"/><outcome dx="3"/></move></vectogram><zone vectogram="v"/></game>"""


class Luck(WindowTest):
    def test_odds_and_play(self):
        path = self.game("bets", BETS)
        app = self.start(path)
        app.click_node(0, 0)
        app.wait_text("E to move: expected payoff 6.66667", app.inspector())
        app.wait_text("= 0.6667 × 12\n+ 0.3333 × −4", app.inspector())
        app.wait_text("Proved for E: 6.66666666666 to 6.66666666667", app.inspector())
        app.click(app.find("▸ bet[1]", within=app.inspector()))
        app.wait_text("= 0.5 × 12\n+ 0.5 × −4", app.inspector())

        app.click("Study", "button")
        app.wait_text("E wins 66.7%, and P wins 33.3%.")
        app.action("export-odds")
        table = self.folder / "odds.csv"
        app.choose_file("Export the Odds", table)
        app.wait("the table", table.exists)
        self.assertEqual(table.read_text(), self.command("odds", path, "--from", "0,0"))

        app.key("F6", "p")
        bar = app.find("Game in play")
        app.wait_text("Chances of E’s “bet[1]”", bar)
        app.key("F6", "2")
        said = app.wait_text("“bet[1]” was a mistake: on average it costs 2.67.", bar)
        self.assertRegex(said, "(?s)Good luck for E: it gained him 8.*payoff of 12.*gave E 8"
                               "|Bad luck for E: it cost him 8.*payoff of −4.*gave P 8")
        app.key("BackSpace")
        app.wait_text("Your move", bar)
        app.click_node(2, 0)
        app.wait_text("“bet[2]” was optimal. Chance gave", bar)

        app.click(app.find("Slider of n"))
        app.key("End")
        app.click(app.find("Go", "button", bar))
        app.wait_text("“bet[1]” was a mistake: on average it costs 6.77. “bet[12]” was best.", bar)
