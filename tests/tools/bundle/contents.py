"""Choosing which modules and libraries go into the standalone folder."""

import importlib.util
import pkgutil
import re
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePath

_TRANSLATIONS = Path(__file__).parents[3] / "resources" / "translations"

EXCLUDED_MODULES = [
    # Standard modules that need Tk, a terminal or a rare library, or that are Python's own tools.
    "tkinter", "_tkinter", "turtle", "turtledemo", "idlelib",
    "curses", "_curses", "_curses_panel", "readline", "_pyrepl", "nis",
    "test", "ensurepip", "venv", "lib2to3", "distutils", "antigravity", "pydoc_data",
    # Modules that our libraries import only for features that we do not use.
    "setuptools", "pytest", "hypothesis", "typing_extensions", "PySide6.QtNetwork",
    # Parts of Pillow that are not needed to write a GIF.
    "PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk",
]  # fmt: skip

QT_LIBRARIES = ("Core", "Gui", "Widgets", "Svg", "PrintSupport", "DBus", "XcbQpa", "WaylandClient")
"""The Qt libraries that we load. The last three are for the plugins on Linux.

When you add one, add the notices of its third-party code to licenses/Qt-third-party.txt.
"""

_QT_PLUGINS = {
    # Drawing on X11, on Windows, on macOS and with no display.
    "qxcb", "qwindows", "qcocoa", "qoffscreen",
    # Drawing on Wayland, where a program draws its own title bar.
    "qwayland", "xdg-shell", "adwaita", "bradient",
    # Typing Chinese and accented letters on Linux.
    "ibusplatforminputcontextplugin", "composeplatforminputcontextplugin",
    # The Linux desktop's own file dialogs.
    "qgtk3", "qxdgdesktopportal",
    # Our SVG icons, and printing.
    "qsvg", "qsvgicon", "cupsprintersupport",
}  # fmt: skip

_LINUX_LIBRARIES = {
    "libpython*": "PSF-2.0",
    "libbz2.*": "bzip2-1.0.6",
    "libffi.*": "MIT",
    "libmpdec.*": "BSD-2-Clause",
    "libxcb-cursor.*": "X11",
    "libxcb-icccm.*": "X11",
    "libxcb-image.*": "X11",
    "libxcb-keysyms.*": "X11",
    "libxcb-render*": "X11",
    "libxcb-shape.*": "X11",
    "libxcb-util.*": "X11",
    "libxcb-xkb.*": "X11",
    "libxkbcommon*": "MIT",
}
"""The system's libraries that we ship, each with its main licence.

A desktop may lack these, or name them differently. The others must be the user's own: our copy of
GTK, GLib or libstdc++ would take the place of theirs, and break the themes, input methods and
graphics drivers that were built for a newer one.
"""

_UNUSED_ON_WINDOWS = ("opengl32sw.dll", "ucrtbase.dll", "api-ms-win-*.dll", "icu*.dll", "mscms.dll")
"""Qt's software OpenGL, and libraries that are part of Windows 10.

Those are the C runtime, ICU and colour management. A copy of ours would hide the system's own.
"""


def standard_modules() -> list[str]:
    """Return the modules of the standard library, since a user's problem file may import any."""
    modules = []
    for name in sorted(sys.stdlib_module_names - set(EXCLUDED_MODULES)):
        if spec := importlib.util.find_spec(name):
            modules.append(name)
            modules.extend(_submodules(name, spec.submodule_search_locations or []))
    return modules


def _submodules(package: str, folders: list[str]) -> Iterator[str]:
    """Yield every module within a package, without importing any of them."""
    for module in pkgutil.iter_modules(folders):
        if module.name not in ("test", "tests", "__main__"):
            name = f"{package}.{module.name}"
            yield name
            yield from _submodules(name, [str(Path(folder, module.name)) for folder in folders])


def is_shipped(name: str, source: str, kind: str) -> bool:
    """Return whether to keep a file that PyInstaller found.

    `name` is its path within the bundle, and `source` is the path that it is copied from.
    `kind` is PyInstaller's word for it, such as "BINARY" for a shared library.
    """
    if kind == "SYMLINK":  # The source of a link is the name of its target.
        return is_shipped(source, source, "BINARY")
    path = PurePath(name)
    if path.parts[0] == "PySide6" and "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS
    if path.parts[0] == "PySide6" and "translations" in path.parts:
        # Qt's own dialogs are translated only into the languages that we offer.
        return path.name in [f"qtbase_{ours.name}" for ours in _TRANSLATIONS.glob("*.qm")]
    if library := qt_library(path):
        return library in QT_LIBRARIES
    is_linux_system_library = kind == "BINARY" and source.startswith(("/lib", "/usr/lib"))
    if is_linux_system_library:
        return system_library_licence(path) is not None
    return not any(fnmatch(path.name, pattern) for pattern in _UNUSED_ON_WINDOWS)


def system_library_licence(path: PurePath) -> str | None:
    """Return the licence of one of the system's libraries, or None if we do not ship it."""
    for pattern, licence in _LINUX_LIBRARIES.items():
        if fnmatch(path.name, pattern):
            return licence
    return None


def qt_library(path: PurePath) -> str | None:
    """Return "Core" for libQt6Core.so.6, Qt6Core.dll or a file of QtCore.framework, and so on."""
    match = re.search(r"Qt6(\w+)\.(?:so|dll)|Qt(\w+)\.framework", str(path))
    if match is None:
        return None
    return match[1] or match[2]
