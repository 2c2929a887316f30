"""Whatever people type in titles, labels, milestones and tags stays text, in every format."""

import csv
import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from markup import ACTIVE, Page, as_github, as_mkdocs
from program import SAMPLES, Program

TEXTS = {
    "markup": "</title></svg><script>window.ran=1</script><img src=x onerror=window.ran=1><b>&amp; %s %n",
    "markdown": "1. **a** _b_ ~~c~~ `d` [e](f) ![g](h) <!-- {: .i} \\ # *",
    "forge": "@octocat (#123) GH-1 a/b#2 0123abc https://x.example www.x.example a@x.example :tada: $x^2$ `@a`",
    "formula": '=HYPERLINK("x","y"), \'it\'; a|b \\| |',
    "controls": "- one\ntwo\r\n\n# three\t\x1b[31mred\x1b]0;title\x07\x9b2J \u202eend",
    "emoji": "🎉 ship 👩‍💻 it",
    "long": "W" * 1500 + " word" * 300,
}
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
RELEASE = "v1.11.0"
MARKDOWN_TAGS = set("h1 h2 h3 p strong em code a ol ul li hr table thead tbody tr th td picture source img".split())


def shown(text):
    """As a reader sees it: on one line, with single spaces."""
    return " ".join(CONTROLS.sub(" ", text).split())


def spoil(record, text):
    if record["type"] == "tag" and record["name"] == RELEASE:
        return record | {"name": f"{RELEASE}+{text}"}
    if record["type"] == "milestone":
        return record | {"title": text} if record["title"] == "Juniper" else None
    if record["type"] == "pull":
        milestone = text if record["milestone"] == "Juniper" else None
        return record | {"title": text, "labels": [text], "milestone": milestone}
    return record


@pytest.fixture(scope="module", name="made", params=TEXTS)
def made_fixture(request, tmp_path_factory):
    """The program, having written every format from data full of `text`; `terminal` is what it printed."""
    program = Program(tmp_path_factory.mktemp("text"))
    program.text = text = TEXTS[request.param]
    records = [spoil(json.loads(line), text) for line in (SAMPLES / "widgets.jsonl").open()]
    (program.cwd / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records if record))
    (program.cwd / "pulltally.ini").write_text("[train main]\ntags = v*\n")
    milestone = ["acme/widgets", f"--milestone={text}"]
    release = ["acme/widgets", f"--release={RELEASE}+{text}"]
    commands = [
        ["import", "in.jsonl"],
        ["report", *release, "--scale=1", "--theme=light", *(f"--output=r.{x}" for x in "pdf html md json csv".split())],
        ["report", *milestone, "--no-images", "-o", "m.md", "-o", "m.html", "-o", "m.pdf"],
        ["chart", "all", *release, "--format=svg", "--theme=dark", "-o", "c/"],
        ["chart", "labels", *milestone, "-o", "c.png", "-o", "c.pdf"],
        ["worksheet", *milestone, "-o", "w.pdf"],
        ["releases", "acme/widgets"],
        ["explain", "acme/widgets", "1"],
    ]
    results = [program.ok(*command, "--offline", encoding=None) for command in commands]
    program.terminal = b"".join(result.stdout + result.stderr for result in results).decode()
    return program


def test_terminal(made):
    assert not CONTROLS.search(made.terminal)
    assert shown(made.text)[:20] in shown(made.terminal)


def test_json(made):
    pulls = json.loads((made.cwd / "r.json").read_text())["pulls"]
    assert {(p["title"], *p["labels"], p["release"]) for p in pulls} == {
        (made.text, made.text, f"{RELEASE}+{made.text}")
    }


def test_csv(made):
    with (made.cwd / "r.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert {shown(row[key]).removeprefix("'") for row in rows for key in ("title", "labels")} == {shown(made.text)}
    assert not [cell for row in rows for cell in row.values() if cell.lstrip().startswith(tuple("=+-@"))]


@pytest.mark.parametrize("name", ["r.pdf", "m.pdf", "c.pdf"])
def test_pdf(made, name):
    subprocess.run(["qpdf", "--check", made.cwd / name], capture_output=True, check=True)
    text = subprocess.run(["pdftotext", "-raw", made.cwd / name, "-"], capture_output=True, check=True).stdout
    assert re.search("[ -~]{4,20}", shown(made.text))[0].replace(" ", "") in "".join(text.decode().split())


@pytest.mark.parametrize("parse", [as_github, as_mkdocs])
@pytest.mark.parametrize("name", ["r.md", "m.md"])
def test_markdown(made, name, parse):
    source = (made.cwd / name).read_text()
    page = parse(source)
    assert not CONTROLS.search(source) and not ACTIVE.findall(page.loose)
    assert page.tags() <= MARKDOWN_TAGS and [tag for tag, _ in page.elements].count("h1") == 1
    assert shown(made.text) in [shown(line) for line in page.text.splitlines()], "a whole cell"
    assert all(url.startswith("https://github.com/acme/widgets/pull/") for url in page.values("a", "href"))
    assert all((made.cwd / path).is_file() for path in page.values("img", "src"))


@pytest.mark.parametrize("name", ["r.html", "m.html"])
def test_html(made, browser, name):
    source = (made.cwd / name).read_text()
    tags = [tag for tag, _ in Page(source).elements]
    assert tags.count("script") == 1 and "img" not in tags and not CONTROLS.search(source)
    browser.show(made.cwd / name, 360)
    browser.each("details", "e.open = true")
    assert browser.execute_script("return window.ran") is None and browser.get_log("browser") == []
    assert {shown(text) for text in browser.each(".full td.fill", "e.textContent")} == {shown(made.text)}
    assert browser.each("html", "e.scrollWidth") == [360]


def test_chart_files(made):
    alts = json.loads((made.cwd / "c/alt-texts.json").read_text())
    assert shown(made.text)[:20] in shown(alts["labels"])
    for name, alt in alts.items():
        root = ElementTree.parse(made.cwd / f"c/{name}-dark.svg").getroot()
        assert root.findtext("{*}title") == alt and root.find(".//{*}script") is None
    assert (made.cwd / "c.png").read_bytes().startswith(b"\x89PNG")


def test_worksheet(made):
    subprocess.run(["qpdf", "--check", made.cwd / "w.pdf"], capture_output=True, check=True)
    text = subprocess.run(["pdftotext", made.cwd / "w.pdf", "-"], capture_output=True, check=True).stdout
    assert text.count(b"\f") == 1 and b"Sign-off" in text
