"""Random clicks, keys, drags and typing never crash the program, hang it or make GTK warn.

Each game is visited through some doors, each of which brings a group of controls into sight. The
controls that have been used least are used first. VG_TEST_SEED chooses other input, and
VG_TEST_ROUNDS says how long a visit lasts. A failure lists the last inputs.
"""

import collections
import contextlib
import os
import random
import re
import subprocess
import unittest

from gi.repository import GLib

from harness import APP_ID, TIMEOUT, WindowTest, has_state, pyatspi, role_of, walk, xdotool
from test_curves import find_control

SEED = os.environ.get("VG_TEST_SEED", "1")
ROUNDS = int(os.environ.get("VG_TEST_ROUNDS", "2"))
INPUTS_A_ROUND = 8
# With no window manager, GTK 4.8 warns when a window is resized by its border or dragged by its
# title bar, even in an empty program. All of a message's window is such a bar.
BORDER = 12
TITLE_BAR = 56

FIELDS = (pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY, pyatspi.ROLE_SPIN_BUTTON)
BUTTONS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON, pyatspi.ROLE_CHECK_BOX,
           pyatspi.ROLE_RADIO_BUTTON, pyatspi.ROLE_MENU_ITEM, pyatspi.ROLE_RADIO_MENU_ITEM,
           pyatspi.ROLE_CHECK_MENU_ITEM)
CONTROLS = (*FIELDS, *BUTTONS, pyatspi.ROLE_COMBO_BOX, pyatspi.ROLE_SLIDER, pyatspi.ROLE_LIST_ITEM)
# What is raised when a control has gone since it was listed.
GONE = (GLib.Error, NotImplementedError)
SURFACES = ("Lattice", "Vectogram pad", "Plot of the sweep")
# These end the run, or lead out of the program and its folder.
SHUNNED = re.compile("Quit|Close|Minimi[sz]e|Maximi[sz]e|Help|About Vectogram|New Window|Open$"
                     "|Save As|Main menu|Recent games")

# No number makes a game that is large but allowed, as that would only be slow.
WORDS = ["", " ", "0", "1", "2", "3", "7", "-1", "-2", "0.5", "0.05", "1/3", "1/0", "1e400", "-0",
         "99999999999999999999", "0..3", "1..6", "-2..2", "5..1", "0..", "0..n", "1..4:2", "2, 4",
         "x", "y", "t", "k", "j", "p", "n", "mover", "1 - p", "x + y > 3", "x^2", "-j", "cat",
         "cat.x", "cat.x == mouse.x", "a, b", "f(x)", "min(x, ", "sqrt(-1)", "hits(x)", "y = x",
         "y = 1/(x - 3); pole", "value = p", "10%, 50%", "inf", "3,4", "3,4,E", "2,2,5,5", "t=1..3",
         "<b>&", "é∞"]
CLIPBOARDS = ["1\t2\t3\n4\t5\t6\n", "7", "1 2\n3", "a\tb\n", "0.5;1\n", "\n\n"]
KEYS = ["Tab", "shift+Tab", "Return", "space", "Escape", "Delete", "BackSpace", "Left", "Right",
        "Up", "Down", "Home", "End", "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+v", "alt+Left",
        "alt+Right", "alt+Up", "alt+Down", "shift+Left", "Page_Down", "Page_Up", "ctrl+r", "F6"]
CANVAS_KEYS = ["1", "2", "3", "c", "p", "t", "0", "plus", "minus", "bracketleft", "bracketright",
               "comma", "period", "Return", "space", "BackSpace", "Left", "Up", "Escape"]


def door(page, *actions):
    """An action is its name, or that and its target."""
    def enter(app):
        app.action("page", GLib.Variant("s", page))
        for name, *target in map(str.split, actions):
            app.action(name, *(GLib.Variant("s", word) for word in target))
    return enter


def curves(app):
    door("layers", "layer-contours")(app)
    find_control(app, "Add curve", "Add", "button").queryAction().doAction(0)


