"""The PDF report, read back with poppler and qpdf."""

import json
import re
import subprocess
from itertools import combinations

import pytest
from program import LIBRARY_LEAKS, SAMPLES

REPORT = ("report", "acme/widgets", "--offline")
PASSWORD = "PULLTALLY_PDF_PASSWORD"
WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
FOREIGN = ("修复错误", "إصلاح", "सुधारें")


def tool(*args, encoding="utf-8"):
    return subprocess.run(args, check=True, capture_output=True, encoding=encoding).stdout


def report(program, *args, name="report.pdf", **options):
    program.ok(*REPORT, *args, "-o", name, **options)
    return program.cwd / name


def pages_of_words(path):
    """For each page: its width, its height, and its words as (left, top, right, bottom, text)."""
    for page in tool("pdftotext", "-bbox", path, "-").split("<page ")[1:]:
        width, height = map(float, re.match(r'width="(.*?)" height="(.*?)"', page).groups())
        yield width, height, [(*map(float, word[:4]), word[4]) for word in WORD.findall(page)]


def overlap(a, b):
    """A word's box is that of its font, so lines set close share a little height."""
    across = min(a[2], b[2]) - max(a[0], b[0])
    down = min(a[3], b[3]) - max(a[1], b[1])
    return across > 0.5 and down > 0.3 * min(a[3] - a[1], b[3] - b[1])


def import_with_titles(program, title):
    records = [json.loads(line) for line in (SAMPLES / "widgets.jsonl").read_text().splitlines()]
    lines = [json.dumps(record | {"title": title} if "number" in record else record) for record in records]
    (program.home / "titles.jsonl").write_text("\n".join(lines) + "\n")
    program.ok("import", program.home / "titles.jsonl", "--offline")


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("scope", [(), ("--unreleased",), ("--quarter", "last"), ("--all",)], ids=str)
def test_pages_are_tidy_and_full(sample, paper, scope):
    pages = list(pages_of_words(report(sample, *scope, "--paper", paper)))
    for number, (width, height, words) in enumerate(pages, 1):
        body = [word for word in words if word[1] < height - 45]
        assert f"Page {number} of {len(pages)}" in " ".join(word[4] for word in words if word not in body)
        assert [word for word in words if word[0] < 53 or word[2] > width - 53] == []
        assert [word for word in body if word[1] < 32 or word[3] > height - 52] == []
        assert [pair for pair in combinations(words, 2) if overlap(*pair)] == []
        assert max(word[3] for word in body) > height * (0.3 if number == len(pages) else 0.7), number


def test_bookmarks_lead_to_the_sections(sample):
    path = report(sample)
    pages = tool("pdftotext", "-layout", path, "-").split("\f")
    sections = json.loads(tool("qpdf", "--json", "--json-key=outlines", path))["outlines"]
    assert sections[0]["destpageposfrom1"] == 1
    assert len(sections) >= 6
    for section in sections[1:]:
        assert re.search(rf"^ *{section['title']}\b", pages[section["destpageposfrom1"] - 1], re.M)


def test_same_bytes_for_the_same_date_in_any_zone(sample):
    date = {"SOURCE_DATE_EPOCH": "1800000000"}
    first = report(sample, name="a.pdf", env=date)
    assert first.read_bytes() == report(sample, name="b.pdf", env=date | {"TZ": "Asia/Tokyo"}).read_bytes()
    assert "2027-01-15T08:00:00Z" in tool("pdfinfo", "-isodates", first)


def test_attachments_are_the_csv_and_json(sample):
    path = report(sample, "-o", "pulls.csv", "-o", "report.json")
    for name in ("pulls.csv", "report.json"):
        assert tool("qpdf", f"--show-attachment={name}", path, encoding=None) == (sample.cwd / name).read_bytes()
    assert "0 embedded files" in tool("pdfdetach", "-list", report(sample, "--no-attachments"))


@pytest.mark.parametrize(
    "args, env",
    [((), {PASSWORD: "open sesame"}), (("--pdf-password-command", r"printf 'open sesame\r\nmore'"), {PASSWORD: "x"})],
)
def test_encryption(sample, args, env):
    path = report(sample, *args, env=env)
    assert subprocess.run(["pdftotext", path, "-"], capture_output=True, check=False).returncode != 0
    assert "AES-256" in tool("pdfinfo", "-upw", "open sesame", path)
    assert "acme/widgets" in tool("pdftotext", "-upw", "open sesame", path, "-")
    assert "<pdfaid:part>" not in tool("pdfinfo", "-meta", "-upw", "open sesame", path)
    assert b"widgets" not in path.read_bytes()


@pytest.mark.parametrize(
    "args, env, status, cause",
    [
        (("--encrypt",), {}, 2, f"{PASSWORD} is not set"),
        ((), {PASSWORD: ""}, 2, f"{PASSWORD} is empty"),
        ((), {PASSWORD: "sesame" * 22}, 2, "at most 127 bytes"),
        (("--pdf-password-command", "echo sesame; exit 3"), {}, 1, "command failed"),
        (("--pdf-password-command", "true"), {}, 1, "gave no password"),
    ],
)
def test_no_file_without_a_usable_password(sample, args, env, status, cause):
    message = sample.fails(status, *REPORT, *args, env=env)
    assert cause in message
    assert "sesame" not in message


def test_other_formats_say_that_they_are_not_encrypted(sample):
    assert "csv file is not encrypted" in sample.ok(*REPORT, "--encrypt", "-o", "a.csv").stderr


def test_other_scripts_use_the_system_fonts(pulltally):
    import_with_titles(pulltally, " ".join(FOREIGN))
    result = pulltally.ok(*REPORT, "-o", "a.pdf", env=LIBRARY_LEAKS)
    assert "font" not in result.stderr
    text = tool("pdftotext", "-raw", pulltally.cwd / "a.pdf", "-")
    # Readers differ in the order in which they give back Arabic letters.
    assert set("".join(FOREIGN)) <= set(text)
    assert "सुधारें" in text
    assert "修复错误" in text


def test_one_warning_names_the_missing_fonts(pulltally):
    import_with_titles(pulltally, "修复错误")
    no_fonts = pulltally.home / "fonts.conf"
    no_fonts.write_text(f"<fontconfig><cachedir>{pulltally.home}</cachedir></fontconfig>")
    result = pulltally.ok(*REPORT, env={"FONTCONFIG_FILE": str(no_fonts)})
    assert result.stderr.count("fonts-noto-cjk") == 1
