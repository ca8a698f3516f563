import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from zipfile import ZipFile

ROOT = Path(__file__).parents[2]
PARTS = ("core", "gui", "resources")


def test_the_wheel_is_whole_and_runs_by_itself(tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    for part in PARTS:
        shutil.copytree(
            ROOT / part,
            source / part,
            ignore=shutil.ignore_patterns("__pycache__", "*.ts"),
            copy_function=shutil.copy,
        )
    expected = {
        f"pourjump/{p.relative_to(source).as_posix()}" for p in source.rglob("*") if p.is_file()
    }
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    if sys.platform == "win32":  # Wine lacks CopyFile2, which shutil can do without
        build = f"import _winapi; vars(_winapi).pop('CopyFile2', None); {build}"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == expected
        wheel.extractall(site)

    # With -S the editable install is out of sight, so only the wheel's files can be found.
    code = (
        f"import sys; sys.path += [{str(site)!r}, {sysconfig.get_path('purelib')!r}];"
        "from pourjump.gui.launch import main; sys.exit(main(sys.argv[1:]))"
    )
    puzzle = next(site.rglob("*leapfrog.json"))
    subprocess.run(
        [sys.executable, "-S", "-c", code, puzzle, "--export", "a.png"], cwd=tmp_path, check=True
    )
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
