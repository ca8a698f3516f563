"""Writing the folder `licenses`: the texts of each component, and an index to them."""

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from .notices import Component

_INTRODUCTION = """\
The software in Pour & Jump

Each component is listed below, with the folder that holds its licence. Those texts also cover
the other people's code within a component, such as OpenBLAS in NumPy and HarfBuzz in Qt.

Qt, PySide6 and Shiboken6 are copyright (C) The Qt Company Ltd. and other contributors. They are
used, unchanged, under version 3 of the GNU Lesser General Public License. They are separate
libraries, in _internal/PySide6 and _internal/shiboken6. You may replace them with compatible
versions of your own, and reverse engineer the programs to debug such a change. The same goes
for libquadmath in _internal/numpy.libs, where there is one. Its source is part of GCC
(https://gcc.gnu.org), and its licence is version 2.1 of the LGPL.
"""


def write_licenses(folder: Path, components: Iterable[Component]) -> None:
    """Give each component a subfolder with its texts, and list them all in README.txt."""
    paragraphs = [_INTRODUCTION]
    for component in components:
        subfolder = re.sub(r"[^\w+]+", "-", component.name)
        _copy_texts(component.texts, folder / subfolder)
        paragraphs.append(
            f"{component.name} {component.version}\n"
            f"  Licence: {component.licence}\n"
            f"  Texts:   {subfolder if component.texts else 'none is required'}\n"
            f"  Source:  {component.source}\n"
        )
    (folder / "README.txt").write_text("\n".join(paragraphs), "utf-8")


def _copy_texts(texts: Sequence[Path], folder: Path) -> None:
    """Copy the texts into one folder.

    Where names clash, a part of the path is kept: fft/LICENSE and ma/LICENSE become fft-LICENSE
    and ma-LICENSE.
    """
    for text in texts:
        folders_with_this_name = [other.parent for other in texts if other.name == text.name]
        shared_folder = os.path.commonpath(folders_with_this_name)
        name = "-".join(text.relative_to(shared_folder).parts)
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(text, folder / name)
