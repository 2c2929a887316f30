"""--flavor: Markdown built into sites by the real MkDocs and Sphinx."""

import shutil
import subprocess
import sys
from urllib.parse import unquote, urlsplit

import pytest
from markup import as_github
from program import LIBRARY_LEAKS, ROOT, SAMPLES, Program

EVERYTHING = ROOT / "tests/fuzz/seeds/commentary/everything.md"
PAGES = {"index": "both", "2026 reviews/my notes (1)": "both", "2026 reviews/one theme": "light"}
LAYOUT = "[section glance]\nshow = headline, tiles, labels\n[section speed]\nshow = speed-table, wait-curve\n"
CHARTS = ["labels", "wait-curve"]
DARK_CHARTS = [f"{name}-dark" for name in CHARTS]


def write_docs(folder, store, flavor):
    """Returns the folder of a site's sources: a whole report without images, and short ones with."""
    program = Program(folder)
    shutil.copy(store, program.db)
    (program.cwd / "l.ini").write_text(LAYOUT)
    common = ["report", "--config", SAMPLES / "pulltally.ini", "--flavor", flavor, "--offline", "--scale", "1"]
    for page, theme in PAGES.items():
        program.ok(*common, "--layout", "l.ini", "--theme", theme, "-o", f"docs/{page}.md")
    words = ["--commentary", EVERYTHING, "--no-images"]
    program.ok(*common, "--quarter", "last", *words, "-o", "docs/whole.md", env=LIBRARY_LEAKS)
    return program.cwd


def build(folder, *command):
    result = subprocess.run([sys.executable, "-m", *command], cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr


def list_shown(browser):
    """Checks that every image of the open page is there, and returns the names of those that can be seen."""
    images = browser.each("img[src*='.png']", "[e.src, e.naturalWidth, e.alt, e.offsetWidth]")
    assert all(width == 720 and len(alt) > 30 for _, width, alt, _ in images), images
    names = [unquote(urlsplit(source).path).rpartition("/")[2] for source, _, _, shown in images if shown]
    return [name.removesuffix(".png").rstrip("0123456789") for name in names]


def check_commentary(browser, path):
    browser.show(path)
    assert browser.each("blockquote li li li", "e.textContent.trim()") == ["third", "fourth"]
    assert browser.each("blockquote td strong", "e.textContent") == ["two"]
    assert browser.each("blockquote pre", "e.textContent.trim()") == ["if (a < b)\n    indented();\n\ndone();"]
    assert "<script>alert(2)</script>" in browser.each("blockquote", "e.textContent")[0]


@pytest.fixture(scope="module", name="mkdocs_folder")
def mkdocs_folder_fixture(tmp_path_factory, sample_store):
    return write_docs(tmp_path_factory.mktemp("mkdocs"), sample_store, "mkdocs")


@pytest.mark.parametrize("theme", ["mkdocs", "material"])
def test_mkdocs(mkdocs_folder, browser, theme):
    offline = "font: false" if theme == "material" else "highlightjs: false"
    (mkdocs_folder / "mkdocs.yml").write_text(f"site_name: Made up\nplugins: []\ntheme: {{name: {theme}, {offline}}}\n")
    build(mkdocs_folder, "mkdocs", "build", "--strict", "-d", theme)
    for page, themes in PAGES.items():
        browser.show(mkdocs_folder / theme / page.removesuffix("index") / "index.html", scheme="dark")
        assert list_shown(browser) == CHARTS
        if theme == "material" and themes == "both":
            browser.execute_script("document.body.dataset.mdColorScheme = 'slate'")
            assert list_shown(browser) == DARK_CHARTS
    check_commentary(browser, mkdocs_folder / theme / "whole/index.html")


def test_sphinx(tmp_path, sample_store, browser):
    folder = write_docs(tmp_path, sample_store, "sphinx")
    (folder / "docs/conf.py").write_text("extensions = ['myst_parser']\nroot_doc = 'contents'\nhtml_theme = 'furo'\n")
    (folder / "docs/contents.md").write_text("# Made up\n\n```{toctree}\n:glob:\n\n**\n```\n")
    build(folder, "sphinx", "-W", "docs", "furo")
    build(folder, "sphinx", "-W", "-D", "html_theme=alabaster", "docs", "plain")
    for page, themes in PAGES.items():
        for site, scheme in ("plain", "dark"), ("furo", "light"):
            browser.show(folder / site / f"{page}.html", scheme=scheme)
            assert list_shown(browser) == CHARTS
        browser.execute_script("document.body.dataset.theme = 'dark'")
        assert list_shown(browser) == (DARK_CHARTS if themes == "both" else CHARTS)
    check_commentary(browser, folder / "plain/whole.html")


def test_github_gets_pictures_and_the_setting_chooses_it(sample):
    (sample.cwd / "s.ini").write_text("[report]\nrepos = acme/widgets\nflavor = GitHub\n")
    (sample.cwd / "l.ini").write_text(LAYOUT)
    sample.ok("report", "--config", "s.ini", "--layout", "l.ini", "-o", "a b.md", "--scale", "1", "--offline")
    page = as_github((sample.cwd / "a b.md").read_text())
    assert page.values("source", "srcset") == [f"a%20b-charts/{name}-dark.png" for name in CHARTS]
    assert "Data as of" not in page.text
    assert "github, mkdocs or sphinx" in sample.fails(2, "report", "--flavor", "hugo", "--offline")


@pytest.mark.parametrize("scope", [[], ["--unreleased"], ["--milestone", "Juniper"]], ids=str)
def test_a_later_run_changes_no_byte(sample, scope):
    def write(day):
        flags = ["--flavor", "mkdocs", "--theme", "light", "--scale", "1", "--as-of", f"2026-10-{day}T09:00:00Z"]
        sample.ok("report", *scope, *flags, "-o", "docs/r.md", "--offline", env={"SOURCE_DATE_EPOCH": str(day)})
        return {path: path.read_bytes() for path in (sample.cwd / "docs").rglob("*.*")}

    first = write(21)
    assert len(first) > 1 and write(23) == first
