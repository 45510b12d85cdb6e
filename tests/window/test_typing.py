"""What is typed is not lost, and the wheel edits nothing."""

import subprocess
from xml.etree import ElementTree

import pyatspi
from gi.repository import GLib

from harness import TIMEOUT, WindowTest, has_state, in_full_run, role_of, text_of, walk, xdotool

RACE = """<game version="1" title="Race">
  <parameter name="a" value="5" min="0" max="10"/>
  <lattice x="0..12" y="0..12"/>
  <terminal x="0" payoff="y + a"/>
  <terminal y="0" payoff="-x"/>
  <vectogram name="left" player="E"><move dx="-1" dy="0"/></vectogram>
  <vectogram name="down" player="P"><move dx="0" dy="-1"/></vectogram>
  <zone vectogram="left"/>
  <zone vectogram="down"/>
  <view show="values"/>
</game>"""

SLOW = RACE.replace("0..12", "0..3000").replace(
    "</vectogram>", '<move from="1" to="3000" dx="-k" dy="-k * x % 7"/></vectogram>')

EIGHT_SLIDERS = RACE.replace("<lattice", "".join(
    f'<parameter name="{name}" value="5" min="0" max="10"/>' for name in "bcdefgh") + "<lattice")

COLUMNS = "Columns of the lattice"
EXPORT = "^Export Figure$"
QUESTION = "^Save the changes"


def paste(target):
    command = ["xclip", "-o", "-selection", "clipboard", "-t", target]
    return subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout


def svg_texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def is_focused(widget):
    return has_state(widget, pyatspi.STATE_FOCUSED)


class Race(WindowTest):
    def open(self, text=RACE, path=None, **options):
        self.path = self.game(path or "race", text)
        self.app = self.start(self.path, **options)
        return self.app

    def visit(self, page, name):
        self.app.action("page", GLib.Variant("s", page))
        field = self.app.find(name, "text")
        # The page is laid out a moment after it is shown.
        self.app.wait(f"the focus in {name!r}", lambda: self.app.click(field) or is_focused(field))
        return field

    def fill(self, page, name, text):
        """Types over the field's text, and presses no Enter."""
        field = self.visit(page, name)
        self.app.key("ctrl+a")
        self.app.type(text)
        self.wait_field(field, text)
        return field

    def wait_field(self, field, text):
        self.app.wait(f"{text!r} in {field.name!r}", lambda: text_of(field) == text)

    def wait_file(self, path, part):
        self.app.wait(f"{part!r} in {path.name}",
                      lambda: path.exists() and part in path.read_text())

    def wait_modified(self, modified=True):
        self.app.wait("the modified mark", lambda: self.app.title().startswith("•") == modified)

    def dismiss(self, title, text=None):
        self.app.focus(title)
        if text is not None:
            self.app.wait_text(text)
        self.app.key("Escape")
        self.app.wait_closed(title)


