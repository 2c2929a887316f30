"""Decks: -o deck.pptx and --slides."""

import json
import re
import shutil
import struct
import subprocess
import zipfile
import zlib

import pytest
from decks import SPACES, Deck, convert, paragraphs, read_words
from made_up import Q2, load, pull, review
from program import LIBRARY_LEAKS, ROOT, SAMPLES, Program
from pypdf import PdfReader

QUARTER = ["acme/widgets", "--quarter", "2026-Q3"]
MARKUP = '</a:t>&amp; "%s" _x0041_'
ILLEGAL = "\x01\x1b\ufffe\uffff"
LONG = "WWWWWWWW mmmmmmmmmm il1" * 12
SAMPLE_DECKS = {
    "quarter": QUARTER,
    "release": ["acme/widgets"],
    "person": [*QUARTER, "--person", "mira-otter"],
    "empty": ["acme/widgets", "--quarter", "2020-Q1"],
}
NAMES = [*SAMPLE_DECKS, "long", "words"]
ESSAY = [f"word{number}" for number in range(200)]
OPEN_WITH_PYTHON_PPTX = """
import json, sys, pptx
def describe(slide):
    tables = [shape.table for shape in slide.placeholders if getattr(shape, "has_table", False)]
    return {"title": slide.shapes.title.text, "notes": slide.notes_slide.notes_text_frame.text,
            "layout": slide.slide_layout.name, "cells": [cell.text for table in tables for cell in table.iter_cells()]}
print(json.dumps([[describe(slide) for slide in pptx.Presentation(path).slides] for path in sys.argv[1:]]))
"""


def make_png(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(bytes((width + 1) * height))) + chunk(b"IEND", b"")


def write(program, name, *args):
    program.ok("report", *args, "--offline", "--slides", "-o", f"{name}.pptx", "-o", f"{name}.pdf", env=LIBRARY_LEAKS if name == "long" else None)


def write_long(program):
    """Two repositories in which every name is long, and holds what XML cannot."""
    people = [f"{'W' * 36}-{i}" for i in range(16)]
    text = f"{MARKUP}{ILLEGAL} שלום 漢字 {LONG}"
    settings = f"[report]\norganisation = {LONG[:120]}\nlogo = logo.png\naccent = #7A1FA2\n[targets]\nfirst_review = 1h\n"
    settings += "".join(f"[team {LONG[:90]}{i}]\nmembers = {', '.join(people[i::3])}\n" for i in range(3))
    (program.cwd / "logo.png").write_bytes(make_png(40, 10))
    repos = [f"{'o' * 39}/{letter * 100}" for letter in "WM"]
    for repo in repos:
        pulls = [
            pull(people[i % 16], 40 * i, review(people[(i * 7 + 1) % 16], 40 * i + i), merged=42 * i + 1, title=text, labels=[f"{text}{i % 3}"])
            for i in range(90)
        ]
        load(program, pulls + [pull(people[0], Q2 + 1, title=text)], settings, repo)
    write(program, "long", *repos, "--quarter", "2026-Q2")


def inflate(source, target):
    """Copies a deck with its cover's title too large for its place."""
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'sz="5400"', b'sz="15000"') if "Layout" in name else old.read(name))


@pytest.fixture(scope="module", name="folder")
def folder_fixture(tmp_path_factory, sample_store):
    """Holds each deck as NAME.pptx and NAME.pdf."""
    program = Program(tmp_path_factory.mktemp("decks"))
    shutil.copy(sample_store, program.db)
    for name, args in SAMPLE_DECKS.items():
        write(program, name, *args, "--config", SAMPLES / "pulltally.ini")
    (program.cwd / "own.md").write_text(f"{(SAMPLES / 'commentary.md').read_text()}\n## Risks\n\n{' '.join(ESSAY)}\n")
    write(program, "words", *SAMPLE_DECKS["empty"], "--title", "Platform review", "--commentary", "own.md")
    write_long(program)
    inflate(program.cwd / "empty.pptx", program.cwd / "inflated.pptx")
    return program.cwd


@pytest.fixture(scope="module", name="decks")
def decks_fixture(folder):
    return {path.stem: Deck(path) for path in folder.glob("*.pptx")}


@pytest.fixture(scope="module", name="drawn")
def drawn_fixture(folder):
    """The words of each deck, where LibreOffice draws them."""
    convert(sorted(folder.glob("*.pptx")), folder / "drawn")
    return {path.stem: read_words(path) for path in (folder / "drawn").glob("*.pdf")}


