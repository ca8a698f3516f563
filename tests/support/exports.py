"""Exporting with no display, and reading what was written."""

import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

COMMAND = Path(sys.executable).with_name("pourjump")


def launch(tmp_path, *arguments, **variables):
    headless = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "QT_" not in k}
    environment = headless | {"XDG_CONFIG_HOME": str(tmp_path / "config")} | variables
    return subprocess.run(
        [COMMAND, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
    )


def words_in(svg):
    return [text.text for text in ElementTree.parse(svg).iter("{http://www.w3.org/2000/svg}text")]
