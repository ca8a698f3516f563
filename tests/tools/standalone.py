"""Builds dist/pourjump, a folder that runs without Python.

Run: uv run --group standalone python tests/tools/standalone.py
"""

import os
import shutil
from pathlib import Path

import PyInstaller.__main__

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "standalone"
ENTRY = """
import os
from pourjump.gui.launch import main

# Programs run by Check My Program must load the system's libraries, not the bundled ones.
os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
raise SystemExit(main())
"""


def main() -> None:
    # PyInstaller cannot follow the package-dir mapping, and git's links are files on Windows.
    source = BUILD / "source"
    shutil.rmtree(source, ignore_errors=True)
    for part in ("core", "gui", "resources"):
        ignore = shutil.ignore_patterns("__pycache__", "*.ts")
        shutil.copytree(
            ROOT / part, source / "pourjump" / part, ignore=ignore, copy_function=shutil.copy
        )
    (source / "pourjump" / "__init__.py").touch()
    (source / "start.py").write_text(ENTRY)
    options = {
        "--name": "pourjump",
        "--paths": source,
        "--add-data": f"{source / 'pourjump' / 'resources'}{os.pathsep}pourjump/resources",
        "--distpath": ROOT / "dist",
        "--workpath": BUILD,
        "--specpath": BUILD,
    }
    flags = [f"{name}={value}" for name, value in options.items()]
    PyInstaller.__main__.run(["--noconfirm", "--windowed", *flags, str(source / "start.py")])


if __name__ == "__main__":
    main()
