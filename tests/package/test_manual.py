"""The README and the manual: their commands run, and their links and pictures lead somewhere."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
DOCS = SOURCE / "docs"
PAGES = [SOURCE / "README.md", *sorted(DOCS.glob("*.md"))]
PROGRAM = Path(os.environ["VECTOGRAM"])
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def read_prose(page):
    return FENCE.sub("", page.read_text(encoding="utf-8"))


def list_links(page):
    links = re.findall(r"\]\(([^) ]+)\)", re.sub("`[^`]*`", "", read_prose(page)))
    return [link for link in links if "://" not in link]


def list_anchors(page):
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall("^#+ (.*)", read_prose(page), re.MULTILINE)]


def list_commands(page):
    """The lines of the page's sh blocks that start with `vectogram`, continuations joined."""
    blocks = [text for language, text in FENCE.findall(page.read_text(encoding="utf-8"))
              if language == "sh"]
    lines = [line.strip() for text in blocks for line in text.replace("\\\n", " ").splitlines()]
    return [line for line in lines if line.startswith("vectogram ")]


class Manual(unittest.TestCase):
    def test_links(self):
        for page in PAGES:
            for link in list_links(page):
                with self.subTest(page=page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = (page.parent / name).resolve() if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, list_anchors(target))
                    # Help has the manual's folder and nothing else.
                    if page.parent == DOCS:
                        self.assertIn(DOCS, target.parents)

    def test_both_indexes_list_every_page(self):
        names = {page.name for page in DOCS.glob("*.md")} - {"README.md"}
        for index in (SOURCE / "README.md", DOCS / "README.md"):
            self.assertEqual(names - {Path(link).name for link in list_links(index)}, set(), index)

    def test_every_picture_is_shown(self):
        shown = {(page.parent / link).resolve() for page in PAGES for link in list_links(page)}
        pictures = {path for path in (DOCS / "images").rglob("*") if path.is_file()}
        self.assertEqual(pictures - shown, set())

    def test_commands(self):
        # With no display, a line that would open the window fails instead of waiting.
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        environment["PATH"] = f"{PROGRAM.parent}:{os.environ['PATH']}"
        count = 0
        for page in PAGES:
            # A reader may start at any page, with no files.
            with tempfile.TemporaryDirectory() as scratch:
                for command in list_commands(page):
                    count += 1
                    with self.subTest(page=page.name, command=command):
                        result = subprocess.run(
                            ["bash", "-o", "pipefail", "-c", command], cwd=scratch, env=environment,
                            stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                            stderr=subprocess.PIPE, text=True)
                        # 141 is a pipe closed early, as by `head`.
                        self.assertIn(result.returncode, (0, 141), result.stderr)
        self.assertGreater(count, 20)


if __name__ == "__main__":
    unittest.main()
