"""Reads PowerPoint files, and has LibreOffice draw them."""

import posixpath
import subprocess
import zipfile
from itertools import combinations
from typing import NamedTuple
from xml.etree import ElementTree

SPACES = {
    "a": "http://schemas.openxmlformats.org/drawingml/2006/main",
    "p": "http://schemas.openxmlformats.org/presentationml/2006/main",
    "h": "http://www.w3.org/1999/xhtml",
}
EMU = 12700


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other, slack=0.1):
        return max(self.left - other.left, self.top - other.top, other.right - self.right, other.bottom - self.bottom) <= slack

    def overlaps(self, other, slack=0.1):
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > slack


SLIDE = Box(0, 0, 960, 540)


def paragraphs(element):
    return ["".join(t.text or "" for t in p.iterfind(".//a:t", SPACES)) for p in element.iterfind(".//a:p", SPACES)]


def own_box(shape):
    offset, size = shape.find(".//a:off", SPACES), shape.find(".//a:ext[@cx]", SPACES)
    if offset is None:
        return None
    x, y = int(offset.get("x")), int(offset.get("y"))
    return Box(*(value / EMU for value in (x, y, x + int(size.get("cx")), y + int(size.get("cy")))))


def placeholders(part):
    """Each shape that fills a placeholder, by that one's index."""
    shapes = [(shape.find("*/p:nvPr/p:ph", SPACES), shape) for shape in part.find(".//p:spTree", SPACES)]
    return {mark.get("idx", "0"): shape for mark, shape in shapes if mark is not None}


def cell_boxes(frame):
    widths = [int(column.get("w")) / EMU for column in frame.iterfind(".//a:gridCol", SPACES)]
    left, top = own_box(frame)[:2]
    for row in frame.iterfind(".//a:tr", SPACES):
        bottom = top + int(row.get("h")) / EMU
        yield from (Box(left + sum(widths[:i]), top, left + sum(widths[: i + 1]), bottom) for i in range(len(widths)))
        top = bottom


class Slide:
    def __init__(self, deck, name):
        self.xml = deck.xml(name)
        self.layout = deck.xml(deck.linked(name, "slideLayout")[0])
        self.kind = self.layout.find("p:cSld", SPACES).get("name")
        self.shapes = placeholders(self.xml)
        self.title = paragraphs(self.shapes["0"])[0]
        self.text = "\n".join(paragraphs(self.xml))
        self.notes = "\n".join(paragraphs(deck.xml(deck.linked(name, "notesSlide")[0])))
        places = placeholders(self.layout)
        loose = [shape for shape in self.xml.find(".//p:spTree", SPACES) if paragraphs(shape) and shape not in self.shapes.values()]
        self.shapes |= dict(enumerate(loose))
        self.boxes = {index: own_box(shape) or own_box(places[index]) for index, shape in self.shapes.items()}

    def overflows(self, words):
        """Returns the shapes that leave the slide or meet, and those of the drawn `words` that no shape holds."""
        rooms = [room for i, shape in self.shapes.items() for room in (cell_boxes(shape) if shape.tag.endswith("Frame") else [self.boxes[i]])]
        faults = [box for box in self.boxes.values() if not SLIDE.holds(box)]
        faults += [pair for pair in combinations(self.boxes.values(), 2) if pair[0].overlaps(pair[1])]
        faults += [word for word, box in words if not any(room.holds(box, 1) for room in rooms)]
        return faults + [(a[0], b[0]) for a, b in combinations(words, 2) if a[1].overlaps(b[1], 3)]


class Deck:
    def __init__(self, path):
        with zipfile.ZipFile(path) as package:
            self.parts = {name: package.read(name) for name in package.namelist()}
        self.slides = [Slide(self, name) for name in self.linked("ppt/presentation.xml", "slide")]

    def xml(self, name):
        return ElementTree.fromstring(self.parts[name])

    def links(self, name):
        folder, file = posixpath.split(name)
        path = posixpath.join(folder, "_rels", f"{file}.rels")
        return list(self.xml(path)) if path in self.parts else []

    def linked(self, name, kind=""):
        """The parts that the part `name` links to: all, or those of one kind."""
        links = [link for link in self.links(name) if link.get("Type").endswith(kind and f"/{kind}") and not link.get("TargetMode")]
        return [posixpath.normpath(posixpath.join(posixpath.dirname(name), link.get("Target"))) for link in links]

    def all_text(self):
        return "\n".join(data.decode() for name, data in self.parts.items() if not name.endswith(".png"))


def convert(paths, folder):
    """Has LibreOffice write a PDF of each deck into `folder`."""
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=600)


def read_words(pdf):
    """For each page, its words, each with the box of its letters without the font's spacing above and below."""
    listing = subprocess.run(["pdftotext", "-bbox", pdf, "-"], check=True, capture_output=True, text=True).stdout
    pages = []
    for page in ElementTree.fromstring(listing.translate({0xFFFE: None, 0xFFFF: None})).iterfind(".//h:page", SPACES):
        assert (round(float(page.get("width"))), round(float(page.get("height")))) == SLIDE[2:]
        pages.append([])
        for word in page:
            left, top, right, bottom = (float(word.get(key)) for key in ("xMin", "yMin", "xMax", "yMax"))
            spacing = (bottom - top) / 6
            pages[-1].append((word.text, Box(left, top + spacing, right, bottom - spacing)))
    return pages