class Typing(Race):
    def test_save_takes_every_field(self):
        app = self.open()
        for page, name, text, saved in [
            ("game", COLUMNS, "0..24", 'x="0..24"'),
            ("game", "Rows of the lattice", "0..9", 'y="0..9"'),
            ("game", "Parameter name", "speed", 'payoff="y + speed"'),
            ("game", "Least value of the slider", "2", 'min="2"'),
            ("game", "Greatest value of the slider", "77", 'max="77"'),
            ("game", "Title", "Dash", 'title="Dash"'),
            ("game", "Description", "Short", "<about>Short<"),
            ("moves", "Vectogram name", "west", 'vectogram="west"'),
            ("moves", "New move", "-3, 1", 'dx="-3" dy="1"'),
        ]:
            self.fill(page, name, text)
            app.key("ctrl+s")
            self.wait_file(self.path, saved)
            self.wait_modified(False)
        self.assertEqual(self.path.read_text().count('dx="-3"'), 1)
        self.fill("moves", "New move", "-4, 1")
        app.key("ctrl+shift+s")
        app.choose_file("^Save Game", self.folder / "copy.vgame")
        self.wait_file(self.folder / "copy.vgame", 'dx="-4" dy="1"')

    def test_whatever_drops_the_game_asks_about_typed_text(self):
        app = self.open()
        other = GLib.Variant("s", self.game("wythoff").as_uri())
        for drop in (lambda: app.key("ctrl+w"), lambda: app.key("ctrl+q"),
                     lambda: app.action("reload"), lambda: app.action("open-file", other)):
            self.fill("game", COLUMNS, "0..24")
            drop()
            app.answer(QUESTION, "Cancel")
            app.key("ctrl+z")
            self.wait_modified(False)
        self.fill("game", COLUMNS, "0..24")
        app.key("ctrl+w")
        app.answer(QUESTION, "Save")
        self.assertEqual(app.wait_exit(), 0)
        self.assertIn('x="0..24"', self.path.read_text())

    def test_wrong_text_is_named_and_nothing_is_written(self):
        app = self.open()
        field = self.fill("game", COLUMNS, "0..x")
        self.visit("moves", "New move")
        for key, title in [("ctrl+s", "^Could not save"), ("ctrl+shift+s", "^Could not save"),
                           ("ctrl+e", "^Nothing was"), ("ctrl+shift+c", "^Nothing was")]:
            app.key(key)
            self.dismiss(title, "end of a range")
        self.assertEqual(app.state("page"), "game")
        app.key("ctrl+z")
        self.wait_field(field, "0..12")

        self.fill("moves", "dx", "-1 +")
        app.key("ctrl+w")
        app.answer(QUESTION, "Save")
        self.dismiss("^Could not save", "Correct it")
        app.key("ctrl+w")
        app.answer(QUESTION, "Discard")
        self.assertEqual(app.wait_exit(), 0)
        self.assertEqual(self.path.read_text(), RACE)

    @in_full_run
    def test_text_that_solving_refuses_is_not_saved(self):
        text = RACE.replace('"-x"', '"100 / (20 - x)"')
        app = self.open(text)
        self.fill("game", COLUMNS, "0..24")
        app.key("ctrl+s")
        self.dismiss("^Could not save", "division by zero")
        self.assertEqual(self.path.read_text(), text)

    def test_a_long_solve_does_not_hold_up_a_save(self):
        app = self.open(SLOW, solved=False)
        app.wait_text("Solving…", app.status())
        self.fill("game", COLUMNS, "0..2999")
        app.key("ctrl+s", "ctrl+w")
        self.assertEqual(app.wait_exit(), 0)
        self.assertIn('x="0..2999"', self.path.read_text())

    def test_text_that_is_no_edit_holds_nothing_up(self):
        app = self.open()
        self.fill("game", "Parameter name", "2 +")
        app.click("Delete parameter")
        self.wait_modified()
        app.click("Terminal", "button")
        self.fill("game", "Payoff", "1 +")
        app.key("ctrl+s")
        self.wait_modified(False)
        app.key("ctrl+z")
        self.wait_modified()
        self.fill("study", "Values to sweep", "wrong")
        app.key("ctrl+s")
        self.wait_modified(False)
        app.key("ctrl+w")
        self.assertEqual(app.wait_exit(), 0)

    def test_exports_take_typed_text(self):
        app = self.open()
        self.fill("game", COLUMNS, "0..24")
        app.key("ctrl+shift+c")
        app.wait_text("on the clipboard")
        self.assertIn("−24", svg_texts(paste("image/svg+xml")))

        self.fill("moves", "New move", "-3, 1")
        app.action("export-table", GLib.Variant("s", "values"))
        app.choose_file("^Save Table", self.folder / "values.csv")
        app.key("ctrl+s")
        self.wait_file(self.path, 'dx="-3"')
        self.wait_file(self.folder / "values.csv", self.command("solve", self.path))

        self.fill("game", COLUMNS, "0..30")
        app.key("ctrl+e")
        app.focus(EXPORT)
        self.wait_field(app.find("Columns", "text"), "0..30")

    @in_full_run
    def test_exports_take_the_values_of_a_study(self):
        app = self.open()
        app.click_node(8, 8)
        self.fill("study", "Values of the barriers", "1, 2")
        app.key("Return")
        app.find("Export Barriers…")
        self.fill("study", "Values of the barriers", "3, 9")
        app.key("ctrl+shift+c")
        app.wait_text("on the clipboard")
        self.assertIn("a = 9", svg_texts(paste("image/svg+xml")))
        self.fill("study", "Values of the barriers", "4, 7")
        app.key("ctrl+e")
        app.focus(EXPORT)
        app.wait_text(" × ")
        app.key("alt+o")
        app.wait_text("on the clipboard")
        self.assertIn("a = 7", svg_texts(paste("image/svg+xml")))
        self.dismiss(EXPORT)

        self.fill("study", "Values to sweep", "1..3")
        app.key("Return")
        app.wait("the sweep", lambda: app.enabled("export-sweep"))
        self.fill("study", "Values to sweep", "1..2000000")
        app.action("export-plot")
        self.dismiss("^Nothing was", "2000000 runs")
        self.fill("study", "Values to sweep", "4..8")
        app.action("export-sweep")
        app.choose_file("^Export the Sweep", self.folder / "sweep")
        self.wait_file(self.folder / "sweep.csv",
                       self.command("sweep", self.path, "--vary=a=4..8", "--from=8,8"))

    def test_undo_and_redo_treat_typing_as_a_step(self):
        app = self.open()
        for page, name, old, new in [
            ("game", COLUMNS, "0..12", "0..24"), ("game", "Title", "Race", "X"),
            ("game", "Description", "", "Short"), ("game", "Value of a", "5", "7"),
            ("moves", "dx", "-1", "-2"),
        ]:
            field = self.fill(page, name, new)
            for key, text in ("ctrl+z", old), ("ctrl+y", new), ("ctrl+z", old):
                app.key(key)
                self.wait_field(field, text)
            self.wait_modified(False)

        self.fill("moves", "Vectogram name", "west")
        app.key("ctrl+d", "ctrl+s")
        self.wait_file(self.path, '<vectogram name="west"')
        field = self.fill("study", "Values to sweep", "1..3")
        app.key("Return")
        self.fill("study", "Values to sweep", "2..4")
        app.key("ctrl+z")
        self.wait_field(field, "1..3")
        self.wait_modified(False)


