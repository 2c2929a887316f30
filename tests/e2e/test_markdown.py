"""Markdown reports and their images."""

import json
from urllib.parse import unquote

import pytest
from markup import ACTIVE, as_github, as_mkdocs


@pytest.mark.parametrize("parse", [as_github, as_mkdocs])
def test_every_image_is_beside_it_in_both_themes(sample, parse):
    (sample.cwd / "docs").mkdir()
    sample.ok("report", "-o", "docs/my notes (1).md", "--scale", "1", "--offline")
    page = parse((sample.cwd / "docs/my notes (1).md").read_text())
    light, dark = page.values("img", "src"), page.values("source", "srcset")
    assert len(light) >= 8 and dark == [path.replace(".png", "-dark.png") for path in light]
    assert {sample.cwd / "docs" / unquote(path) for path in light + dark} == set(sample.cwd.rglob("*.png"))
    assert all(len(alt) > 30 for alt in page.values("img", "alt"))
    assert {"h1", "h2", "h3", "table", "ol", "picture"} <= page.tags()
    assert "|" not in page.text and "**" not in page.text


def test_one_theme_needs_no_html(sample):
    sample.ok("report", "-o", "r.md", "--theme", "light", "--scale", "1", "--offline")
    text = (sample.cwd / "r.md").read_text()
    assert "<" not in text
    assert {sample.cwd / path for path in as_github(text).values("img", "src")} == set(sample.cwd.rglob("*.png"))


@pytest.mark.parametrize("scope", [[], ["--quarter", "last"]], ids=["release", "quarter"])
def test_without_images_it_stands_alone_and_mentions_nothing(sample, scope):
    text = sample.ok("report", *scope, "-o", "-", "--format", "md", "--offline").stdout
    sample.ok("report", *scope, "-o", "r.md", "--no-images", "--offline")
    assert sorted(path.name for path in sample.cwd.iterdir()) == ["pulltally.ini", "r.md"]
    assert (sample.cwd / "r.md").read_text() == text
    page = as_github(text)
    assert "img" not in page.tags() and not ACTIVE.findall(page.loose)
    assert {url.rpartition("/")[0] for url in page.values("a", "href")} == {"https://github.com/acme/widgets/pull"}


def test_a_chart_becomes_its_figures(sample):
    text = sample.ok("report", "-o", "-", "--format", "md", "--offline").stdout
    report = sample.json()
    assert f"| **{report['scope']['name']}** | {report['summary']['merged']} |" in text
    sample.ok("chart", "all", "-o", "c", "--format", "svg", "--theme", "light", "--offline")
    alt = json.loads((sample.cwd / "c/alt-texts.json").read_text())["wait-curve"]
    assert all(sentence in as_github(text).text for sentence in alt.split(". "))


def test_nothing_is_written_if_the_images_cannot_be(sample):
    (sample.cwd / "r-charts").write_text("mine")
    assert "r-charts" in sample.fails(1, "report", "-o", "r.md", "--scale", "1", "--offline")
