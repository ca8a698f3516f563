"""Build dist/pourjump, a folder that runs without Python. See docs/standalone.md.

Run: uv run --group standalone python tests/tools/standalone.py

This script prepares PyInstaller's input, and PyInstaller then runs bundle/pourjump.spec.
"""

import shutil
import subprocess
from pathlib import Path

import PyInstaller.__main__
from PIL import ImageQt
from PySide6.QtGui import QImageReader

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "standalone"
SOURCE = BUILD / "source"
FOLDER = ROOT / "dist" / "pourjump"
ENTRY_MODULES = {"start_window.py": "pourjump.gui.launch", "start_cli.py": "pourjump.core.cli"}
ENTRY_SCRIPT = """\
import site

from {module} import main

site.setquit()  # PyInstaller's Python has no exit(), which a user's problem file may call.
raise SystemExit(main())
"""


def copy_source() -> None:
    """Lay the package out under SOURCE, together with a script that starts each program."""
    # pyproject.toml maps these folders into the package `pourjump`. PyInstaller cannot follow
    # that mapping, so it gets a copy with the package's real layout.
    shutil.rmtree(SOURCE, ignore_errors=True)
    for part in ("core", "gui", "resources"):
        ignore = shutil.ignore_patterns("__pycache__", "*.ts")
        shutil.copytree(
            ROOT / part, SOURCE / "pourjump" / part, ignore=ignore, copy_function=shutil.copy
        )
    (SOURCE / "pourjump" / "__init__.py").touch()
    for script, module in ENTRY_MODULES.items():
        (SOURCE / script).write_text(ENTRY_SCRIPT.format(module=module))


def write_windows_icon() -> None:
    picture = QImageReader(str(ROOT / "resources" / "icons" / "app.svg")).read()
    ImageQt.fromqimage(picture).save(SOURCE / "pourjump.ico")


def try_programs() -> None:
    """Solve one puzzle with each program, so that a folder that cannot start fails the build."""
    puzzle = ROOT / "resources" / "puzzles" / "eight-five-three.json"
    for command in (
        [FOLDER / "pourjump-cli", "cola", "8", "5", "3"],
        [FOLDER / "pourjump", puzzle, "--export", BUILD / "trial.gif"],
    ):
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def main() -> None:
    copy_source()
    write_windows_icon()
    spec = Path(__file__).parent / "bundle" / "pourjump.spec"
    PyInstaller.__main__.run(
        ["--noconfirm", "--clean", f"--distpath={FOLDER.parent}", f"--workpath={BUILD}", str(spec)]
    )
    try_programs()
    files = [path for path in FOLDER.rglob("*") if path.is_file() and not path.is_symlink()]
    size = sum(file.stat().st_size for file in files)
    print(f"Built {FOLDER}: {size / 1e6:.0f} MB.")


if __name__ == "__main__":
    main()
