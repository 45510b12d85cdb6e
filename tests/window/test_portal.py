"""The names that file dialogs give, and what the window asks of the desktop's portal."""

import os
import threading

from gi.repository import Gio, GLib

from harness import in_full_run
from test_typing import COLUMNS, EXPORT, QUESTION, Race


class Endings(Race):
    def save_as(self, name):
        self.app.key("ctrl+shift+s")
        self.app.choose_file("^Save Game", self.folder / name)

    def test_a_game_gets_its_ending(self):
        app = self.open()
        for typed, name in [("fresh", "fresh.vgame"), ("v1.2", "v1.2.vgame"),
                            ("dot.", "dot.vgame"), ("LOUD.VGAME", "LOUD.VGAME")]:
            self.save_as(typed)
            app.wait_text(f"Saved “{name}”")
            self.assertEqual(list(self.folder.glob(f"{typed}*")), [self.folder / name])

        kept = self.game("kept", "precious")
        self.game("kept2", "stops the chooser from completing the name")
        self.save_as("kept")
        self.dismiss("^“kept.vgame” already exists")
        self.assertEqual(kept.read_text(), "precious")
        self.save_as("kept")
        app.answer("already exists", "Overwrite")
        self.wait_file(kept, "<lattice")

    @in_full_run
    def test_a_figure_and_a_table_get_theirs(self):
        app = self.open()
        for typed, name, start in [("fresh", "fresh.svg", b"<?xml"), ("a.pdf", "a.pdf", b"%PDF"),
                                   ("fig.2", "fig.2.pdf", b"%PDF")]:
            app.key("ctrl+e")
            app.focus(EXPORT)
            app.wait_text(" × ")
            app.key("alt+e")
            app.choose_file("^Save Figure", self.folder / typed)
            app.wait_closed(EXPORT)
            self.assertTrue((self.folder / name).read_bytes().startswith(start))
        app.action("export-table", GLib.Variant("s", "values"))
        app.choose_file("^Save Table", self.folder / "table")
        self.wait_file(self.folder / "table.csv", self.command("solve", self.path))


