"""The rules of the standalone build.

A whole build takes too long for a test, so the build script itself tries the programs it made.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import PIL
import psutil
import pytest
from PySide6 import QtCore

from tools.bundle import contents, index, linux, notices

ROOT = Path(__file__).parents[2]
PYSIDE = Path(QtCore.__file__).parent


def test_every_qt_module_that_we_import_is_shipped():
    sources = "".join(path.read_text("utf-8") for path in ROOT.glob("gui/**/*.py"))
    modules = {word for word in sources.split() if word.startswith("PySide6.Qt")}
    assert "PySide6.QtSvg" in modules
    assert modules <= {f"PySide6.Qt{name}" for name in contents.QT_LIBRARIES}


@pytest.mark.parametrize(
    ("name", "source", "kind", "shipped"),
    [
        ("PySide6/Qt/lib/libQt6Svg.so.6", "wheel", "BINARY", True),
        ("PySide6/Qt6Network.dll", "wheel", "BINARY", False),
        ("icuuc.dll", "python", "BINARY", False),
        ("mscms.dll", "python", "BINARY", False),
        ("libQt6Network.so.6", "PySide6/Qt/lib/libQt6Network.so.6", "SYMLINK", False),
        ("PySide6/Qt/plugins/platformthemes/libqgtk3.so", "wheel", "BINARY", True),
        ("PySide6/plugins/imageformats/qtiff.dll", "wheel", "BINARY", False),
        ("PySide6/Qt/translations/qtbase_zh_CN.qm", "wheel", "DATA", True),
        ("PySide6/Qt/translations/qtbase_de.qm", "wheel", "DATA", False),
        ("libxcb-cursor.so.0", "/lib/x86_64-linux-gnu/libxcb-cursor.so.0", "BINARY", True),
        ("libgtk-3.so.0", "/lib/x86_64-linux-gnu/libgtk-3.so.0", "BINARY", False),
    ],
)
def test_which_files_are_shipped(name, source, kind, shipped):
    assert contents.is_shipped(name, source, kind) == shipped


def test_the_standard_library_is_shipped_with_its_submodules():
    modules = set(contents.standard_modules())
    assert {"fractions", "statistics", "concurrent.futures.thread"} <= modules
    assert not {"tkinter", "unittest.test", "unittest.__main__"} & modules


def test_each_component_gets_its_texts_and_an_entry_in_the_index(tmp_path):
    files = [Path(module.__file__) for module in (numpy, PIL, psutil, QtCore, shutil)]
    files.append(next(PYSIDE.rglob("qtbase_zh_CN.qm")))
    components = notices.components_of(files)
    index.write_licenses(tmp_path, components)

    names = {component.name for component in components}
    assert {"numpy", "pillow", "psutil", "PySide6 and Shiboken6", "Python", "Qt", "Inter"} <= names
    readme = (tmp_path / "README.txt").read_text("utf-8")
    assert all(f"\n{component.name} {component.version}\n" in readme for component in components)
    copies = sorted(path.read_bytes() for path in tmp_path.glob("*/*"))
    assert copies == sorted(path.read_bytes() for each in components for path in each.texts)
    assert "LESSER GENERAL PUBLIC" in (tmp_path / "Qt" / "LGPL-3.0.txt").read_text("utf-8")


def test_a_library_with_no_notice_stops_the_build(tmp_path):
    with pytest.raises(notices.MissingNotice, match="libunknown"):
        notices.components_of([tmp_path / "libunknown.so.1"])


def test_a_library_in_a_wheel_must_be_named_in_the_wheels_notice(tmp_path):
    notice = tmp_path / "LICENSE"
    notice.write_text("LIBTIFF ... OPENJPEG ...")
    assert notices.is_named_in(Path("libtiff-20b7e810.so.6.3.0"), [notice])
    assert notices.is_named_in(Path("libopenjp2-e530e1bf.so.2.5.4"), [notice])
    assert not notices.is_named_in(Path("libheif-0066295b.so.1"), [notice])


def test_a_part_of_qt_that_the_notices_do_not_cover_stops_the_build():
    library = next(PYSIDE.rglob("*Qt*Network*.so.6"), PYSIDE / "Qt6Network.dll")
    with pytest.raises(notices.MissingNotice, match="Network"):
        notices.components_of([library])


def test_the_glibc_needed_is_the_newest_that_any_file_asks_for():
    headers = "GLIBC_2.4 GLIBC_2.35 GLIBC_2.2.5 GLIBCXX_3.4.29 GLIBC_PRIVATE"
    assert linux.glibc_needed(headers) == "2.35"
    assert linux.glibc_needed(f"{headers} GLIBC_ABI_DT_RELR") == "2.36"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_the_menu_entry_starts_the_program_where_the_folder_is(tmp_path):
    folder = tmp_path / "week 1 & $5"
    folder.mkdir()
    linux.add_menu_files(folder)
    data = tmp_path / "data"
    environment = {**os.environ, "XDG_DATA_HOME": str(data)}
    subprocess.run([folder / "add-to-menu.sh"], env=environment, check=True)

    entry = (data / "applications" / "pourjump.desktop").read_text("utf-8").splitlines()
    commands = [line for line in entry if line.startswith("Exec=")]
    assert commands == [rf'Exec="{tmp_path}/week 1 & \\$5/pourjump" %f']
    assert (data / "icons/hicolor/scalable/apps/pourjump.svg").is_file()
