"""The export dialog, the tables and the clipboard, against what the commands write."""

import resource
import shlex
import subprocess
from xml.etree import ElementTree

from gi.repository import GLib

from harness import DATA, TIMEOUT, WindowTest

DIALOG = "^Export Figure$"
TITLE = r"<b>5% & $x_1$ \a"


def paste(target):
    command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout


class Export(WindowTest):
    def open_dialog(self, app):
        app.key("ctrl+e")
        app.focus(DIALOG)
        app.wait_text(" × ")

    def save(self, app, path):
        app.key("alt+e")
        app.choose_file("Save Figure", path)

    def set_width(self, app, millimetres):
        app.key("alt+w", "ctrl+a")
        app.type(str(millimetres))
        app.key("Return")

    def test_the_dialog_and_its_command_write_the_same_file(self):
        app = self.start(self.game("extinction"))
        app.click_node(14, 11)
        self.open_dialog(app)
        self.set_width(app, 60)
        app.wait_text("would not be legible")
        app.click("Trajectories", "check box")
        app.click("Text of the title")
        app.key("ctrl+a")
        app.type(TITLE)
        app.click("Rows")
        app.key("ctrl+a")
        app.type("9..3")
        app.wait_text("3..9")
        app.key("ctrl+a")
        app.type("0..13")
        self.set_width(app, 200)
        app.wait_text("200 × ")

        app.key("alt+d")
        app.wait("the command", lambda: paste("UTF8_STRING").startswith(b"vectogram export "))
        self.command(*shlex.split(paste("UTF8_STRING").decode())[1:])
        expected = (self.folder / "extinction.svg").read_bytes()
        app.key("alt+o")
        app.wait("the figure on the clipboard", lambda: paste("image/svg+xml") == expected)
        self.assertEqual(paste("image/png")[:4], b"\x89PNG")

        self.save(app, self.folder / "figure.svg")
        app.wait_closed(DIALOG)
        self.assertEqual((self.folder / "figure.svg").read_bytes(), expected)
        svg = ElementTree.fromstring(expected)
        groups = {g.get("id"): g for g in svg.iterfind("{*}g")}
        self.assertEqual(svg.get("width"), "200mm")
        self.assertEqual(groups["title"][0].text, TITLE)
        self.assertEqual(len(groups["values"].findall("{*}text")), 2 * 16 * 13)
        self.assertGreater(len(groups["paths"]), 10)

    def test_a_failure_keeps_the_dialog_and_the_name_picks_the_format(self):
        app = self.start()
        self.open_dialog(app)
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (20_000, unlimited))
        self.save(app, self.folder / "lost.svg")
        app.focus("Nothing was exported")
        app.wait_text("lost.svg")
        app.key("Escape")
        app.wait("the message to close", lambda: not app.windows("Nothing was exported"))
        app.focus(DIALOG)
        self.assertEqual(list(self.folder.glob("*lost*")), [])

        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        self.save(app, self.folder / "figure.pdf")
        app.wait_closed(DIALOG)
        self.assertEqual((self.folder / "figure.pdf").read_bytes()[:4], b"%PDF")

    def test_tables_are_those_of_the_commands(self):
        app = self.start()
        app.click_node(14, 11)
        app.wait_text("value 4", app.inspector())
        names = {"values": "solve", "paths": "paths-14-11-E", "barrier": "barrier-E"}
        for table, name in names.items():
            path = self.folder / f"{table}.csv"
            app.action("export-table", GLib.Variant("s", table))
            app.choose_file("Save Table", path)
            app.wait(path.name, path.exists)
            expected = DATA / "expected" / f"extinction.{name}.csv"
            self.assertEqual(path.read_text(), expected.read_text())
