"""--title and --commentary, in every format."""

import json
import re

import pypdf
import pytest
from markup import ACTIVE, Page, as_github, as_mkdocs
from program import LIBRARY_LEAKS, ROOT, SAMPLES
from receivers import parse
from test_chat import objects
from test_limits import CAPPED
from test_pdf import pages_of_words, tool
from test_schemas import validator

EVERYTHING = ROOT / "tests/fuzz/seeds/commentary/everything.md"
LABEL = "Author’s commentary · not computed"
TITLE = "Autumn <b>review</b> & plans"
WORDS = ["--title", TITLE, "--commentary", EVERYTHING, "--offline"]
PHRASES = [
    "Made up: slanted, strong, both,",
    "a < b | c, unbelievable, © & *stars*",
    "(its tip)",
    "a bad one (javascript:alert(1))",
    "<script>alert(2)</script> <b>raw</b> a picture (cat.png)",
    "with a second paragraph",
    "Deep heading",
    "if (a < b) indented(); done();",
    "one | bar",
    "Hiring & more",
    "修复错误",
]
LINKS = {"https://example.org/bare", "https://example.org/ref", "mailto:ann@example.org"}
ELEMENTS = {"em", "strong", "del", "code", "pre", "ul", "ol", "blockquote", "table", "br", "hr"}


def check_phrases(text):
    text = " ".join(text.replace("\u2060", "").split())
    assert TITLE in text and LABEL in text
    assert [phrase for phrase in PHRASES if phrase not in text] == []


def check_page(page):
    check_phrases(page.text)
    assert ELEMENTS <= page.tags() and "raw" not in re.findall(r"\w+", page.text.replace("<b>raw</b>", ""))
    assert LINKS <= set(page.values("a", "href")) and not any("script" in url for url in page.values("a", "href"))


def list_tags(element, above=""):
    """Yields each structure element's path, such as Document/Sect/P."""
    path = f"{above}/{element['/S'][1:]}"
    yield path
    for child in element["/K"]:
        if isinstance(child := child.get_object(), dict) and "/S" in child:
            yield from list_tags(child, path)


def check_margins(path):
    for width, height, words in pages_of_words(path):
        assert all(53 <= left and right <= width - 52 and bottom < height - 20 for left, _, right, bottom, _ in words)


def test_every_file_has_all_the_words(sample):
    outputs = [word for name in ("pdf", "html", "md", "json", "csv") for word in ("-o", f"r.{name}")]
    warnings = sample.ok("report", *WORDS, *outputs, "--no-images", "-q", env=LIBRARY_LEAKS).stderr.splitlines()
    assert len(warnings) == 2 and "javascript:alert(1)" in warnings[0] and "cat.png" in warnings[1]
    pdf, markdown = sample.cwd / "r.pdf", (sample.cwd / "r.md").read_text()

    check_phrases(tool("pdftotext", "-raw", pdf, "-"))
    check_margins(pdf)
    assert "Made up" in tool("pdftotext", "-l", "1", pdf, "-")
    reader = pypdf.PdfReader(pdf)
    tags = "\n".join(list_tags(reader.trailer["/Root"]["/StructTreeRoot"]["/K"]))
    for path in ("P/Link", "L/LI/LBody/L/LI/Lbl", "BlockQuote/BlockQuote/P", "H3", "Table/TR/TH", "Table/TR/TD/Link"):
        assert f"Sect/Div/{path}" in tags

    html = (sample.cwd / "r.html").read_text()
    check_page(Page(html))
    assert html.count("<script") == 1 and '<ol start="7">' in html
    assert html.index('id="speed"') < html.index("fourth") < html.index('id="commentary-hiring-more"') < html.index('id="method"')
    for page in as_github(markdown), as_mkdocs(markdown):
        check_page(page)
        assert "script" not in page.tags() and not ACTIVE.findall(page.loose)

    data = json.loads((sample.cwd / "r.json").read_text())
    validator("report").validate(data)
    assert data["title"] == TITLE and data["commentary"]["markdown"] == EVERYTHING.read_text()
    assert [section["id"] for section in data["commentary"]["sections"]] == [
        "glance", "speed", "commentary-hiring-more"
    ]  # fmt: skip
    assert tool("qpdf", "--show-attachment=report.json", pdf) == (sample.cwd / "r.json").read_text()
    assert "Made up" not in (sample.cwd / "r.csv").read_text()


