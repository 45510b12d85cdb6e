"""Contours and known curves: typed, undone, renamed, saved, and drawn on a sweep."""

import unittest

from harness import Program, WindowTest, listed

GAME = """<game version="2" title="Race">
  <parameter name="a" value="1" min="1" max="4"/>
  <parameter name="c" value="4"/>
  <lattice x="0..20" y="0..20"/>
  <terminal x="0" payoff="a*y"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="E" player="E"><move dx="-1"/></vectogram>
  <vectogram name="P" player="P"><move dy="-1"/></vectogram>
  <zone vectogram="E"/>
  <zone vectogram="P"/>
  <view show="none" axes="plain"/>
  <scene name="Bare" show="none"/>
</game>"""


def enter(app: Program, text: str) -> None:
    app.key("ctrl+a")
    app.type(text)
    app.key("Return")


def wait_for_curve(app: Program, x: float, y: float, drawn: bool = True) -> None:
    def is_red() -> bool:
        red, green = app.pixel(app.node(x, y))[:2]
        return red > green + 40

    app.wait(f"the curve at {x}, {y}", lambda: is_red() == drawn)


def find_control(app, name, shown, role):
    """GTK after 4.8 names a button by the text that it shows."""
    return app.wait(name, lambda: listed(app.search(name, role))
                    or listed(app.search(shown, role)))[0]


def click_control(app: Program, name: str, shown: str, role: str) -> None:
    app.click(find_control(app, name, shown, role))


class CurvesTest(WindowTest):
    def test_curves_and_levels(self) -> None:
        path = self.game("race", GAME)
        app = self.start(path)
        app.click("Layers")
        click_control(app, "Add curve", "Add", "button")
        enter(app, "y = x +")
        app.wait_text("ends")
        enter(app, "y = b")
        app.wait_text("“b”")
        self.assertFalse(app.enabled("undo"))
        enter(app, "y = -c")
        app.wait_text("does not cross the picture")
        enter(app, "y = c*a")
        wait_for_curve(app, 3.5, 4)
        app.key("Tab")
        enter(app, "the floor")

        app.click("Delete curve")
        wait_for_curve(app, 3.5, 4, drawn=False)
        app.key("ctrl+z")
        wait_for_curve(app, 3.5, 4)
        app.click("Value of a")
        enter(app, "3")
        wait_for_curve(app, 3.5, 12)
        click_control(app, "Show curves", "Show", "check box")
        wait_for_curve(app, 3.5, 12, drawn=False)
        click_control(app, "Show curves", "Show", "check box")

        app.click("Contours")
        app.click("Levels of the contours")
        enter(app, "1, many")
        app.wait_text("“many” is no level")
        enter(app, "-5, 0..20:10")

        app.click("Game")
        app.click("Parameter name")
        enter(app, "gain")
        app.key("ctrl+s")
        app.wait("the file", lambda: "<curve" in path.read_text())
        self.assertIn('<curve equation="y = c*gain" label="the floor"/>', path.read_text())
        self.assertIn('levels="-5, 0..20:10"', path.read_text())

        app.click_node(3, 9)
        app.click("Study")
        app.click("Plot")
        app.wait_text("gain = 3: 21")
        app.click("Curve on the plot")
        enter(app, "y = x")
        app.wait_text("must use “gain” or “value”")
        enter(app, "value = gain*(y - x + 1); exact")
        app.wait("the message to go", lambda: not any("must use" in text for text in app.texts()))

        app.click_node(3, 9)
        app.key("Page_Down")
        app.wait_text("Scene 1 / 1")
        app.click("Layers")
        app.click("Curve only in this scene")
        app.key("ctrl+s")
        app.wait("the curve to move", lambda: 'floor"/>\n  </scene>' in path.read_text())


if __name__ == "__main__":
    unittest.main()
