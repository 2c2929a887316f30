import json
import subprocess

import pypdf
import pytest


def tool(*args):
    return subprocess.run(args, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_one_page_with_the_figures_a_chart_and_fields(sample, paper):
    sample.ok("worksheet", "--paper", paper, "--offline")
    path = sample.cwd / "widgets-v1.11.0-worksheet.pdf"
    tool("qpdf", "--check", path)
    reader = pypdf.PdfReader(path)
    assert len(reader.pages) == 1
    assert len(reader.pages[0]["/Resources"]["/XObject"]) == 1
    text = tool("pdftotext", path, "-")
    assert "widgets v1.11.0" in text
    assert str(sample.json()["summary"]["merged"]) in text.split()
    fields = reader.get_fields()
    assert {f"finding{n}_{name}" for n in (1, 2, 3) for name in ("decision", "owner", "date")} <= set(fields)
    assert fields["signoff_signature"]["/FT"] == "/Sig"


def test_other_tools_fill_it_in_and_read_it_back(sample):
    sample.ok("worksheet", "--quarter", "last", "-o", "blank.pdf", "--offline")
    values = {"finding1_decision": "Rotate (weekly)", "finding1_owner": "Ann", "signoff_date": "2026-10-20"}
    writer = pypdf.PdfWriter()
    writer.clone_reader_document_root(pypdf.PdfReader(sample.cwd / "blank.pdf"))
    writer.update_page_form_field_values(writer.pages[0], values)
    writer.write(sample.cwd / "filled.pdf")
    form = json.loads(tool("qpdf", "--json", "--warning-exit-0", sample.cwd / "filled.pdf"))["acroform"]
    assert {f["fullname"]: f["value"].removeprefix("u:") for f in form["fields"] if f["value"]} == values


def test_the_same_data_gives_the_same_bytes(sample):
    for name in "ab":
        sample.ok("worksheet", "-o", f"{name}.pdf", "--offline", env={"SOURCE_DATE_EPOCH": "1800000000"})
    assert (sample.cwd / "a.pdf").read_bytes() == (sample.cwd / "b.pdf").read_bytes()


def test_a_name_outside_helvetica_is_drawn_as_outlines(pulltally):
    pull = {"type": "pull", "number": 1, "state": "open", "created_at": "2026-03-02T00:00:00Z", "milestone": "Выпуск (1\\"}
    records = [{"type": "archive", "version": 1, "repo": "acme/widgets"}, pull]
    (pulltally.cwd / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    pulltally.ok("import", "in.jsonl", "--offline")
    pulltally.ok("worksheet", "acme/widgets", "--milestone", pull["milestone"], "-o", "w.pdf", "--offline")
    assert pypdf.PdfReader(pulltally.cwd / "w.pdf").pages[0].get_contents().get_data().count(b" c\n") > 50


def test_only_a_pdf(sample):
    assert "pdf" in sample.fails(2, "worksheet", "-o", "w.csv", "--offline")
