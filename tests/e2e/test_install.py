"""make install and make uninstall, the manual page, and the library as another program uses it."""

import re
import shlex
import subprocess

import pytest
from checkout import make
from program import ROOT, SAMPLES


def output_of(*args, **options):
    result = subprocess.run(args, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout


def list_files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module", name="prefix")
def prefix_fixture(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("install") / "with space"
    make("install", f"PREFIX={prefix}")
    return prefix


def test_destdir_is_staging_only_and_uninstall_spares_other_files(tmp_path):
    places = [f"DESTDIR={tmp_path}", "PREFIX=/opt/tools"]
    staged = tmp_path / "opt/tools"
    make("install", *places, umask=0o077)
    assert list_files(staged) >= {
        "bin/pulltally",
        "include/pulltally/pulltally.h",
        "lib/libpulltally.a",
        "share/man/man1/pulltally.1",
        "share/bash-completion/completions/pulltally",
        "share/zsh/site-functions/_pulltally",
        "share/fish/vendor_completions.d/pulltally.fish",
        "share/pulltally/layouts/release.ini",
        "share/doc/pulltally/LICENSE",
        "share/doc/pulltally/LICENSE.Inter",
    }
    assert all(path.stat().st_mode & 0o004 for path in staged.rglob("*"))
    assert "libdir=/opt/tools/lib\n" in (staged / "lib/pkgconfig/pulltally.pc").read_text()

    (staged / "share/pulltally/layouts/mine.ini").touch()
    make("uninstall", *places)
    assert list_files(tmp_path) == {"opt/tools/share/pulltally/layouts/mine.ini"}
    assert not (staged / "include/pulltally").exists()


def test_installed_program_takes_an_installed_layout(prefix, sample):
    layout = prefix / "share/pulltally/layouts/release.ini"
    sample.ok("report", "--offline", "--layout", layout, "-o", "r.pdf", executable=prefix / "bin/pulltally")
    assert "Inter" in output_of("pdffonts", sample.cwd / "r.pdf")


@pytest.mark.parametrize("compiler, source", [("cc", "example.c"), ("c++", "example.cpp")])
def test_example_builds_with_pkg_config_alone(prefix, pulltally, compiler, source):
    env = pulltally.env | {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    here = {"cwd": pulltally.cwd, "env": env}
    (pulltally.cwd / source).write_bytes((ROOT / "examples/report.c").read_bytes())
    flags = shlex.split(output_of("pkg-config", "--cflags", "--libs", "pulltally", **here))
    output_of(compiler, "-Wall", "-Wextra", "-Werror", source, *flags, **here)

    summary = output_of("./a.out", pulltally.db, SAMPLES / "widgets.jsonl", "acme/widgets", "r.pdf", **here)
    assert pulltally.ok("report", "acme/widgets", "--offline").stdout.startswith(summary)
    assert "v1.11.0" in summary and "v1.11.0" in output_of("pdftotext", "r.pdf", "-", **here)
    version = output_of("pkg-config", "--modversion", "pulltally", **here)
    assert pulltally.ok("--version", "--offline").stdout == f"pulltally {version}"


def test_library_keeps_to_its_prefix(prefix):
    symbols = output_of("nm", "--extern-only", "--defined-only", "--just-symbols", prefix / "lib/libpulltally.a")
    assert "pt_version" in symbols.split()
    assert [name for name in symbols.split() if not name.startswith(("pt_", "__odr_asan"))] == []


def test_manual_page_holds_all_of_the_help(prefix, pulltally):
    env = pulltally.env | {"MANPATH": str(prefix / "share/man"), "MANWIDTH": "200"}
    shown = subprocess.run(["man", "--warnings", "pulltally"], env=env, capture_output=True, text=True, check=True)
    assert shown.stderr == ""
    page = " ".join(shown.stdout.split())
    for command in pulltally.list_commands():
        for line in pulltally.ok(command, "--help", "--offline").stdout.splitlines():
            assert line.isupper() or " ".join(line.split()) in page


def test_manual_page_names_every_variable_of_our_own(pulltally):
    sources = "".join(path.read_text() for path in (ROOT / "src").rglob("*.[ch]"))
    environment = pulltally.ok("manual", "--offline").stdout.partition("ENVIRONMENT")[2]
    assert set(re.findall(r"PULLTALLY_\w+", environment)) == set(re.findall(r'"(PULLTALLY_\w+)"', sources))


@pytest.mark.parametrize(
    "args, strict", [(["install"], False), (["all"], False), (["all", "WERROR=1"], True), (["test-unit"], True)]
)
def test_warnings_stop_tests_but_no_installation(args, strict):
    assert ("-Werror" in make("--dry-run", "--what-if=src/base/error.c", *args)) == strict
