"""The window follows the desktop, and can be used without a mouse or without sight."""

import os
import re
import signal
import subprocess
import unittest
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

from harness import APP_ID, Program, WindowTest, in_full_run, role_of, wait_for, walk, xdotool

SOURCE = Path(__file__).resolve().parents[2]

BARE = '<game version="1"><lattice x="0..16" y="0..14"/></game>'
GTK_THEMES = "resource:///org/gtk/libgtk/theme/Default"
CONTRAST_GREYS = (48, 253)  # of a window in GTK's two high-contrast styles
CONTROLS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON, pyatspi.ROLE_CHECK_BOX,
            pyatspi.ROLE_SLIDER, pyatspi.ROLE_SPIN_BUTTON, pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY)


class Portal:
    """Stands in for the desktop's Settings portal, on the test's own session bus."""

    PATH = "/org/freedesktop/portal/desktop"
    INTERFACE = "org.freedesktop.portal.Settings"
    SPACE = "org.freedesktop.appearance"

    def __init__(self, settings):
        node = Gio.DBusNodeInfo.new_for_xml(
            f"<node><interface name='{self.INTERFACE}'><method name='ReadAll'><arg type='as'/>"
            "<arg type='a{sa{sv}}' direction='out'/></method></interface></node>")
        reply = GLib.Variant("(a{sa{sv}})", ({self.SPACE: settings},))
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.object = self.bus.register_object(self.PATH, node.interfaces[0],
                                               lambda *call: call[-1].return_value(reply))
        self.name = Gio.bus_own_name_on_connection(self.bus, "org.freedesktop.portal.Desktop",
                                                   Gio.BusNameOwnerFlags.NONE)

    def change(self, key, value):
        arguments = GLib.Variant("(ssv)", (self.SPACE, key, GLib.Variant("u", value)))
        self.bus.emit_signal(None, self.PATH, self.INTERFACE, "SettingChanged", arguments)

    def close(self):
        Gio.bus_unown_name(self.name)
        self.bus.unregister_object(self.object)


def geometry(window):
    lines = xdotool("getwindowgeometry", "--shell", window).split()
    values = dict(line.split("=") for line in lines)
    return tuple(int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))


