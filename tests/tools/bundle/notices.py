"""Tracing every shipped file to its component, and finding that component's licence texts.

Texts come from the wheel, conda package or Debian package that installed the file. The folder
`licenses` beside this module holds those that their owners do not install.
"""

import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from fnmatch import fnmatch
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

import PySide6
from PySide6 import QtCore

from .contents import QT_LIBRARIES, qt_library, system_library_licence

_ROOT = Path(__file__).parents[3]
_STORED = Path(__file__).parent / "licenses"
_LICENCE_FILE = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_VISUAL_CPP_FILE = re.compile(r"(vcruntime|msvcp|concrt|vcomp)140.*\.dll", re.IGNORECASE)
_PROJECT_NAMES = {"openjp2": "openjpeg", "scipy_openblas64_": "openblas"}
"""The project behind each library whose file is not named after it."""


class MissingNotice(Exception):
    """A file would be shipped without its licence."""


class Component(NamedTuple):
    """A piece of software in the folder, such as Qt or NumPy, with its licence texts."""

    name: str
    version: str
    licence: str
    source: str
    """Where the source code can be had."""
    texts: tuple[Path, ...]


def components_of(files: Iterable[Path]) -> list[Component]:
    """Return the components that the files belong to. Raise MissingNotice if one has no text."""
    components = {_pourjump(), _typeface(), _python()}
    unknown = []
    for file in files:
        component = _component_of(file)
        # SQLite is in the public domain, with a "blessing" in place of a licence.
        if component and (component.texts or component.licence == "blessing"):
            components.add(component)
        else:
            unknown.append(str(file))
    if unknown:
        raise MissingNotice("No licence text is known for:\n" + "\n".join(unknown))
    return sorted(components, key=lambda component: component.name.lower())


def _component_of(file: Path) -> Component | None:
    """Return the component that the file belongs to, or None if no notice is known to cover it."""
    file = file.resolve()
    if file.is_relative_to(_ROOT.resolve() / "build"):  # our source, as the build copied it
        return _pourjump()
    if _VISUAL_CPP_FILE.fullmatch(file.name):
        return _visual_cpp_runtime()
    if wheel := _wheel_files().get(file):
        if wheel.lower().startswith(("pyside6", "shiboken6")):
            return _qt_component(file)
        if wheel.startswith("pyinstaller"):
            return _bootloader()
        # A wheel keeps other projects' libraries in a folder such as numpy.libs.
        if file.parent.suffix == ".libs" and not is_named_in(file, _wheel(wheel).texts):
            return None
        return _wheel(wheel)
    if package := _conda_files().get(file):
        return package
    if _is_part_of_python(file):
        return _python()
    return _debian_package(file)


@cache
def _pourjump() -> Component:
    version = metadata.version("pourjump")
    return Component("Pour & Jump", version, "MIT", "its repository", (_ROOT / "LICENSE",))


def _typeface() -> Component:
    text = _ROOT / "resources" / "fonts" / "LICENSE.txt"
    return Component("Inter", "3.019", "OFL-1.1", "https://github.com/rsms/inter", (text,))


@cache
def _bootloader() -> Component:
    """Return PyInstaller, whose bootloader and start-up hooks are part of both programs."""
    licence = "GPL-2.0-or-later WITH Bootloader-exception, and Apache-2.0 for its hooks"
    return _wheel("pyinstaller")._replace(licence=licence)


def _visual_cpp_runtime() -> Component:
    text = _STORED / "Visual-C++-runtime.txt"
    return Component("Visual C++ runtime", "14", "Microsoft's terms", "not published", (text,))


@cache
def _python() -> Component:
    places = (
        Path(sys.base_prefix, "LICENSE_PYTHON.txt"),  # conda on Windows
        Path(sys.base_prefix, "LICENSE.txt"),
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
    )
    text = next((place for place in places if place.is_file()), None)
    if text is None:
        raise MissingNotice(f"The Python in {sys.base_prefix} has no LICENSE.txt.")
    version = platform.python_version()
    source = f"https://www.python.org/ftp/python/{version}/"
    texts = (text, _STORED / "Python-third-party.txt")
    return Component("Python", version, "PSF-2.0", source, texts)


def _is_part_of_python(file: Path) -> bool:
    if "site-packages" in file.parts:
        return False
    if file.name.startswith("libpython"):
        return True
    # On Linux the prefix may be /usr, which holds far more than Python.
    home = sysconfig.get_path("stdlib") if sys.platform == "linux" else sys.base_prefix
    return file.is_relative_to(Path(home).resolve())