def export(app):
    """Wrong text may have been left in a field, which holds the export up."""
    app.action("export")
    app.focus("^Export Figure$|^Nothing was exported")


DOORS = {
    "moves": door("moves"),
    "outcomes": door("moves", "focus-pad", "chance-move", "add-outcome"),
    "regions": door("regions"),
    "game": door("game"),
    "coordinates": door("game", "add-coordinate"),
    "definitions": door("game", "add-formula", "add-table", "add-parameter"),
    "tokens": door("game", "add-tokens", "add-capture"),
    "curves": curves,
    "study": door("study"),
    "play": door("study", "tool play"),
    "export": export,
}


class Monkey:
    def __init__(self, app, seed):
        self.app = app
        self.dice = random.Random(seed)
        self.main = app.window
        self.used = collections.Counter()
        self.inputs = []
        self.frame = None
        self.shunned = []

    def do(self, *arguments):
        self.inputs.append(" ".join(map(str, arguments)))
        xdotool(*arguments)

    def at(self, x, y):
        x = min(max(x, BORDER), self.frame.width - BORDER)
        y = min(max(y, BORDER), self.frame.height - BORDER)
        # A control that has scrolled out of sight may lie under the title bar's Close.
        if y < TITLE_BAR and any(abs(x - box.x - box.width / 2) < box.width / 2 + BORDER
                                 for box in self.shunned if box.y < TITLE_BAR):
            y = TITLE_BAR
        return "mousemove", "--window", self.app.window, x, y

    def within(self, box):
        x, y, width, height = box
        return self.at(x + self.dice.randrange(width),
                       max(y + self.dice.randrange(max(height, 1)), TITLE_BAR))

    def type(self):
        self.do("key", "ctrl+a", "BackSpace", "type", "--delay", 2, "--", self.dice.choice(WORDS))
        self.do("key", self.dice.choice(["Return", "Return", "Tab", "Escape", "ctrl+z", "shift"]))

    def use(self, control):
        """Clicks or types as suits the control, once the wheel has brought it into sight."""
        role = role_of(control)
        for _ in range(4):
            box = control.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            x, y = box.x + box.width // 2, box.y + box.height // 2
            if BORDER < y < self.frame.height - BORDER:
                break
            self.do(*self.at(x, self.frame.height // 2), "click", "--repeat", 4, "--delay", 5,
                    5 if y > 0 else 4, "sleep", 0.1)
        if box.width <= 0 or not has_state(control, pyatspi.STATE_SENSITIVE):
            return
        self.used[control.name, role] += 1
        self.inputs.append(f"# {control.getRoleName()} {control.name!r}")
        if role == pyatspi.ROLE_SLIDER:
            self.drag(tuple(box))
            return
        self.do(*self.at(x, y), "click", 1)
        if role in FIELDS:
            self.type()
        elif role == pyatspi.ROLE_COMBO_BOX:
            self.do("sleep", 0.1, "key", "Home", *["Down"] * self.dice.randrange(5), "Return")

    def drag(self, box):
        held = self.dice.choice([None, None, None, "shift", "ctrl"])
        interruption = self.dice.choice([None, None, None, "Escape", "ctrl+z", "Delete"])
        self.do(*(["keydown", held] if held else []), *self.within(box), "mousedown", 1,
                *self.within(box), "sleep", 0.03, *(["key", interruption] if interruption else []),
                *self.within(box), "mouseup", 1, *(["keyup", held] if held else []))

    def scribble(self, box, may_drag):
        """On the lattice, the pad, a plot or a dialog."""
        kind = self.dice.randrange(8)
        if kind < 2 and may_drag:
            self.drag(box)
        elif kind == 2:
            self.do("keydown", "shift", *self.within(box), "click", 1, "keyup", "shift")
        else:
            self.do(*self.within(box), "click", self.dice.choice([1, 1, 1, 1, 1, 3, 4, 5]))
        if kind > 4:
            self.do("key", *self.dice.choices(CANVAS_KEYS, k=3))

    def list_windows(self):
        """All but popovers and tooltips, which bear the program's name."""
        return self.app.windows(f"(?i)^(?!({APP_ID}|vectogram)$).")

    def settle(self):
        """Turns to the newest window, and backs out of any that chooses a file."""
        def probe():
            self.app.window = max(self.list_windows(), key=int, default=self.main)
            xdotool("windowraise", self.app.window, "windowfocus", self.app.window)
            frame = self.app.frames().get(self.app.title())
            if frame is None:
                return None
            widgets = list(walk(frame))
            if any(widget.name == "Other Locations" for widget in widgets):
                self.do("key", "Escape")
                return None
            return widgets

        return self.app.wait("a window to use", probe)

    def act(self, controls, surfaces):
        kind = self.dice.randrange(10)
        if kind < 6 and controls:
            controls.sort(key=lambda pair: self.used[pair[1], role_of(pair[0])])
            self.use(controls.pop(0)[0])
        elif kind < 9:
            surface = self.dice.choice(surfaces)
            box = surface.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            if box.width > 0:
                self.scribble(tuple(box), surface.name in SURFACES)
        else:
            self.do("key", *self.dice.choices(KEYS, k=3))

    def play_round(self):
        widgets = self.settle()
        windows = self.list_windows()
        self.frame = widgets[0].queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        controls = [(w, w.name) for w in widgets if role_of(w) in CONTROLS]
        self.shunned = [w.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
                        for w, name in controls if SHUNNED.match(name)]
        controls = [(w, name) for w, name in controls if not SHUNNED.match(name)]
        surfaces = [w for w in widgets if w.name in SURFACES] or widgets[:1]
        self.dice.shuffle(controls)
        for _ in range(INPUTS_A_ROUND):
            with contextlib.suppress(*GONE):
                self.act(controls, surfaces)
            if self.list_windows() != windows:
                return

    def return_to_main(self):
        def probe():
            self.settle()
            self.do("key", "Escape")
            return self.list_windows() == [self.main]

        self.app.wait("the dialogs to close", probe)
        self.app.focus()

    def visit(self, door):
        self.inputs.append(f"# the door {door}")
        subprocess.run(["xclip", "-selection", "clipboard"], check=True, timeout=TIMEOUT,
                       input=self.dice.choice(CLIPBOARDS).encode(), stdout=subprocess.DEVNULL,
                       stderr=subprocess.DEVNULL)
        DOORS[door](self.app)
        for _ in range(ROUNDS):
            with contextlib.suppress(*GONE):
                self.play_round()
        self.return_to_main()


class RandomTest(WindowTest):
    def shake(self, example, doors):
        # Pig is solved after every edit, so its goal is low.
        text = self.command("examples", example).replace('"goal" value="50"', '"goal" value="10"')
        app = self.start(self.game(example, text))
        monkey = Monkey(app, f"{SEED} {example}")
        try:
            for door in doors:
                monkey.visit(door)
            app.viewport()
        except Exception as error:
            error.add_note("\n".join([f"in {app.title()!r}, with the seed {SEED}, after:",
                                      *monkey.inputs[-60:]]))
            raise
        self.assertGreater(len(monkey.used), len(doors))
        if "VG_TEST_FULL" in os.environ:
            print(f"{len(monkey.inputs)} inputs, on {len(monkey.used)} controls", flush=True)


class Random(RandomTest):
    def test_a_game_with_chance(self):
        self.shake("volleys", ["outcomes", "play", "export"])


@unittest.skipUnless("VG_TEST_FULL" in os.environ, "it takes some minutes")
class EveryDoor(RandomTest):
    def tour(self, example):
        doors = list(DOORS)
        random.Random(f"{SEED} {example}").shuffle(doors)
        self.shake(example, doors)

    def test_chance_and_costs(self):
        self.tour("slippery")

    def test_chance_and_tables(self):
        self.tour("risk")

    def test_chase(self):
        self.tour("cat-and-mouse")

    def test_clock(self):
        self.tour("deadline")

    def test_plain(self):
        self.tour("extinction")