def output(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


def paper(app):
    return app.pixel(app.node(-3, -3))


def look(app):
    """Whether it is dark and whether it has high contrast: for the frame, and for the lattice."""
    x, y, width, height = app.box(app.landmark("Tools"))
    frame = app.pixel((x + width // 2, y + height - 30))
    sheet, dot = paper(app), app.pixel(app.node(0, 0))
    return ((max(frame) < 128, frame[0] in CONTRAST_GREYS),
            (max(sheet) < 128, {sheet, dot} == {(0, 0, 0), (255, 255, 255)}))


def wait_look(app, dark, contrast):
    app.wait(f"dark={dark} and contrast={contrast}", lambda: set(look(app)) == {(dark, contrast)})


class Desktop(WindowTest):
    def set_gtk(self, *settings):
        path = self.folder / ".config/gtk-4.0/settings.ini"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("\n".join(["[Settings]", *settings, ""]))

    def test_small_window_is_remembered(self):
        app = self.start()
        pitch = app.viewport()[2]
        xdotool("windowsize", app.window, 1024, 700)
        app.wait("the new fit", lambda: app.viewport()[2] < pitch)
        for name in ("Main menu", "Zoom in", "Inspector"):
            x, y, width, height = app.box(app.find(name))
            self.assertLessEqual(x + width, 1024, name)
            self.assertLessEqual(y + height, 700, name)
        app.key("ctrl+q")
        app.wait_exit()
        self.assertEqual(geometry(self.start().window)[2:], (1024, 700))

    def test_the_frame_and_the_canvas_follow_the_desktop(self):
        portal = Portal({"color-scheme": GLib.Variant("u", 1), "contrast": GLib.Variant("u", 1)})
        self.addCleanup(portal.close)
        app = self.start()
        wait_look(app, dark=True, contrast=True)
        for dark, contrast in (False, True), (False, False), (True, False), (True, True):
            portal.change("color-scheme", dark)
            portal.change("contrast", contrast)
            wait_look(app, dark, contrast)
        app.action("style", GLib.Variant("s", "light"))
        wait_look(app, dark=False, contrast=True)
        portal.change("contrast", 0)
        wait_look(app, dark=False, contrast=False)

    def test_the_canvas_goes_by_a_themes_colours_and_not_its_name(self):
        for name, variant in ("Night", "dark"), ("Darkwood", "light"):
            theme = self.folder / f".local/share/themes/{name}/gtk-4.0/gtk.css"
            theme.parent.mkdir(parents=True)
            theme.write_text(f'@import url("{GTK_THEMES}/Default-{variant}.css");')
            self.set_gtk(f"gtk-theme-name={name}")
            app = self.start()
            wait_look(app, variant == "dark", contrast=False)
            app.kill()

    def test_the_style_overrides_a_theme_and_gives_it_back(self):
        for name in "HighContrast", "HighContrastInverse", "Adwaita-dark":
            dark, contrast = name != "HighContrast", name != "Adwaita-dark"
            self.set_gtk(f"gtk-theme-name={name}")
            app = self.start()
            wait_look(app, dark, contrast)
            app.action("style", GLib.Variant("s", "light" if dark else "dark"))
            wait_look(app, not dark, contrast)
            app.action("style", GLib.Variant("s", "system"))
            wait_look(app, dark, contrast)
            app.key("ctrl+q")
            app.wait_exit()

    def test_icons_need_no_icon_theme(self):
        self.set_gtk("gtk-icon-theme-name=Missing")
        app = self.start()

        def picture(name):
            x, y, width, height = app.box(app.landmark(name))
            crop = f"28x16+{x + width // 2 - 14}+{y + height // 2 - 8}"
            return output("import", "-window", app.window, "-crop", crop, "+repage", "txt:-")

        # Missing icons would all look the same.
        names = ("Undo", "Redo", "Zoom in", "Zoom out", "Fit to the window")
        app.wait("five pictures", lambda: len(set(map(picture, names))) == len(names))

        icon = r"[\w-]+-symbolic"
        used = {name for folder in ("app", "ui", "resources")
                for path in (SOURCE / folder).rglob("*") if path.suffix in (".c", ".ui", ".css")
                for name in re.findall(icon, path.read_text())}
        maps = Path(f"/proc/{app.process.pid}/maps").read_text()
        carriers = (f"/proc/{app.process.pid}/exe", re.search(r"/.*/libgtk-4\.so.*", maps)[0])
        carried = re.findall(icon, "".join(output("gresource", "list", c) for c in carriers))
        self.assertIn("edit-undo-symbolic", used)
        self.assertEqual(used - set(carried), set())

    def test_presenting_with_bars_on_a_small_screen(self):
        self.use_screen("800x600")
        self.start_window_manager()
        app = self.start()
        app.action("layer-direct")
        app.wait_text("A direct barrier rests")
        for _ in range(2):
            for presenting in True, False:
                app.viewport()
                app.key("F5")
                app.wait("the mode to change", lambda: app.state("presentation") == presenting
                         and (app.search("Leave") is not None) == presenting)

    def test_popovers_of_buttons_off_the_screen_open_on_it(self):
        app = self.start()
        width, height = map(int, xdotool("getdisplaygeometry").split())
        xdotool("windowmove", app.window, width - 400, height - 300)

        def check(open_popover):
            open_popover()
            popover = app.wait("a popover", lambda: set(app.windows("")) - {app.window}).pop()
            x, y, across, down = geometry(popover)
            self.assertGreater(min(across, down), 50)
            self.assertTrue(0 < x + across // 2 < width and 0 < y + down // 2 < height)
            app.key("Escape")
            app.wait("the popover to close", lambda: app.windows("") == [app.window])

        for key in "ctrl+g", "F10":
            check(lambda: app.key(key))
        choice = next(w for w in walk(app.root()) if role_of(w) == pyatspi.ROLE_COMBO_BOX)
        toggle = next(w for w in walk(choice) if w != choice and "button" in w.getRoleName())
        check(lambda: toggle.queryAction().doAction(0))

    @in_full_run
    def test_a_list_whose_button_is_scrolling_off_the_screen(self):
        app = self.start(self.game("risk", self.command("examples", "risk")))
        app.action("page", GLib.Variant("s", "game"))
        choice = [w for w in walk(app.root()) if role_of(w) == pyatspi.ROLE_COMBO_BOX][-1]
        height = int(xdotool("getdisplaygeometry").split()[1])
        app.click("Columns of the lattice", "text")
        app.key("Page_Down")
        app.wait("the page's end", lambda: app.box(choice)[1] < height - 150)

        top = app.box(choice)[1]
        xdotool("windowmove", "--sync", app.window, 0, height - top - 60)
        app.click(choice)
        app.move_to((30, 500))  # where there is no tooltip
        app.wait("the list", lambda: len(app.windows("")) == 2)
        app.key("Escape")
        app.wait("the list to close", lambda: app.windows("") == [app.window])
        app.viewport()  # takes long enough for the keyboard to come back
        # Both keys come before the next frame.
        app.process.send_signal(signal.SIGSTOP)
        app.key("Page_Up", "Return")
        app.process.send_signal(signal.SIGCONT)
        app.wait("the button to leave the screen", lambda: app.box(choice)[1] > top + 80)
        popover = app.wait("the list", lambda: set(app.windows("")) - {app.window}).pop()
        _, y, _, down = geometry(popover)
        self.assertTrue(0 < y + down // 2 < height)

    def test_windows_have_the_class_that_the_launcher_names(self):
        launcher = (SOURCE / f"resources/desktop/{APP_ID}.desktop.in").read_text()
        self.assertIn(f"\nStartupWMClass={APP_ID}\n", launcher)
        app = self.start()
        app.key("F1")
        app.wait("the manual", lambda: len(app.windows("")) == 2)
        for window in app.windows(""):
            self.assertIn(f'"{APP_ID}"', output("xprop", "-id", window, "WM_CLASS"))

    @unittest.skipUnless("VG_TEST_FULL" in os.environ, "needs Weston, which --full installs")
    def test_windows_have_the_applications_id_on_wayland(self):
        self.serve("weston", "--backend=headless-backend.so", "--socket=wayland-test",
                   "--no-config", "--shell=kiosk-shell.so")
        wait_for("Weston", Path(os.environ["XDG_RUNTIME_DIR"], "wayland-test").exists)
        app = Program(self.folder, [str(self.game("bare", BARE))],
                      {**os.environ, "HOME": str(self.folder), "GDK_BACKEND": "wayland",
                       "WAYLAND_DISPLAY": "wayland-test", "WAYLAND_DEBUG": "client"})
        self.addCleanup(self.stop, app)

        def ids():
            return dict(re.findall(r'xdg_toplevel.(\d+)\.set_app_id\("(.*)"\)', app.output()))

        app.wait("the window", lambda: ids() and app.enabled("reload"))
        for count, action in enumerate(("help", "shortcuts", "export", "new"), 2):
            app.action(action)
            app.wait(f"the window of {action}", lambda: len(ids()) == count)
        self.assertEqual(set(ids().values()), {APP_ID})

    def test_presentation_shortcuts_and_names(self):
        app = self.start()
        self.assertEqual(paper(app), (255, 255, 255))
        nameless = [w.getRoleName() for w in walk(app.root())
                    if role_of(w) in CONTROLS and (not w.name or w.name.startswith("Gtk"))
                    and role_of(w.parent) != pyatspi.ROLE_COMBO_BOX]
        self.assertEqual(nameless, [])

        app.click_node(14, 11)
        heading = app.find("Node (14, 11)", within=app.inspector())
        height = app.box(heading)[3]
        app.key("F5", "F9")
        app.wait("large type", lambda: app.box(heading)[3] > 1.25 * height)
        app.key("Escape")
        app.wait("the usual type", lambda: app.box(heading)[3] == height)

        app.key("ctrl+question")
        app.focus("^Keyboard Shortcuts$")
        texts = app.texts()
        self.assertEqual(texts[texts.index("Save") + 1], "Ctrl+S")