class Wheel(Race):
    def scroll(self, widget):
        x, y, width, height = self.app.box(widget)
        self.app.move_to((x + width // 3, y + height // 2))
        xdotool("click", 7, "click", "--repeat", 3, "--delay", 30, 5)

    def test_the_wheel_scrolls_the_sliders(self):
        app = self.open(EIGHT_SLIDERS)
        slider = app.find("Slider of b")
        top = app.box(slider)[1]
        self.scroll(slider)
        app.wait("the list to scroll", lambda: app.box(slider)[1] < top)
        self.assertFalse(app.enabled("undo"))

    @in_full_run
    def test_the_wheel_leaves_stages_and_sizes_alone(self):
        app = self.open()
        app.action("layer-stages")
        stage = app.find("Stage", "slider")
        app.wait("the stages", lambda: stage.queryValue().maximumValue > 2)
        stage.queryValue().currentValue = 2
        self.scroll(stage)
        app.key("ctrl+e")
        app.focus(EXPORT)
        self.assertEqual(stage.queryValue().currentValue, 2)

        app.key("alt+e")
        app.choose_file("^Save Figure", self.folder / "figure.png")
        app.wait_closed(EXPORT)
        app.key("ctrl+e")
        app.focus(EXPORT)
        app.wait_text(" pixels")
        buttons = [w for w in walk(app.root()) if role_of(w) == pyatspi.ROLE_SPIN_BUTTON]
        self.assertEqual(len(buttons), 3)
        values = [button.queryValue().currentValue for button in buttons]
        for button in buttons:
            self.scroll(button)
        app.key("alt+d")
        app.wait_text("The command is on the clipboard")
        self.assertEqual([button.queryValue().currentValue for button in buttons], values)
