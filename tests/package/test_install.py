"""What `meson install` gives is complete, and passes the desktop's validators."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

APP = "org.vectogram.Vectogram"
MIME_TYPE = "application/x-vectogram+xml"
SOURCE = Path(__file__).resolve().parents[2]


def needs(program):
    return unittest.skipUnless(shutil.which(program), f"needs {program}")


def run(*command, **environment):
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
                          env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", **environment})


class Install(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.root = Path(scratch.name)
        subprocess.run(["meson", "install", "--quiet", "--no-rebuild", "--destdir", cls.root,
                        "-C", Path(os.environ["G_TEST_BUILDDIR"]).parent], check=True)
        cls.program, = cls.root.glob("**/bin/vectogram")
        cls.share = cls.program.parents[1] / "share"
        cls.metainfo = cls.share / f"metainfo/{APP}.metainfo.xml"

    def assert_silent(self, *command):
        result = run(*command)
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_files(self):
        for name in (f"icons/hicolor/scalable/apps/{APP}.svg",
                     f"icons/hicolor/symbolic/apps/{APP}-symbolic.svg",
                     f"glib-2.0/schemas/{APP}.gschema.xml",
                     "locale/ru/LC_MESSAGES/vectogram.mo",
                     "doc/vectogram/README.md"):
            self.assertTrue((self.share / name).is_file(), name)

    def test_no_library_or_header(self):
        self.assertEqual({path.name for path in self.share.parent.iterdir()}, {"bin", "share"})

    @needs("rsvg-convert")
    def test_icons_render(self):
        for icon in self.share.glob("icons/**/*.svg"):
            self.assert_silent("rsvg-convert", "-o", self.root / "icon.png", icon)

    @needs("desktop-file-validate")
    def test_desktop_file(self):
        path = self.share / f"applications/{APP}.desktop"
        self.assert_silent("desktop-file-validate", path)
        for line in (f"MimeType={MIME_TYPE};", f"Icon={APP}", "Comment[ru]="):
            self.assertIn("\n" + line, path.read_text(encoding="utf-8"))

    @needs("appstreamcli")
    def test_appstream(self):
        # A local screenshot is checked below; the validator takes only one on the web.
        text = self.metainfo.read_text(encoding="utf-8")
        copy = self.root / self.metainfo.name
        copy.write_text(text.replace("file://", "https://example.org"), encoding="utf-8")
        result = run("appstreamcli", "validate", "--no-net", copy)
        self.assertEqual(result.returncode, 0, result.stdout)

    def test_screenshot(self):
        image = ElementTree.parse(self.metainfo).findtext("screenshots/screenshot/image")
        if not image.startswith("file:///"):
            self.skipTest("the screenshot is on the web")
        self.assertEqual((self.root / image[len("file:///"):]).read_bytes()[:4], b"\x89PNG")

    def test_release_is_this_version(self):
        version = ElementTree.parse(self.metainfo).find("releases/release").get("version")
        self.assertIn(version, run(self.program, "--version").stdout.split())

    @needs("update-mime-database")
    @needs("gio")
    def test_mime_type(self):
        self.assertEqual(run("update-mime-database", self.share / "mime").returncode, 0)
        result = run("gio", "info", "-a", "standard::content-type",
                     SOURCE / "tests/data/games/wythoff.vgame", XDG_DATA_HOME=str(self.share))
        self.assertIn(MIME_TYPE, result.stdout)

    @needs("groff")
    def test_man_page(self):
        self.assert_silent("groff", "-k", "-t", "-man", "-Tutf8", "-ww", "-z",
                           self.share / "man/man1/vectogram.1")

    def test_completion(self):
        script = """
            source "$0"
            function=$(complete -p vectogram | sed 's/.*-F \\([^ ]*\\).*/\\1/')
            COMP_WORDS=(vectogram so) COMP_CWORD=1 COMP_LINE='vectogram so' COMP_POINT=12
            $function "$1" so vectogram
            echo "${COMPREPLY[*]}"
        """
        result = run("bash", "-c", script, self.share / "bash-completion/completions/vectogram",
                     self.program)
        self.assertIn("solve", result.stdout.split())

    def test_completion_of_tokens(self):
        script = """
            source "$0"
            COMP_WORDS=(vectogram export "$2" --token '') COMP_CWORD=4
            _vectogram "$1" '' --token
            echo "${COMPREPLY[*]}"
        """
        result = run("bash", "-c", script, self.share / "bash-completion/completions/vectogram",
                     self.program, SOURCE / "tests/data/games/cat-and-mouse.vgame")
        self.assertEqual(result.stdout.split(), ["mouse", "cat"])


class Flatpak(unittest.TestCase):
    manifest = json.loads((SOURCE / f"flatpak/{APP}.json").read_text(encoding="utf-8"))
    # Flatpak provides XDG_STATE_HOME only from version 1.13 on.
    # Some versions do not mount a persistent path of more than one part, such as .local/state.
    for_drafts = {"--persist=.local", "--unset-env=XDG_STATE_HOME"}

    def test_asks_only_for_a_display(self):
        self.assertEqual(self.manifest["id"], APP)
        self.assertEqual(self.manifest["runtime"], "org.gnome.Platform")
        allowed = re.compile("--(socket=(wayland|fallback-x11)|share=ipc|device=dri)")
        arguments = set(self.manifest["finish-args"]) - self.for_drafts
        self.assertEqual([a for a in arguments if not allowed.fullmatch(a)], [])

    def test_keeps_drafts(self):
        self.assertLessEqual(self.for_drafts, set(self.manifest["finish-args"]))


if __name__ == "__main__":
    unittest.main()
