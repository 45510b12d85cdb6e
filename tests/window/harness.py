"""Drives the real program as a user would: xdotool for input, AT-SPI to find and read widgets.

A test derives from WindowTest and calls self.start(). Everything that looks at the window polls,
so no test depends on the machine's speed. The script `session` beside this file provides the
display and the session bus.
"""

import functools
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path
from typing import Any, Callable, Iterator, Optional, TypeVar

import pyatspi
from gi.repository import Atspi, Gio, GLib

PROGRAM = os.environ["VECTOGRAM"]
DATA = Path(__file__).resolve().parent.parent / "data"
APP_ID = "org.vectogram.Vectogram"
APP_PATH = "/org/vectogram/Vectogram"
TIMEOUT = float(os.environ.get("VG_TEST_TIMEOUT", "60"))
RETURN_PATIENCE = 6.0

LABELS = (pyatspi.ROLE_LABEL, pyatspi.ROLE_STATUS_BAR)
LEAVES = (*LABELS, pyatspi.ROLE_SCROLL_BAR, pyatspi.ROLE_IMAGE)

Point = tuple[int, int]
Result = TypeVar("Result")

in_full_run = unittest.skipUnless("VG_TEST_FULL" in os.environ, "the short run has no time for it")


def wait_for(what: str, probe: Callable[[], Optional[Result]]) -> Result:
    """Returns the first true result of probe(), and fails if none comes."""
    deadline = time.monotonic() + TIMEOUT
    while True:
        # AT-SPI's cache follows the program only while the main context turns.
        while GLib.MainContext.default().iteration(False):
            pass
        start = time.monotonic()
        try:
            result, cause = probe(), None
        except GLib.Error as error:  # a widget went away while it was being read
            result, cause = None, error
        if result:
            return result
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what}") from cause
        # A search keeps the program busy too, so a long one is followed by a longer rest.
        time.sleep(min(max((time.monotonic() - start) / 2, 0.05), 0.5))


def xdotool(*arguments: object) -> str:
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT).stdout.strip()


@functools.cache
def role_of(widget: pyatspi.Accessible) -> pyatspi.Role:
    """Every question to a widget is a round trip to the program, and its role never changes."""
    return widget.getRole()


