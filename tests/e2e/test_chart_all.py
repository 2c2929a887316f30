"""`chart all`, and the flags for a chart's theme and size."""

import json
import os
import struct

import pytest

QUICK = ["--scale", "1", "--offline"]


def read(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def size(path):
    return struct.unpack(">II", path.read_bytes()[16:24])


@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
def test_every_chart_has_the_same_bytes_on_any_day(sample, extension):
    names = [line.split()[0] for line in sample.ok("chart", "--list", "--offline").stdout.splitlines()]
    for folder, day in (("a/b/", "1000000000"), ("c", "2000000000")):
        sample.ok("chart", "all", "-o", folder, "--format", extension, *QUICK, env={"SOURCE_DATE_EPOCH": day})
    files = read(sample.cwd / "a/b")
    assert files == read(sample.cwd / "c")
    assert list(json.loads(files.pop("alt-texts.json"))) == names
    assert set(files) == {f"{name}{theme}.{extension}" for name in names for theme in ("", "-dark")}
    assert len(set(files.values())) == len(files)


def test_only_what_changed_is_written(sample):
    command = ["chart", "all", "-o", "c/", "--theme", "light", *QUICK]
    folder = sample.cwd / "c"
    sample.ok(*command)
    (folder / "mine.txt").write_text("mine")
    before = read(folder)
    (folder / "labels.png").write_text("stale")
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    sample.ok(*command)
    assert [path.name for path in folder.iterdir() if path.stat().st_mtime] == ["labels.png"]
    assert read(folder) == before


def test_theme_and_size_apply_to_one_chart_and_to_all(sample):
    flags = ["--theme", " Dark", "--width", "600px", "--height", "400", "--scale", "1.5", "--offline"]
    sample.ok("chart", "all", *flags)
    sample.ok("chart", "labels", "-o", "one.png", *flags)
    (folder,) = sample.cwd.glob("widgets-*-charts")
    assert {(path.name[-9:], size(path)) for path in folder.glob("*.png")} == {("-dark.png", (900, 600))}
    assert (folder / "labels-dark.png").read_bytes() == (sample.cwd / "one.png").read_bytes()


@pytest.mark.parametrize(
    "status, args, cause",
    [
        (2, ["all", "-o", "all.png"], "need a folder"),
        (2, ["all", "-o", "-"], "need a folder"),
        (2, ["all", "-o", "c/", "--format", "gif"], "png, svg"),
        (1, ["all", "-o", "pulltally.ini/c/"], "Not a directory"),
        (1, ["all", "-o", "c/", "--release", "v99"], "v99"),
        (2, ["all", "--theme", "sepia"], "light, dark or both"),
        (2, ["labels", "--theme", "both"], "one theme"),
        (2, ["all", "--width", "12"], "from 360 to 2400"),
        (2, ["all", "--height", "400.5"], "whole number"),
        (2, ["all", "--scale", "nan"], "from 1 to 4"),
        (2, ["all", "--scale", "1,5"], "such as 1.5"),
    ],
)
def test_a_mistake_is_named_and_leaves_nothing(sample, status, args, cause):
    assert cause in sample.fails(status, "chart", *args, "--offline")
