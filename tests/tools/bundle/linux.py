"""Finishing the Linux folder: making it smaller, and adding a menu entry and a README."""

import platform
import re
import shutil
import subprocess
import textwrap
from pathlib import Path

_RESOURCES = Path(__file__).parents[3] / "resources"
_README = """\
Pour & Jump

  ./pourjump          opens the window
  ./pourjump-cli -h   lists the commands that need no window
  ./add-to-menu.sh    puts Pour & Jump in your menu of applications

Keep this folder whole. The licences of everything in it are in the folder "licenses".

It needs Linux on {machine} with glibc {glibc} or later; "ldd --version" shows yours. Chinese
needs a font, such as fonts-noto-cjk. The following libraries come from your system. A desktop
has them, and some serve only one feature, such as Wayland, printing or GNOME's file dialog.

{libraries}
"""


def finish(folder: Path) -> None:
    """Add the files that only Linux has. Stop the build if a needed Qt library was left out."""
    _strip_python(folder / "_internal")
    headers = _elf_headers(folder)
    libraries = _system_libraries(folder, headers)
    if missing := [name for name in libraries if name.startswith("libQt6")]:
        raise SystemExit(f"The folder needs {', '.join(missing)}: see QT_LIBRARIES in contents.py.")
    readme = _README.format(
        machine=platform.machine(),
        glibc=glibc_needed(headers),
        libraries=textwrap.fill(" ".join(libraries), width=96, break_on_hyphens=False),
    )
    (folder / "README.txt").write_text(readme, "utf-8")
    add_menu_files(folder)


def _strip_python(bundle: Path) -> None:
    """Remove Python's debugging symbols. The libraries from wheels are shipped unchanged."""
    if libraries := [*bundle.glob("libpython*"), *bundle.glob("python*/lib-dynload/*.so")]:
        subprocess.run(["strip", "--strip-debug", *libraries], check=True)


def add_menu_files(folder: Path) -> None:
    (folder / "desktop").mkdir()
    shutil.copy(_RESOURCES / "desktop" / "pourjump.desktop", folder / "desktop")
    shutil.copy(_RESOURCES / "icons" / "app.svg", folder / "desktop" / "pourjump.svg")
    shutil.copy(Path(__file__).parent / "add-to-menu.sh", folder)


def glibc_needed(headers: str) -> str:
    """Return the newest version of glibc that any of the headers asks for."""
    versions = set(re.findall(r"\bGLIBC_(\d[\d.]*)", headers))
    if "GLIBC_ABI_DT_RELR" in headers:  # This feature is asked for by name. It came with 2.36.
        versions.add("2.36")
    return max(versions, key=lambda version: [int(part) for part in version.split(".")])


def _elf_headers(folder: Path) -> str:
    """Return what objdump says of every program and library in the folder."""
    binaries = [path for path in folder.rglob("*") if path.is_file() and _is_elf(path)]
    return subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)


def _is_elf(path: Path) -> bool:
    """Return whether the file is in ELF, the format of Linux's programs and libraries."""
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _system_libraries(folder: Path, headers: str) -> list[str]:
    """Return the libraries that the headers ask for and the folder does not hold."""
    needed = set(re.findall(r"NEEDED +(\S+)", headers))
    return sorted(needed - {path.name for path in folder.rglob("*")})
