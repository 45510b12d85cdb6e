"""The tests' desktop owes nothing to the desktop of whoever runs them."""

import os
import subprocess
from pathlib import Path

from gi.repository import Gio

from harness import WindowTest, xdotool

RUN = Path(__file__).resolve().parent / "run"
PORTAL = "[D-BUS Service]\nName=org.freedesktop.portal.Desktop\nExec=/bin/false\n"
DARK = "[Settings]\ngtk-application-prefer-dark-theme=true\n"


class Plain(WindowTest):
    def test_the_bus_can_start_only_the_accessibility_bus(self):
        (names,) = Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
            "ListActivatableNames", None, None, Gio.DBusCallFlags.NONE, -1, None).unpack()
        self.assertCountEqual(names, ["org.freedesktop.DBus", "org.a11y.Bus"])

    def test_the_window_is_english_light_and_unscaled(self):
        app = self.start()
        app.wait_text("448 states", app.status())
        self.assertEqual(app.pixel(app.node(-3, -3)), (255, 255, 255))
        self.assertIn("Geometry: 1360x880", xdotool("getwindowgeometry", app.window))


class Furnished(WindowTest):
    def put(self, name, text):
        (self.folder / name).parent.mkdir(parents=True)
        (self.folder / name).write_text(text)

    def test_services_settings_and_variables_stay_outside(self):
        self.put("share/dbus-1/services/org.freedesktop.portal.Desktop.service", PORTAL)
        self.put("config/gtk-4.0/settings.ini", DARK)
        share, config = f"{self.folder}/share", f"{self.folder}/config"
        desktop = {
            "XDG_DATA_DIRS": f"{share}:{os.environ.get('XDG_DATA_DIRS', '/usr/share')}",
            "XDG_DATA_HOME": share, "XDG_CONFIG_DIRS": config, "XDG_CONFIG_HOME": config,
            "XDG_CURRENT_DESKTOP": "KDE", "WAYLAND_DISPLAY": f"{self.folder}/wayland-0",
            "GDK_BACKEND": "wayland", "GDK_SCALE": "2", "GTK_THEME": "Default:dark",
            "GTK_USE_PORTAL": "1", "GTK_IM_MODULE": "ibus", "GTK_A11Y": "none", "LANGUAGE": "ru",
        }
        run = subprocess.run([RUN, "test_session.Plain"], env={**os.environ, **desktop},
                             stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.assertEqual(run.returncode, 0, run.stdout)
