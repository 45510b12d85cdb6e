"""The window takes up what a user of the first release left behind."""

from harness import DATA, WindowTest, walk

RELEASE = DATA / "release-1"
THEIR_HOME = "file:///home/user"


def open_recent_menu(app):
    app.click("Recent games")
    return app.wait("the menu",
                    lambda: [w for w in walk(app.root()) if w.getRoleName() == "menu item"])


class FirstRelease(WindowTest):
    def put(self, source, folder, moved=False):
        """Copies a stored file into the home. If `moved`, the URIs in it lead there too."""
        data = source.read_bytes()
        if moved:
            data = data.replace(THEIR_HOME.encode(), self.folder.as_uri().encode())
        path = self.folder / folder / source.name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        return path

    def assert_view(self, app, selected):
        app.wait_text(selected, app.inspector())
        layers = ("values", "paths", "regions", "barrier", "vectograms")
        self.assertEqual([name for name in layers if app.state(f"layer-{name}")],
                         ["values", "paths", "regions"])

    def test_the_settings_are_honoured_and_kept(self):
        settings = self.put(RELEASE / "settings", ".config/vectogram")
        app = self.start()
        self.assertIsNone(app.search("Hide the examples"))
        self.assertEqual(len(open_recent_menu(app)), 1)
        app.key("Escape")

        game = self.put(RELEASE / "games/nim.vgame", ".")
        app.open(game)
        recent = f"recent-files=['{game.as_uri()}', '{THEIR_HOME}/saved.vgame']"
        app.wait("the longer list", lambda: recent in settings.read_text())

    def test_the_recent_game_opens_with_its_view(self):
        self.put(RELEASE / "settings", ".config/vectogram", moved=True)
        self.put(RELEASE / "saved.vgame", ".")
        app = self.start()
        open_recent_menu(app)
        app.key("Return")
        app.wait_text("796 states", app.status())
        self.assert_view(app, "Node (12, −10)")

    def test_the_draft_is_recovered_and_saved_to_its_file(self):
        saved = self.put(RELEASE / "saved.vgame", ".")
        drafts = ".local/state/vectogram/drafts"
        for source in (RELEASE / "drafts").iterdir():
            self.put(source, drafts, moved=True)
        app = self.start()
        app.answer("^Recover “Fire or rebuild”", "Recover")
        app.wait("the recovered game", lambda: app.title().startswith("•"))
        app.wait_text("794 states", app.status())
        self.assert_view(app, "Node (12, −8)")

        app.key("ctrl+s")
        app.wait("the save", lambda: not app.title().startswith("•"))
        (draft,) = (RELEASE / "drafts").glob("*.vgame")
        self.assertEqual(saved.read_text(), draft.read_text())
        app.key("ctrl+q")
        self.assertEqual(app.wait_exit(), 0)
        self.assertEqual(list((self.folder / drafts).iterdir()), [])
