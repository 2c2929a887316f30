"""Reads HTML, and Markdown by way of two independent parsers."""

import re
import subprocess
from html.parser import HTMLParser

import markdown

# What GitHub makes a mention, link, emoji or formula of, outside code and links.
ACTIVE = re.compile(r"@\w|#\d|GH-\d|://|www\.|:[a-z_+]+:|\$|\b[0-9a-f]{7,40}\b", re.I)
VOID = {"img", "source", "hr", "br", "meta", "link"}


class Page(HTMLParser):
    """`elements` holds (tag, attributes); `text` is all the text, and `loose` that outside code and links."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.open, self.text, self.loose = [], [], "", ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))
        self.loose += " "
        if tag not in VOID:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert tag in VOID or self.open.pop() == tag

    def handle_data(self, data):
        self.text += data
        if not {"code", "a"} & set(self.open):
            self.loose += data

    def values(self, tag, attribute):
        return [attributes[attribute] for name, attributes in self.elements if name == tag]

    def tags(self):
        return {tag for tag, _ in self.elements}


def as_github(text):
    extensions = [word for name in ("table", "autolink", "strikethrough", "tasklist") for word in ("-e", name)]
    command = ["cmark-gfm", "--unsafe", *extensions]
    return Page(subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True).stdout)


def as_mkdocs(text):
    return Page(markdown.markdown(text, extensions=["tables", "fenced_code", "attr_list"]))