def find_overflows(deck, pages):
    assert len(pages) == len(deck.slides)
    return {slide.title: faults for slide, words in zip(deck.slides, pages) if (faults := slide.overflows(words))}


def letters(text):
    return re.sub("[^A-Za-z0-9]", "", text)


@pytest.mark.parametrize("name", NAMES)
def test_nothing_overflows_in_libreoffice(decks, drawn, name):
    assert find_overflows(decks[name], drawn[name]) == {}
    for slide, words in zip(decks[name].slides, drawn[name]):
        assert letters(slide.title)[:12] in letters("".join(word for word, _ in words))


def test_an_overflow_would_be_found(decks, drawn):
    assert list(find_overflows(decks["inflated"], drawn["inflated"])) == ["widgets, 2020-Q1"]


@pytest.mark.parametrize("name", NAMES)
def test_the_pdf_is_the_same_deck(folder, decks, name):
    pages = read_words(folder / f"{name}.pdf")
    assert find_overflows(decks[name], pages) == {}
    for slide, page in zip(decks[name].slides, PdfReader(folder / f"{name}.pdf").pages):
        assert letters(slide.title)[:12] in letters(page.extract_text())


@pytest.mark.parametrize("name", NAMES)
def test_the_package_is_sound(decks, name):
    deck = decks[name]
    types = deck.xml("[Content_Types].xml")
    parts = {part for part in deck.parts if not part.endswith((".rels", "].xml"))}
    assert {entry.get("PartName")[1:] for entry in types if entry.get("PartName")} == {p for p in parts if p.endswith(".xml")}
    assert {target for part in ["", *parts] for target in deck.linked(part)} == parts
    for part in (part for part in parts if part.endswith(".xml")):
        ids = [shape.get("id") for shape in deck.xml(part).iterfind(".//p:cNvPr", SPACES)]
        assert len(ids) == len(set(ids))
        used = set(re.findall(r'r:(?:id|embed)="(\w+)"', deck.parts[part].decode()))
        assert used <= {link.get("Id") for link in deck.links(part)}


def test_python_pptx_opens_them(folder, decks):
    found = subprocess.run([ROOT / "scripts" / "tool.sh", "python-pptx", "python"], capture_output=True, text=True, check=False)
    if found.returncode != 0:
        pytest.skip(f"python-pptx cannot be had: {found.stderr.strip()}")
    command = [found.stdout.strip(), "-I", "-c", OPEN_WITH_PYTHON_PPTX, *(folder / f"{name}.pptx" for name in NAMES)]
    opened = dict(zip(NAMES, json.loads(subprocess.run(command, capture_output=True, check=True).stdout)))
    for name, slides in opened.items():
        assert [(s["title"], s["notes"], s["layout"]) for s in slides] == [(s.title, s.notes, s.kind) for s in decks[name].slides]
    assert {"Pull requests merged", "93"} <= set(opened["quarter"][1]["cells"])


def test_a_quarter_has_a_message_on_each_slide(decks):
    titles = [slide.title for slide in decks["quarter"].slides]
    assert 8 <= len(titles) == len(set(titles)) <= 14
    assert 8 <= len(decks["long"].slides) <= 14
    assert titles[0] == "widgets, 2026-Q3" and titles[-1] == "Three things to do next"
    assert "93 pull requests merged" in titles[1] and "Mira Otter reviewed the most: 39 pull requests" in titles


def test_titles_say_what_lists_show(decks):
    assert "“Features” has 20 of 54 listed changes" in [slide.title for slide in decks["release"].slides]
    assert "They reviewed for 16 people and three other accounts" in [slide.title for slide in decks["person"].slides]
    asked = decks["person"].slides[-1]
    assert asked.title == "They answered 37 of 41 review requests" and "The first 10 of 41 rows" in asked.text


def test_charts_have_alt_text_and_slides_their_sources(decks):
    slides = decks["quarter"].slides
    charts = [(slide, chart) for slide in slides for chart in slide.xml.iterfind(".//p:pic/p:nvPicPr/p:cNvPr", SPACES)]
    assert len(charts) >= 5 and all(slide.title in chart.get("descr") for slide, chart in charts)
    assert all("Source: acme/widgets" in slide.notes for slide in slides)
    assert "Kaplan-Meier" in slides[0].notes and not any("Kaplan-Meier" in slide.text for slide in slides)


