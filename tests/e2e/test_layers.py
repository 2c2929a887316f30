"""Holds the includes in src/ to the table of layers in docs/architecture.md."""

import re
from functools import cache
from graphlib import TopologicalSorter

from program import ROOT

SOURCE = ROOT / "src"
LIBRARIES = {
    "curl/": "libcurl",
    "jansson": "jansson",
    "sqlite3": "SQLite",
    "archive": "libarchive",
    "zlib": "zlib",
    "unicode/": "ICU",
    "ini.h": "inih",
    "yaml.h": "libyaml",
    "md4c": "md4c",
    "libical/": "libical",
    "cairo": "cairo",
    "pango/": "pango",
    "fontconfig/": "pango",
    "hb": "pango",
    "qpdf/": "libqpdf",
    "hpdf": "libharu",
    "png.h": "libpng",
    "lcms2": "lcms2",
    "gmime/": "GMime",
}


def read_layers():
    """Returns what each folder may use, in the table's order."""
    rows = re.findall(r"^\| `([\w/]+)/` \|.*\|(.*)\|$", (ROOT / "docs" / "architecture.md").read_text(), re.M)
    folders = [folder for folder, _ in rows]

    def expand(name):
        return [folder for folder in folders if folder.startswith(f"{name}/")] or [name]

    return {folder: {one for name in re.findall(r"[\w/]+", uses) for one in expand(name)} for folder, uses in rows}


LAYERS = read_layers()


@cache
def layer_of(path):
    inner = path.resolve().relative_to(SOURCE).as_posix()
    (layer,) = (folder for folder in LAYERS if inner.startswith(f"{folder}/"))
    return layer


def includes_of(path):
    """Yields the path of each of our headers that it includes, and the name of each library's."""
    for header in re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M):
        yield from (folder / header for folder in (SOURCE, path.parent) if (folder / header).is_file())
        yield from (name for prefix, name in LIBRARIES.items() if header.startswith(prefix))


def test_each_folder_uses_only_what_the_table_allows():
    assert set(LAYERS) == {layer_of(path) for path in SOURCE.rglob("*.[ch]")}
    for path in SOURCE.rglob("*.[ch]"):
        uses = {used if isinstance(used, str) else layer_of(used) for used in includes_of(path)}
        assert uses - LAYERS[layer_of(path)] - {layer_of(path)} == set(), path


def test_dependencies_point_one_way():
    for position, uses in enumerate(LAYERS.values()):
        assert not uses & set(list(LAYERS)[position:])


def test_no_module_leads_back_to_itself():
    modules = TopologicalSorter()
    for path in SOURCE.rglob("*.[ch]"):
        used = {header.with_suffix("") for header in includes_of(path) if not isinstance(header, str)}
        modules.add(path.with_suffix(""), *used - {path.with_suffix("")})
    order = list(modules.static_order())
    assert order.index(SOURCE / "model" / "pull") < order.index(SOURCE / "store" / "save")


def test_only_the_command_line_prints_or_exits():
    call = re.compile(r"\b(printf|puts|perror|g_print|g_printerr|exit)\(|\bstderr\b")
    offenders = {path.relative_to(SOURCE).parts[0] for path in SOURCE.rglob("*.c") if call.search(path.read_text())}
    assert offenders == {"cli"}