class Portal:
    """Stands in for the desktop's portal, on the test's own session bus."""

    NAME, PATH = "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop"
    CHOOSE = "<arg type='s'/><arg type='s'/><arg type='a{sv}'/><arg type='o' direction='out'/>"
    VERSION = "<property name='version' type='u' access='read'/>"
    XML = f"""<node>
      <interface name='org.freedesktop.portal.Request'><method name='Close'/></interface>
      <interface name='org.freedesktop.portal.FileChooser'>{VERSION}
        <method name='OpenFile'>{CHOOSE}</method><method name='SaveFile'>{CHOOSE}</method>
      </interface>
      <interface name='org.freedesktop.portal.Inhibit'>{VERSION}
        <method name='Inhibit'>
          <arg type='s'/><arg type='u'/><arg type='a{{sv}}'/><arg type='o' direction='out'/>
        </method>
        <method name='CreateMonitor'>
          <arg type='s'/><arg type='a{{sv}}'/><arg type='o' direction='out'/>
        </method>
      </interface>
      <interface name='org.freedesktop.portal.Settings'>{VERSION}
        <method name='ReadAll'><arg type='as'/><arg type='a{{sa{{sv}}}}' direction='out'/></method>
      </interface>
    </node>"""

    def __init__(self):
        self.version = 3
        self.grant = None  # the path that a file dialog answers with
        self.dialogs = []  # the options of each
        self.inhibitors = {}  # the flags of each request that stands
        self.request, *self.interfaces = Gio.DBusNodeInfo.new_for_xml(self.XML).interfaces
        # GTK waits for some answers, while the test waits for GTK: they need a thread of their own.
        self.loop = GLib.MainLoop(GLib.MainContext())
        self.bus = Gio.DBusConnection.new_for_address_sync(
            os.environ["DBUS_SESSION_BUS_ADDRESS"],
            Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT
            | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION)
        self.loop.get_context().push_thread_default()
        for interface in self.interfaces:
            self.bus.register_object(self.PATH, interface, self.answer,
                                     lambda *_: GLib.Variant("u", self.version))
        self.loop.get_context().pop_thread_default()
        self.bus.call_sync("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                           "RequestName", GLib.Variant("(su)", (self.NAME, 0)), None, 0, -1)
        self.serial = 0
        threading.Thread(target=self.serve, daemon=True).start()

    def serve(self):
        self.loop.get_context().push_thread_default()
        self.loop.run()

    def answer(self, bus, sender, path, interface, method, arguments, call):
        if method == "ReadAll":
            return call.return_value(GLib.Variant("(a{sa{sv}})", ({},)))
        if method == "Close":
            self.inhibitors.pop(path, None)
            return call.return_value(None)
        self.serial += 1
        options = arguments[-1]
        token = options.get("handle_token", f"t{self.serial}")
        handle = f"{self.PATH}/request/{sender[1:].replace('.', '_')}/{token}"
        if method == "Inhibit":
            bus.register_object(handle, self.request, self.answer)
            self.inhibitors[handle] = arguments[1]
        call.return_value(GLib.Variant("(o)", (handle,)))
        if method.endswith("File"):
            uris = {"uris": GLib.Variant("as", [self.grant.as_uri()])}
            bus.emit_signal(sender, handle, self.request.name, "Response",
                            GLib.Variant("(ua{sv})", (0, uris)))
            self.dialogs.append(options)

    def close(self):
        self.bus.close_sync()
        self.loop.quit()


class Sandbox(Race):
    LOGOUT, IDLE = 1, 8

    def setUp(self):
        super().setUp()
        self.portal = Portal()
        self.addCleanup(self.portal.close)
        self.documents = self.folder / "run/doc/1a2b3c"
        self.documents.mkdir(parents=True)
        self.open(path="run/doc/1a2b3c/race", GDK_DEBUG="gl-disable,portals",
                  XDG_RUNTIME_DIR=str(self.folder / "run"))

    def save_as(self, path):
        """Returns the folder that the dialog was asked to start in."""
        self.portal.grant = path
        self.app.key("ctrl+shift+s")
        self.app.wait_text(f"Saved “{path.name}”")
        return bytes(self.portal.dialogs[-1].get("current_folder", [])).rstrip(b"\0").decode()

    def wait_inhibited(self, *flags):
        self.app.wait(f"the inhibitors {flags}",
                      lambda: sorted(self.portal.inhibitors.values()) == list(flags))

    def test_a_granted_name_is_kept(self):
        self.save_as(self.documents / "fresh")
        self.assertCountEqual(os.listdir(self.documents), ["race.vgame", "fresh"])

    def test_no_dialog_starts_in_the_private_folder(self):
        self.assertEqual(self.save_as(self.documents / "one.vgame"), "")
        self.portal.version = 4
        self.assertEqual(self.save_as(self.folder / "two.vgame"), str(self.documents))
        self.portal.version = 3
        self.assertEqual(self.save_as(self.folder / "three.vgame"), str(self.folder))

    def test_unsaved_work_holds_off_logout(self):
        app = self.app
        self.assertEqual(self.portal.inhibitors, {})
        for undo in "Escape", "ctrl+s":
            self.fill("game", COLUMNS, "0..24")
            self.wait_inhibited(self.LOGOUT)
            app.key(undo)
            self.wait_inhibited()
        app.key("ctrl+z")
        self.wait_inhibited(self.LOGOUT)
        app.key("ctrl+shift+n")
        app.focus("^Battle")
        app.focus("Race")
        app.key("ctrl+w")
        app.answer(QUESTION, "Discard")
        self.wait_inhibited()

    def test_a_presentation_holds_off_the_screensaver(self):
        app = self.app
        app.key("F5")
        self.wait_inhibited(self.IDLE)
        app.key("Escape")
        self.wait_inhibited()
        app.key("ctrl+shift+n")
        app.focus("^Battle")
        app.key("F5")
        self.wait_inhibited(self.IDLE)
        app.key("ctrl+w")
        self.wait_inhibited()
