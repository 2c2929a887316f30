"""A report keeps only a part of a long history, and must still know what it needs of the rest."""

import json
import subprocess

import pytest

REPO = "acme/old"


def pull(number, author, day, **more):
    times = {"created_at": f"{day}T09:00:00Z", "closed_at": f"{day}T15:00:00Z"}
    return {"type": "pull", "number": number, "author": author, "state": "merged", **times, **more}


def load(program, records):
    head = {"type": "archive", "version": 1, "repo": REPO, "as_of": "2026-07-01T00:00:00Z"}
    archive = program.home / "old.jsonl"
    archive.write_text("".join(json.dumps(record) + "\n" for record in [head, *records]))
    program.ok("import", archive, "--offline")


@pytest.fixture(name="old")
def old_fixture(pulltally):
    """Four merges in 2020, one of them unplaced, and two in 2026-Q2. That quarter's release holds five."""
    shas = [f"{index:040x}" for index in range(1, 6)]
    commits = [
        {"type": "commit", "sha": sha, "parents": shas[max(index - 1, 0) : index], "at": "2020-01-01T00:00:00Z"}
        for index, sha in enumerate(shas)
    ]
    pulls = [
        pull(1, "ann", "2020-01-01", merge_sha=shas[0]),
        pull(2, "ann", "2020-01-02", merge_sha=shas[1]),
        pull(3, "ann", "2020-01-03", merge_sha=shas[2]),
        pull(4, "ann", "2020-01-04", merge_sha="f" * 40, labels=["retired"], base="trunk"),
        pull(5, "ann", "2026-05-01", merge_sha=shas[3]),
        pull(6, "bob", "2026-05-02", merge_sha=shas[4]),
    ]
    tag = {"type": "tag", "name": "v1.0.0", "sha": shas[4], "at": "2026-06-01T00:00:00Z"}
    load(pulltally, [*commits, tag, *pulls])
    return pulltally


def test_a_period_knows_of_earlier_authors_and_unplaced_merges(old):
    report = old.json(REPO, "--quarter", "2026-Q2")
    assert {row["login"]: row["newcomer"] for row in report["contributors"]} == {"ann": False, "bob": True}
    assert report["unplaced"] == 1


def test_a_release_made_in_a_period_counts_its_earlier_merges(old):
    old.ok("report", REPO, "--quarter", "2026-Q2", "--offline", "--no-images", "-o", "out.md")
    rows = [line for line in (old.cwd / "out.md").read_text().splitlines() if line.startswith("|")]
    assert [row.strip("| ").split()[-1] for row in rows if "v1.0.0" in row] == ["5"]


@pytest.mark.parametrize("narrowing", [("--label", "retired"), ("--base", "trunk")])
def test_a_filter_may_name_what_only_earlier_pull_requests_had(old, narrowing):
    assert old.json(REPO, "--quarter", "2026-Q2", *narrowing)["pulls"] == []


@pytest.mark.parametrize("scope", [("--all",), ("--year", "2023"), ("--all", "--no-people")])
def test_json_written_in_parts_is_indented_as_a_whole(old, scope):
    text = old.ok("report", REPO, *scope, "--offline", "-o", "-", "--format", "json").stdout
    assert text == json.dumps(json.loads(text), indent=2, ensure_ascii=False) + "\n"


def test_a_pdf_of_very_many_pull_requests_attaches_only_its_totals(pulltally):
    load(pulltally, [pull(number, "ann", "2026-05-01") for number in range(1, 20002)])
    assert "-o pulls.csv" in pulltally.ok("report", REPO, "--all", "--offline", "-o", "out.pdf").stderr
    subprocess.run(["pdfdetach", "-saveall", "out.pdf"], cwd=pulltally.cwd, check=True)
    assert sorted(path.name for path in pulltally.cwd.iterdir()) == ["out.pdf", "report.json"]
    attached = json.loads((pulltally.cwd / "report.json").read_text())
    assert attached["summary"]["merged"] == 20001 and attached["pulls"] is None