def test_messages_have_all_the_words(sample):
    message = parse(sample.ok("mail", *WORDS, "--eml", "-", encoding=None, env=LIBRARY_LEAKS).stdout)
    assert message["subject"].startswith(TITLE)
    check_page(Page(re.sub(r"<!--.*?-->", "", message.get_body(("html",)).get_content())))
    check_phrases(message.get_body(("plain",)).get_content())
    for service in "slack", "teams":
        payload = sample.ok("chat", *WORDS, "--service", service, "--payload", "-").stdout
        assert "@channel" not in payload and "<!here>" not in payload and "{{x" not in payload
        runs = [run for run in objects(json.loads(payload)) if isinstance(run.get("text"), str)]
        text = "".join(run["text"] for run in runs)
        assert LABEL in text and "unbelievable" in text and "fourth" in text
        assert "https://example.org/bare" in {run.get("url") for run in objects(json.loads(payload))}


def test_long_commentary_breaks_across_pages_and_messages_say_where_it_stops(sample):
    rows = "".join(f"| r{n} | {'cell ' * (900 if n == 5 else 3)}|\n" for n in range(90))
    text = " ".join(f"w{n}" for n in range(4000)) + f"\n\n# {'Long heading ' * 15}end\n\n| Key | Text |\n|-|-|\n{rows}"
    (sample.cwd / "long.md").write_text(text + "\n" + "x" * 700)
    flags = ["--commentary", "long.md", "--offline", "-q"]
    result = sample.ok("mail", *flags, "--eml", "-", encoding=None)
    message = parse(result.stdout)
    html = message.get_body(("html",))
    assert b"too long for a mail" in result.stderr and "goes on in the full report" in html.get_content()
    assert len(html.get_payload()) < 100_000
    pdf = sample.cwd / "r.pdf"
    pdf.write_bytes(next(part for part in message.walk() if part.get_content_subtype() == "pdf").get_content())
    shown = tool("pdftotext", "-raw", pdf, "-")
    assert re.findall(r"\b[wr]\d+\b", shown) == re.findall(r"\b[wr]\d+\b", text)
    assert shown.count("cell") == text.count("cell") and shown.count("Key Text") > 1
    assert "heading end" in " ".join(shown.split()) and "x" * 700 in shown.replace("\n", "")
    check_margins(pdf)
    result = sample.ok("chat", *flags, "--service", "teams", "--payload", "-")
    assert "too long for a chat" in result.stderr and "goes on in the full report" in result.stdout
    assert len(result.stdout.encode()) < 28_000


def test_the_title_beats_the_layouts_and_keeps_the_scope(sample):
    (sample.cwd / "l.ini").write_text("[report]\ntitle = Board pack\n[section a]\nshow = tiles\n")
    text = sample.ok("report", "--layout", "l.ini", "--title", " Ours ", "-o", "-", "--format", "md", "--offline").stdout
    assert text.startswith("# Ours\n") and "widgets v1.11.0" in text and "Board pack" not in text


def test_a_persons_page_takes_it_too(sample):
    data = sample.json("--person", "mira-otter", "--title", "Mine", "--commentary", SAMPLES / "commentary.md")
    validator("person").validate(data)
    assert "tokenizer" in data["commentary"]["sections"][0]["text"]


@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_a_report_without_names_warns_of_those_in_the_words(sample, flag):
    (sample.cwd / "c.md").write_text("Thanks to Mira’s team, **THEO-HERON** and @ann for #931. The rest is well.")
    result = sample.ok("report", flag, "--commentary", "c.md", "-o", "r.json", "--offline", "-q")
    assert f"even with {flag}, and it names Mira, THEO-HERON, @ann, #931." in result.stderr


def test_wrong_usage(sample):
    (sample.cwd / "c.md").write_text("Mine")
    (sample.cwd / "wide.md").write_text("Mine", encoding="utf-16")
    assert "which would be lost" in sample.fails(2, "report", "--commentary", "c.md", "-o", "./c.md", "--offline")
    assert "as UTF-8" in sample.fails(2, "report", "--commentary", "wide.md", "--offline")
    assert "No such file" in sample.fails(2, "report", "--commentary", "none.md", "--offline")
    assert "256 KiB" in sample.fails(2, "report", "--commentary", "/dev/zero", "--offline", **CAPPED)
    assert "1 to 100" in sample.fails(2, "report", "--title", "é" * 101, "--offline")
    assert "no text" in sample.fails(2, "report", "--title", "\u200b", "--offline")
    assert "CSV holds only rows" in sample.ok("report", "--commentary", "c.md", "-o", "r.csv", "--offline").stderr