def _qt_component(file: Path) -> Component | None:
    """Return the component of a file in PySide6's wheels.

    Those wheels do not include the LGPL or Qt's third-party notices, so we use our stored texts.
    """
    lgpl = (_STORED / "LGPL-3.0.txt", _STORED / "GPL-3.0.txt")
    if fnmatch(file.name, "libicu*.so.73"):
        source = "https://github.com/unicode-org/icu"
        return Component("ICU", "73", "Unicode-DFS-2016", source, (_STORED / "ICU.txt",))
    if qt_library(file) in QT_LIBRARIES or file.suffix == ".qm" or _is_qt_plugin(file):
        source = "https://code.qt.io/cgit/qt/ (qtbase, qtsvg, qtwayland and qttranslations)"
        texts = (*lgpl, _STORED / "Qt-third-party.txt")
        return Component("Qt", QtCore.qVersion(), "LGPL-3.0-only", source, texts)
    if file.suffix in (".py", ".pyd") or ".abi3." in file.name:
        source = "https://code.qt.io/cgit/pyside/pyside-setup.git/"
        return Component(
            "PySide6 and Shiboken6", PySide6.__version__, "LGPL-3.0-only", source, lgpl
        )
    return None


def _is_qt_plugin(file: Path) -> bool:
    return file.parent.parent.name == "plugins"


@cache
def _wheel_files() -> dict[Path, str]:
    """Return the name of the wheel that installed each file."""
    names = {}
    for wheel in metadata.distributions():
        folder = Path(str(wheel.locate_file(""))).resolve()
        names.update(dict.fromkeys((folder / file for file in wheel.files or []), wheel.name))
    return names


@cache
def _wheel(name: str) -> Component:
    """Return a wheel's component, with every licence text that the wheel installed."""
    wheel = metadata.distribution(name)
    texts = [
        Path(file.locate())
        for file in wheel.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.search(str(file))
    ]
    if name == "numpy" and sys.platform != "win32":
        texts.append(_STORED / "LGPL-2.1.txt")  # NumPy names it for libquadmath, without its text.
    licence = wheel.metadata.get("License-Expression") or wheel.metadata.get("License", "")
    source = f"https://pypi.org/project/{name}/{wheel.version}/#files"
    return Component(name, wheel.version, licence, source, tuple(texts))


def is_named_in(library: Path, texts: Iterable[Path]) -> bool:
    """Return whether a wheel's texts name one of its libraries, such as libtiff-20b7e810.so.6."""
    name = re.split("[-.]", library.name.lower().removeprefix("lib"))[0]
    project = _PROJECT_NAMES.get(name, name)
    return any(project.encode() in text.read_bytes().lower() for text in texts)


@cache
def _conda_files() -> dict[Path, Component]:
    """Return the conda package that installed each file, if this Python came from conda."""
    prefix = Path(sys.base_prefix).resolve()
    components = {}
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_bytes())
        if package["name"] != "python":
            files = (prefix / file for file in package["files"])
            components.update(dict.fromkeys(files, _conda_package(package)))
    return components


def _conda_package(package: dict[str, Any]) -> Component:
    folder = Path(package["extracted_package_dir"], "info", "licenses")
    texts = tuple(sorted(path for path in folder.rglob("*") if path.is_file()))
    source = f"named by the recipe in {package['url']}"
    return Component(package["name"], package["version"], package["license"], source, texts)


def _debian_package(file: Path) -> Component | None:
    """Return the Debian package that installed a system library, or None if there is none."""
    licence = system_library_licence(file)
    if licence is None or not shutil.which("dpkg-query"):
        return None
    # The package may list the file under /lib, which is a link to /usr/lib.
    pattern = "*" + str(file).removeprefix("/usr")
    owner, _, _path = _dpkg_query("--search", pattern).partition(": ")
    if not owner:
        return None
    fields = "${Package} ${Version} ${source:Package}"
    name, version, source_name = _dpkg_query("--show", f"--showformat={fields}", owner).split()
    notice = Path("/usr/share/doc", name, "copyright")
    if not notice.is_file():
        return None
    # Debian's notices refer to the longer licences instead of repeating them.
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text("utf-8"))
    texts = (notice, *map(Path, sorted(set(cited))))
    system = platform.freedesktop_os_release()["PRETTY_NAME"]
    source = f"apt-get source {source_name}, on {system}"
    return Component(name, version, licence, source, texts)


def _dpkg_query(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True).stdout
