"""Right-to-left text is isolated on pages for people, and nowhere else."""

import re

from program import SAMPLES

LABEL = "\u05ea\u05d9\u05e7\u05d5\u05df \u05d1\u05d0\u05d2"
ISOLATED = f"\u2068{LABEL}\u2069"


def relabel(program, label):
    text = re.sub(r'"labels": ?\[[^\]]*\]', f'"labels":["{label}"]', (SAMPLES / "widgets.jsonl").read_text())
    (program.cwd / "in.jsonl").write_text(text)
    program.ok("import", "in.jsonl", "--offline")


def test_a_label_is_isolated_only_for_people(pulltally):
    relabel(pulltally, LABEL)
    scope = ["acme/widgets", "--label", LABEL, "--offline"]
    pulltally.ok("report", *scope, "--no-images", *(f"--output=r.{x}" for x in "html md json csv".split()))
    pulltally.ok("chart", "all", *scope, "--format=svg", "--theme=light", "-o", "c/")
    pages = [(pulltally.cwd / name).read_text() for name in ("r.html", "r.md", "c/labels.svg")]
    pages[0] = re.sub(r' data-(list|key)="[^"]*"', "", pages[0])  # Nobody sees the lists' keys.
    for page in [*pages, pulltally.ok("report", *scope).stdout]:
        assert page.count(ISOLATED) == page.count(LABEL) > 0
    for name in ("r.json", "r.csv", "c/alt-texts.json"):
        text = (pulltally.cwd / name).read_text()
        assert LABEL in text and "\u2068" not in text