def walk(widget: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    """The widget and all that is visible within it, in reading order."""
    yield widget
    if role_of(widget) in LEAVES:
        return
    for index in range(widget.childCount):
        child = widget.getChildAtIndex(index)
        if child is not None:
            yield from walk(child)


def has_state(widget: pyatspi.Accessible, state: pyatspi.StateType) -> bool:
    widget.clearCache()
    return bool(widget.getState().contains(state))


def text_of(widget: pyatspi.Accessible) -> str:
    """What a label or a field shows."""
    text = widget.queryText()
    return str(text.getText(0, text.characterCount))


class Program:
    """One run of the program. Input goes to the window last named in focus()."""

    def __init__(self, folder: Path, arguments: list[str], environment: dict[str, str]) -> None:
        self.folder = folder
        self.log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=folder, env=environment, stdout=self.log, stderr=self.log
        )
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.scale = int(environment.get("GDK_SCALE", "1"))
        self.window = ""
        self.number = 1  # of the main window that actions go to
        self.killed = False
        self.landmarks: dict[tuple[str, str], pyatspi.Accessible] = {}

    def wait(self, what: str, probe: Callable[[], Optional[Result]]) -> Result:
        def checked() -> Optional[Result]:
            if self.process.poll() is not None:
                raise AssertionError(f"the program ended while waiting for {what}\n{self.output()}")
            return probe()

        return wait_for(what, checked)

    def output(self) -> str:
        self.log.seek(0)
        return self.log.read()

    # Windows

    def windows(self, title: str) -> list[str]:
        """The X ids of the windows whose title matches the regular expression."""
        found = xdotool("search", "--onlyvisible", "--pid", self.process.pid).split()
        return [w for w in found if re.search(title, xdotool("getwindowname", w))]

    def focus(self, title: str = " Vectogram$") -> None:
        """Waits for the window, and sends all later input to it. The default is the main one."""
        self.window = self.wait(f"the window {title!r}", lambda: self.windows(title))[-1]
        xdotool("windowraise", self.window, "windowfocus", "--sync", self.window)

    def wait_closed(self, title: str) -> None:
        """Waits for a dialog to go, and returns to the main window."""
        self.wait(f"{title!r} to close", lambda: not self.windows(title))
        self.focus()

    def title(self) -> str:
        return xdotool("getwindowname", self.window)

    def screenshot(self, path: object) -> None:
        subprocess.run(["import", "-window", "root", str(path)], check=True, timeout=TIMEOUT)

    # Widgets

    def frames(self) -> dict[str, pyatspi.Accessible]:
        """The accessibles of the program's windows, by title."""
        for application in pyatspi.Registry.getDesktop(0):
            if application is not None and application.get_process_id() == self.process.pid:
                # Nothing else may be cached. But libatspi looks at the states before every
                # question, and would ask for them each time; has_state() gets fresh ones.
                application.set_cache_mask(Atspi.Cache.STATES)
                return {w.name: w for w in reversed([w for w in application if w])}
        return {}

    def root(self) -> pyatspi.Accessible:
        """The accessible of the window in focus."""
        # An accessible with no children is false, hence the list.
        return self.wait("the window's accessible",
                         lambda: listed(self.frames().get(self.title())))[0]

    def search(self, name: str, role: str = "", within: Any = None) -> Optional[pyatspi.Accessible]:
        """The first visible widget with this accessible name (and role), or None."""
        widgets = walk(within if within is not None else self.root())
        return next((w for w in widgets if w.name == name and role in w.getRoleName()), None)

    def find(self, name: str, role: str = "", within: Any = None) -> pyatspi.Accessible:
        return self.wait(f"the widget {name!r}", lambda: listed(self.search(name, role, within)))[0]

    def texts(self, within: Any = None) -> list[str]:
        """The text of every visible label, in reading order."""
        widgets = walk(within if within is not None else self.root())
        return [text_of(w) for w in widgets if role_of(w) in LABELS]

    def wait_text(self, part: str, within: Any = None) -> str:
        """Waits for a label that holds `part`, and returns its whole text."""
        try:
            return self.wait(repr(part), lambda: [t for t in self.texts(within) if part in t])[0]
        except AssertionError as error:
            if self.process.poll() is None:
                error.add_note(f"the labels are {self.texts(within)}")
            raise

    def landmark(self, name: str) -> pyatspi.Accessible:
        """A widget that lasts as long as its window, found once: each search asks every widget."""
        if (self.window, name) not in self.landmarks:
            self.landmarks[self.window, name] = self.find(name)
        return self.landmarks[self.window, name]

    def inspector(self) -> pyatspi.Accessible:
        return self.landmark("Inspector")

    def status(self) -> pyatspi.Accessible:
        return self.landmark("Status")

    def box(self, widget: pyatspi.Accessible) -> tuple[int, int, int, int]:
        """x, y, width and height in the window; the corner can be a few pixels off."""
        # After 4.8 GTK leaves the window's border out, which is enough to miss a button.
        libraries = Path(f"/proc/{self.process.pid}/maps").read_text()
        border = 0 if "libgtk-4.so.1.800." in libraries else 10

        def probe() -> Optional[tuple[int, int, int, int]]:
            box = widget.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
            x, y = box.x + border, box.y + border
            return (x, y, box.width, box.height) if box.width > 0 else None

        return self.wait(f"{widget.name!r} to be laid out", probe)

    def answer(self, title: str, button: str) -> None:
        """Presses a button of the dialog with that title."""
        parent = self.window
        self.focus(title)
        self.press(button, "button")
        self.window = parent
        wait_for(f"{title!r} to close", lambda: not self.windows(title))
        xdotool("windowfocus", parent)

    def pixel(self, point: Point) -> tuple[int, ...]:
        """The red, green and blue on the screen at a point of the window."""
        crop = f"1x1+{point[0] * self.scale}+{point[1] * self.scale}"
        command = ["import", "-window", self.window, "-crop", crop, "-depth", "8", "rgb:-"]
        return tuple(subprocess.run(command, capture_output=True, timeout=TIMEOUT).stdout)

    def click(self, target: Any, role: str = "") -> None:
        """Clicks the middle of a widget, or of the one with that name."""
        widget = self.find(target, role) if isinstance(target, str) else target
        x, y, width, height = self.box(widget)
        self.click_at((x + width // 2, y + height // 2))

    def press(self, name: str, role: str = "") -> None:
        """Activates a widget through AT-SPI: for popovers, whose extents GTK 4.8 gets wrong."""
        self.find(name, role).queryAction().doAction(0)

    # Input

    def key(self, *keys: str) -> None:
        xdotool("key", *keys)

    def type(self, text: str) -> None:
        xdotool("type", "--delay", 4, "--", text)

    def move_to(self, point: Point) -> None:
        xdotool("mousemove", "--window", self.window, point[0] * self.scale, point[1] * self.scale)

    def click_at(self, point: Point, button: int = 1) -> None:
        self.move_to(point)
        xdotool("click", button)

    def drag(self, *points: Point, release: bool = True) -> None:
        """Presses at the first point and goes through the others."""
        self.move_to(points[0])
        xdotool("mousedown", 1)
        for point in points[1:]:
            self.move_to(point)
        if release:
            xdotool("mouseup", 1)

    def choose_file(self, title: str, path: object) -> None:
        """Answers the file chooser, and returns to the window that had the focus."""
        parent = self.window
        self.focus(title)

        def fields() -> list[str]:
            return [text_of(w) for w in walk(self.root()) if role_of(w) == pyatspi.ROLE_TEXT
                    and has_state(w, pyatspi.STATE_FOCUSED)]

        # Typing it would race with the chooser's own completion.
        subprocess.run(["xclip", "-selection", "clipboard"], input=os.fsencode(str(path)),
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True,
                       timeout=TIMEOUT)

        def pasted() -> bool:
            if str(path) in fields():
                # A chooser that is still reading its folder then puts the old name back.
                time.sleep(0.5)
                return str(path) in fields()
            # An Open dialog shows its location field only when asked.
            self.key(*([] if fields() else ["ctrl+l"]), "ctrl+a", "ctrl+v", "sleep", "0.3")
            return False

        pressed = -RETURN_PATIENCE

        def accepted() -> bool:
            # The chooser ignores Return until it has looked at the folder. A second one sent too
            # soon would reach the next dialog instead.
            nonlocal pressed
            if not self.windows(title):
                return True
            if time.monotonic() > pressed + RETURN_PATIENCE:
                xdotool("key", "Return")
                pressed = time.monotonic()
            return False

        self.wait("the file's name to be pasted", pasted)
        wait_for("the file chooser to close", accepted)
        self.window = parent
        xdotool("windowfocus", parent)

    # The canvas

    def call(self, method: str, arguments: GLib.Variant) -> Any:
        path = f"{APP_PATH}/window/{self.number}"
        return self.bus.call_sync(APP_ID, path, "org.gtk.Actions", method, arguments, None,
                                  Gio.DBusCallFlags.NO_AUTO_START, -1, None).unpack()

    def action(self, name: str, target: Optional[GLib.Variant] = None) -> None:
        """Activates the window's action win.NAME."""
        self.call("Activate", GLib.Variant("(sava{sv})", (name, listed(target), {})))

    def state(self, name: str) -> Any:
        """The state of the window's action win.NAME."""
        return self.call("Describe", GLib.Variant("(s)", (name,)))[0][2][0]

    def enabled(self, name: str) -> bool:
        return bool(self.call("Describe", GLib.Variant("(s)", (name,)))[0][0])

    def viewport(self) -> tuple[float, float, float]:
        """Where the node (0, 0) is in the window, and the pitch, once the picture holds still."""
        def probe() -> Optional[tuple[float, float, float]]:
            before = self.state("viewport")
            time.sleep(0.05)
            x, y, pitch, left, top = self.state("viewport")
            still = pitch and before == (x, y, pitch, left, top)
            return (left + x, top + y, pitch) if still else None

        return self.wait("the canvas", probe)

    def node(self, x: float, y: float) -> Point:
        """The pixel of a node; fractions and places off the lattice work too."""
        left, bottom, pitch = self.viewport()
        return round(left + x * pitch), round(bottom - y * pitch)

    def click_node(self, x: float, y: float) -> None:
        self.click_at(self.node(x, y))

    def drag_nodes(self, *nodes: tuple[float, float], release: bool = True) -> None:
        left, bottom, pitch = self.viewport()
        points = [(round(left + x * pitch), round(bottom - y * pitch)) for x, y in nodes]
        self.drag(*points, release=release)

    def open(self, path: Path) -> None:
        """Opens a file as the list of recent ones does, and waits for its solution."""
        self.action("open-file", GLib.Variant("s", path.as_uri()))
        self.wait_text(path.name)
        self.wait_solved()

    def wait_solved(self) -> str:
        """Waits for the status bar's count of states, and returns that line."""
        def probe() -> str:
            return next((t for t in self.texts(self.status())
                         if re.search("all exact|all settled|not settled|No node", t)), "")

        return self.wait("the solution", probe)

    # The end

    def kill(self) -> None:
        """As `kill -9`."""
        self.killed = True
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def wait_exit(self) -> int:
        return self.process.wait(TIMEOUT)


def listed(item: Optional[Result]) -> list[Result]:
    return [] if item is None else [item]


class WindowTest(unittest.TestCase):
    """Gives each test a scratch folder, which is also its home and the program's working folder."""

    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="vectogram-")).resolve()
        self.addCleanup(shutil.rmtree, self.folder, ignore_errors=True)

    def game(self, name: str, text: str = "") -> Path:
        """Puts NAME.vgame in the scratch folder: `text`, or else the game of that name in data/."""
        path = self.folder / f"{name}.vgame"
        path.write_text(text or (DATA / "games" / path.name).read_text())
        return path

    def command(self, *arguments: object) -> str:
        """What a command of the program prints."""
        return subprocess.run([PROGRAM, *map(str, arguments)], cwd=self.folder, check=True,
                              stdout=subprocess.PIPE, text=True, timeout=TIMEOUT).stdout

    def serve(self, *command: str) -> None:
        """Runs a part of the desktop until the test ends."""
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def use_screen(self, size: str) -> None:
        """Moves the test to a display of that size."""
        number = self.folder / "display"
        self.serve("sh", "-c", f"exec Xvfb -displayfd 1 -noreset -screen 0 {size}x24 >'{number}'")
        name = wait_for("the display", lambda: number.exists() and number.read_text().strip())
        self.addCleanup(os.environ.update, DISPLAY=os.environ["DISPLAY"])
        os.environ["DISPLAY"] = f":{name}"

    def start_window_manager(self) -> None:
        """The session has none, so a window cannot otherwise fill the screen."""
        ready = self.folder / "managed"
        self.serve("openbox", "--sm-disable", "--startup", f"touch '{ready}'")
        wait_for("the window manager", ready.exists)

    def start(self, *arguments: object, first_start: bool = False, solved: bool = True,
              **environment: str) -> Program:
        """Starts the program, and waits for its window and, if `solved`, for the solution."""
        settings = self.folder / ".config/vectogram/settings"
        if not first_start and not settings.exists():
            settings.parent.mkdir(parents=True)
            settings.write_text("[Vectogram]\nstarted=true\n")
        inherited = {k: v for k, v in os.environ.items() if not re.fullmatch("XDG_.*_HOME", k)}
        program = Program(self.folder, list(map(str, arguments)),
                          {**inherited, "HOME": str(self.folder), "G_DEBUG": "fatal-warnings",
                           **environment})
        self.addCleanup(self.stop, program)
        program.focus()
        if solved:
            if arguments:
                program.wait("the file to open", lambda: program.enabled("reload"))
            program.wait_solved()
        return program

    def stop(self, program: Program) -> None:
        """Fails the test if the program crashed or warned."""
        status = program.process.poll()
        if status is None:
            program.kill()
        xdotool("mouseup", 1)
        output = program.output()
        program.log.close()
        self.assertTrue(program.killed or status == 0, f"exit status {status}\n{output}")
        self.assertNotRegex(output, "WARNING|CRITICAL|Sanitizer|runtime error")
