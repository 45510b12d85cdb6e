"""The window follows the desktop, and can be used without a mouse or without sight."""

import pyatspi
from gi.repository import Gio, GLib

from harness import WindowTest, role_of, walk, xdotool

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


def size(app):
    lines = xdotool("getwindowgeometry", "--shell", app.window).split()
    geometry = dict(line.split("=") for line in lines)
    return int(geometry["WIDTH"]), int(geometry["HEIGHT"])


def paper(app):
    return app.pixel(app.node(-3, -3))


class Desktop(WindowTest):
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
        self.assertEqual(size(self.start()), (1024, 700))

    def test_the_canvas_follows_the_desktop(self):
        portal = Portal({"color-scheme": GLib.Variant("u", 1)})
        self.addCleanup(portal.close)
        app = self.start()
        app.wait("dark paper", lambda: 0 < max(paper(app)) < 64)
        portal.change("contrast", 1)
        app.wait("black paper", lambda: paper(app) == (0, 0, 0))
        app.action("style", GLib.Variant("s", "light"))
        app.wait("white paper", lambda: paper(app) == (255, 255, 255))

    def test_presentation_shortcuts_and_names(self):
        app = self.start()
        self.assertEqual(paper(app), (255, 255, 255))
        nameless = [w.getRoleName() for w in walk(app.root())
                    if role_of(w) in CONTROLS and (not w.name or w.name.startswith("Gtk"))
                    and role_of(w.parent) != pyatspi.ROLE_COMBO_BOX]
        self.assertEqual(nameless, [])

        app.click_node(14, 11)
        heading = app.find("Node x = 14, y = 11", within=app.inspector())
        height = app.box(heading)[3]
        app.key("F5")
        app.wait("large type", lambda: app.box(heading)[3] > 1.25 * height)
        app.key("Escape")
        app.wait("the usual type", lambda: app.box(heading)[3] == height)

        app.key("ctrl+question")
        app.focus("^Keyboard Shortcuts$")
        texts = app.texts()
        self.assertEqual(texts[texts.index("Save") + 1], "Ctrl+S")
