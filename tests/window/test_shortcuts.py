"""Every shortcut in the window's own list works from every kind of field."""

import re
import subprocess

from harness import LABELS, in_full_run, listed, role_of, walk
from test_typing import COLUMNS, EXPORT, QUESTION, SLOW, Race, is_focused, paste


class Shortcuts(Race):
    """Each test tries the keys in one kind of field. A check presses its key through press()."""

    # The list has these too, but they belong to the lattice, or are tried on another game.
    ELSEWHERE = {"Ctrl+←↑→↓", "Ctrl+Space", "Ctrl+.", "Ctrl+R",
                 "Alt+←→", "Alt+↓↑", "Shift+Alt+←→↓↑", "Alt+←↑→↓", "Shift+Alt+←↑→↓", "Ctrl+B"}
    GO_TO = "The node to go to"
    FIELDS = [("game", COLUMNS), ("game", "Description"), ("study", "Values to sweep"),
              ("game", "Slider of a"), (None, GO_TO)]

    def enter(self, page, name):
        if name == "Slider of a":
            self.visit(page, "Value of a")
            self.app.key("shift+Tab")
        elif page is not None:
            return self.visit(page, name)
        else:
            self.app.action("go-to")
        field = self.app.find(name)
        self.app.wait(f"the focus in {name!r}", lambda: is_focused(field))
        return field

    def listed_keys(self):
        self.app.action("shortcuts")
        self.app.focus("^Keyboard Shortcuts$")
        labels = [w.name for w in walk(self.app.root()) if role_of(w) in LABELS]
        self.dismiss("^Keyboard Shortcuts$")
        return labels

    def opens(self, key, title):
        self.press(key)
        self.dismiss(title)

    def pops_up(self, key, found):
        self.press(key)
        self.app.wait(f"the popover of {key}", found)
        self.app.key("Escape")
        self.app.wait("the popover to go", lambda: not found())

    def changes(self, key, probe):
        self.enter(*self.field)
        before = probe()
        self.app.key(key)
        self.app.wait(f"the effect of {key}", lambda: probe() != before)

    def toggles(self, key, action):
        before = self.app.state(action)
        self.changes(key, lambda: self.app.state(action))
        self.app.action(action)
        self.app.wait(f"{action} as it was", lambda: self.app.state(action) == before)
        self.app.viewport()

    def focuses(self, key, widget):
        self.press(key)
        self.app.wait(f"the focus after {key}", lambda: is_focused(widget()))

    def press(self, key):
        self.enter(*self.field)
        self.app.key(key)

    def redoes(self, key):
        self.app.action("undo")
        self.changes(key, lambda: self.app.state("open-left"))

    def opens_window(self, key):
        self.press(key)
        self.app.focus("^Battle")
        self.app.key("ctrl+w")
        self.app.wait_closed("^Battle")

    def copies(self, key):
        subprocess.run(["xclip", "-selection", "clipboard", "/dev/null"], check=True,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.press(key)
        self.app.wait("the figure", lambda: b"<svg" in paste("image/svg+xml"))

    def shows_menu(self):
        return any(w.getRoleName() == "menu item" for w in walk(self.app.root()))

    def try_all(self, field):
        app, self.field = self.open(), field
        app.click_node(8, 8)
        app.action("open-left")
        lattice = next(w for w in walk(app.root()) if is_focused(w) and w != app.root())
        checks = {
            "Shift+Ctrl+Z": lambda: self.redoes("ctrl+shift+z"),
            "Ctrl+Y": lambda: self.redoes("ctrl+y"),
            "Ctrl+W": lambda: self.opens("ctrl+w", QUESTION),
            "Ctrl+Q": lambda: self.opens("ctrl+q", QUESTION),
            "Ctrl+S": lambda: self.changes("ctrl+s", app.title),
            "Ctrl+Z": lambda: self.changes("ctrl+z", lambda: app.state("open-left")),
            "Ctrl+?": lambda: self.opens("ctrl+question", "^Keyboard Shortcuts$"),
            "F1": lambda: self.opens("F1", "Manual|Help"),
            "Ctrl+N": lambda: self.opens("ctrl+n", "^New Game"),
            "Ctrl+O": lambda: self.opens("ctrl+o", "^Open Game"),
            "Shift+Ctrl+S": lambda: self.opens("ctrl+shift+s", "^Save Game"),
            "Ctrl+E": lambda: self.opens("ctrl+e", EXPORT),
            "Shift+Ctrl+N": lambda: self.opens_window("ctrl+shift+n"),
            "Shift+Ctrl+C": lambda: self.copies("ctrl+shift+c"),
            "F10": lambda: self.pops_up("F10", self.shows_menu),
            "Ctrl+G": lambda: self.pops_up("ctrl+g", lambda: listed(app.search(self.GO_TO))),
            "Ctrl+L": lambda: self.changes("ctrl+l", lambda: app.state("page")),
            "F6": lambda: self.focuses("F6", lambda: lattice),
            "Ctrl+M": lambda: self.focuses("ctrl+m", lambda: app.find("Vectogram pad")),
            "F2": lambda: self.focuses("F2", lambda: app.find("Vectogram name")),
            "Alt+1…9": lambda: self.changes("alt+2", lambda: app.state("page")),
            "Ctrl++": lambda: self.changes("ctrl+plus", app.viewport),
            "Ctrl+0": lambda: self.changes("ctrl+0", app.viewport),
            "Ctrl+-": lambda: self.changes("ctrl+minus", app.viewport),
            "F9": lambda: self.toggles("F9", "side-panel"),
            "F5": lambda: self.toggles("F5", "presentation"),
            "F11": lambda: self.toggles("F11", "presentation"),
            "Ctrl+T": lambda: self.toggles("ctrl+t", "layer-paths"),
            "Shift+Ctrl+T": lambda: self.changes("ctrl+shift+t", lambda: app.enabled("unpin-all")),
            "Ctrl+K": lambda: self.changes("ctrl+k", lambda: app.state("layer-compare")),
            "Shift+Ctrl+K": lambda: self.changes("ctrl+shift+k",
                                                 lambda: app.state("layer-compare")),
            "Ctrl+D": lambda: self.changes("ctrl+d", lambda: app.enabled("redo")),
        }
        keys = {key for key in self.listed_keys() if re.search(r"Ctrl\+|Alt\+|^F\d+$", key)}
        self.assertEqual(keys - self.ELSEWHERE, set(checks))
        for key, check in checks.items():
            try:
                check()
            except AssertionError as error:
                error.add_note(f"the key was {key}")
                raise

    def test_in_a_field_of_the_game(self):
        self.try_all(self.FIELDS[0])

    @in_full_run
    def test_in_the_description(self):
        self.try_all(self.FIELDS[1])

    @in_full_run
    def test_in_a_field_of_a_study(self):
        self.try_all(self.FIELDS[2])

    @in_full_run
    def test_on_a_slider(self):
        self.try_all(self.FIELDS[3])

    @in_full_run
    def test_in_a_popover(self):
        self.try_all(self.FIELDS[4])

    @in_full_run
    def test_long_work_is_cancelled_and_restarted_from_every_field(self):
        app = self.open(SLOW, solved=False)
        for self.field in self.FIELDS:
            app.wait_text("Solving…", app.status())
            self.press("ctrl+period")
            app.wait_text("Not solved", app.status())
            self.press("ctrl+r")
        app.wait_text("Solving…", app.status())

    def test_plain_keys_and_editing_keys_edit_the_text(self):
        app = self.open()
        plain = "".join(k.lower() for k in self.listed_keys() if len(k) == 1 and k.isascii())
        self.assertLessEqual(set("tw0+["), set(plain))
        for page, name in self.FIELDS[:3]:
            field = self.fill(page, name, f"{plain} one two")
            app.key("ctrl+BackSpace", "BackSpace", "ctrl+shift+Left", "ctrl+x", "Home", "ctrl+v")
            self.wait_field(field, f"one{plain} ")
        self.assertEqual(app.state("tool"), "inspect")
