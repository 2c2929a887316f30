"""Reads the manual's pages as GitHub does."""

import functools
import html
import re
import subprocess

from program import ROOT

PAGES = [ROOT / "README.md", ROOT / "samples" / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@functools.cache
def render(page):
    return subprocess.check_output(["cmark-gfm", "--extension", "table", page], text=True)


def read_code(page, language=None):
    """Returns the text of each block and span of code; with `language`, of such blocks only."""
    attributes = f' class="language-{language}"' if language else "[^>]*"
    return [html.unescape(code) for code in re.findall(f"<code{attributes}>(.*?)</code>", render(page), re.S)]


def read_links(page):
    return [html.unescape(link) for link in re.findall(r'<(?:a href|img src)="([^"]*)"', render(page))]


def read_anchors(page):
    headings = re.findall(r"<h\d>(.*?)</h\d>", render(page))
    plain = [html.unescape(re.sub("<.*?>", "", heading)) for heading in headings]
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in plain}


def find_commands(code):
    """Returns each pulltally command in `code`, from the variables set before it to the end of its line."""
    joined = re.sub(r"\\\n|\n(?= +--)", " ", code)
    found = re.findall(r"(?:^|[ (])((?:[A-Z_]+=\S+ )*(?:[\w/]*/)?pulltally +[^\s#].*)", joined, re.M)
    return [command.removesuffix(')"') for command in found]
