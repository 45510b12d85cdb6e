"""The manual, and the translated window."""

import re
from pathlib import Path

from harness import WindowTest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def read_title(name):
    return (DOCS / name).read_text(encoding="utf-8").splitlines()[0].removeprefix("# ")


class Help(WindowTest):
    def test_every_page_opens(self):
        app = self.start()
        app.key("F1")
        app.focus("Vectogram Manual")
        app.wait_text("F1 opens these pages")
        index = (DOCS / "README.md").read_text(encoding="utf-8")
        for name in re.findall(r"\]\((.*?\.md)\)", index):
            with self.subTest(name):
                app.key("Down")
                app.wait(name, lambda: app.find("Page")[0].name == read_title(name))
        app.key("Escape")
        app.wait_closed("Vectogram Manual")

    def test_a_link_leads_to_its_page(self):
        app = self.start()
        app.key("F1")
        app.focus("Vectogram Manual")
        x, y, _, height = app.box(app.find("Installing", "label", app.find("Page")))
        app.click_at((x + 25, y + height // 2))
        app.wait_text("Without installing")

    def test_russian(self):
        app = self.start(solved=False, LANGUAGE="ru", LC_ALL="C.UTF-8")
        app.wait_text("реконструкция")
        app.click_node(14, 11)
        app.wait_text("цена игры 4")