def test_the_pdf_carries_the_notes(folder, decks):
    subprocess.run(["pdfdetach", "-saveall", "-o", folder, folder / "quarter.pdf"], check=True)
    notes = (folder / "speaker-notes.txt").read_text()
    assert all(line in notes for slide in decks["quarter"].slides for line in slide.notes.splitlines())


def test_the_brand_is_in_the_theme_and_the_master(decks):
    deck = decks["long"]
    assert deck.xml("ppt/theme/theme1.xml").find(".//a:accent1/a:srgbClr", SPACES).get("val") == "7A1FA2"
    assert [deck.parts[part] for part in deck.linked("ppt/slideMasters/slideMaster1.xml", "image")] == [make_png(40, 10)]
    assert all(slide.xml.find(".//a:srgbClr", SPACES) is None for slide in deck.slides)


def test_users_text_stays_text_and_what_is_cut_is_in_the_notes(decks):
    deck = decks["long"]
    assert any(MARKUP in slide.title for slide in deck.slides)
    assert not re.search(r"<a:t>[^<]*_x0041_|[\x01\x1b\ufffe\uffff\u2068\u2069]|&#", deck.all_text())
    cut = [(slide, line) for slide in deck.slides for line in paragraphs(slide.xml) if "…" in line]
    assert cut and all(letters(part) in letters(slide.notes) for slide, line in cut for part in line.split("…"))
    assert any(re.fullmatch(r"W+…W+-11", line) for _, line in cut)


def test_commentary_is_whole_and_marked_as_the_authors(decks, drawn):
    slides = decks["words"].slides
    own = [slide for slide in slides if slide.kind == "Commentary"]
    assert slides[0].title == "Platform review" and "2020-Q1" in slides[0].text
    assert [slide for slide in slides if "not computed" in slide.text] == own
    assert {"Opening remarks", "Plans for next quarter", "Who does what", "Risks (continued)"} <= {slide.title for slide in own}
    assert not any("…" in slide.text for slide in own)
    assert [word for page in drawn["words"] for word, _ in page if word.startswith("word")] == ESSAY


def test_the_same_data_gives_the_same_bytes(sample):
    for name, zone in (("a", "UTC"), ("b", "Asia/Tokyo")):
        env = {"TZ": zone, "SOURCE_DATE_EPOCH": "1792166400"}
        sample.ok("report", *SAMPLE_DECKS["person"], "--offline", "--slides", "-o", f"{name}.pptx", "-o", f"{name}.pdf", env=env)
    assert all((sample.cwd / f"a.{kind}").read_bytes() == (sample.cwd / f"b.{kind}").read_bytes() for kind in ("pptx", "pdf"))
    assert {entry.date_time[0] for entry in zipfile.ZipFile(sample.cwd / "a.pptx").infolist()} == {1980}


@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_nobody_is_given_away(sample, decks, flag):
    logins = {record.get("author") for record in map(json.loads, (SAMPLES / "widgets.jsonl").open())}
    names = [re.escape(login) for login in logins if login and "[bot]" not in login]
    telltales = re.compile("|".join([*names, "Mira Otter", "/pull/", r"#\d+"]))
    write(sample, "hidden", *QUARTER, flag)
    subprocess.run(["pdfdetach", "-saveall", "hidden.pdf"], cwd=sample.cwd, check=True)
    pages = [page.extract_text() for page in PdfReader(sample.cwd / "hidden.pdf").pages]
    texts = [Deck(sample.cwd / "hidden.pptx").all_text(), (sample.cwd / "speaker-notes.txt").read_text(), *pages]
    assert telltales.search(decks["quarter"].all_text())
    assert telltales.findall("\n".join(texts)) == []


def test_a_layout_of_ones_own_is_shown_whole(sample):
    (sample.cwd / "own.ini").write_text("[section all]\ntitle = All\nshow = speed-table, carried-in, activity, thanks\n")
    sample.ok("report", *QUARTER, "--offline", "--layout", "own.ini", "-o", "own.pptx")
    assert len(Deck(sample.cwd / "own.pptx").slides) == 4


def test_the_default_name_and_a_format_that_has_no_slides(sample):
    assert "pdf or pptx" in sample.fails(2, "report", "--offline", "--slides", "-o", "r.html")
    sample.ok("report", *SAMPLE_DECKS["empty"], "--offline", "--slides")
    assert [path.name for path in sample.cwd.glob("*.pdf")] == ["widgets-2020-Q1-slides.pdf"]
