#!/usr/bin/env python3
"""Compiles the manual into a resource: every page and picture that is in its folder."""

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

PREFIX = "/org/vectogram/Vectogram/manual"


def main(compiler: str, folder: Path, output: Path, depfile: Path) -> None:
    entries = sorted(folder.rglob("*"))
    files = [path for path in entries if path.suffix in (".md", ".png", ".svg")]
    listing = "".join(f"<file>{escape(str(path.relative_to(folder)))}</file>" for path in files)

    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".xml") as description:
        description.write(
            f'<gresources><gresource prefix="{PREFIX}">{listing}</gresource></gresources>')
        description.flush()
        subprocess.run([compiler, "--generate-source", "--internal", "--c-name=vg_manual",
                        f"--sourcedir={folder}", f"--target={output}", description.name],
                       check=True)

    # The folders are listed too, so that a new file is noticed.
    needs = [folder, *filter(Path.is_dir, entries), *files]
    escaped = " ".join(str(path).replace(" ", "\\ ") for path in needs)
    depfile.write_text(f"{output}: {escaped}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1], *map(Path, sys.argv[2:]))
