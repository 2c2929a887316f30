"""The command line: help, repositories, scopes, outputs and the terminal."""

import contextlib
import json
import os
import pty
import re
import shlex
import shutil
import subprocess
from datetime import datetime

import pytest
from program import LIBRARY_LEAKS, SAMPLES, sample_records
from standin import StandIn, write_archive

COMMANDS = ["report", "chart", "releases", "sync", "import", "export"]


def on_terminal(program, *args, **options):
    """Returns the exit status and all that the program shows on a terminal."""
    ours, theirs = pty.openpty()
    shown = b""
    with program.start(*args, stdout=theirs, stderr=theirs, **options) as process:
        os.close(theirs)
        with contextlib.suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return process.returncode, shown.decode()


def pdfinfo(path):
    return subprocess.check_output(["pdfinfo", "-isodates", path], text=True)


def test_version_and_overview(pulltally):
    assert re.fullmatch(r"pulltally \d+\.\d+\.\d+\n", pulltally.ok("--version", "--offline").stdout)
    overview = pulltally.ok("--offline").stdout
    assert all(f"\n  {command} " in overview for command in COMMANDS)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples_whose_flags_exist(pulltally, command):
    text = pulltally.ok(command, "--help", "--offline").stdout
    assert text == pulltally.ok("help", command, "--offline").stdout
    examples = re.findall(r"\$ pulltally ([^|\n]*)", text)
    assert len(examples) >= 2
    for example in examples:
        if "--api-url" not in example:
            assert pulltally.ok(*shlex.split(example), "--help", "--offline").stdout == text


def test_default_report_is_a_named_pdf_and_a_summary(sample):
    figures = sample.json()
    result = sample.ok("report", "--offline")
    (path,) = sample.cwd.glob("*.pdf")
    assert re.fullmatch(r"widgets-v[\d.]+\.pdf", path.name)
    assert "A4" in pdfinfo(path)
    assert result.stdout.endswith(f"Wrote {path.name}\n")
    assert re.search(rf"(?i)merged +{figures['summary']['merged']}\b", result.stdout)
    assert "•" in result.stdout
    assert "\033" not in result.stdout and not result.stderr


def test_several_outputs_by_extension(sample):
    outputs = ["-o", "a.PDF", "--output=b.csv", "-o", "-", "--format", "json"]
    figures = json.loads(sample.ok("--offline", "report", *outputs, "--paper", "letter").stdout)
    assert "letter" in pdfinfo(sample.cwd / "a.PDF")
    assert len((sample.cwd / "b.csv").read_text().splitlines()) == len(figures["pulls"]) + 1


def test_source_date_epoch_fixes_the_bytes(sample):
    for name in ("a.pdf", "b.pdf"):
        result = sample.ok("report", "--offline", "-q", "-o", name, env={"SOURCE_DATE_EPOCH": "86400"})
        assert not result.stdout
    assert "1970-01-02" in pdfinfo(sample.cwd / "a.pdf")
    assert (sample.cwd / "a.pdf").read_bytes() == (sample.cwd / "b.pdf").read_bytes()


def test_charts(sample):
    names = [line.split()[0] for line in sample.ok("chart", "--list", "--offline").stdout.splitlines()]
    assert "wait-curve" in names
    sample.ok("chart", "wait-curve", "acme/widgets", "--all", "--offline")
    sample.ok("chart", "wait-curve", "--offline", "-o", "w.svg", "-o", "w.pdf")
    for name, start in [("widgets-all-wait-curve.png", b"\x89PNG"), ("w.svg", b"<"), ("w.pdf", b"%PDF")]:
        assert (sample.cwd / name).read_bytes().startswith(start)


def test_releases_lists_the_counts_that_reports_give(sample):
    listing = sample.ok("releases", "--offline").stdout
    releases = re.findall(r"^  (\S*v[\d.]+) +\d{4}-\d\d-\d\d +(\d+)$", listing, re.M)
    assert any(tag.startswith("core-") for tag, _ in releases)
    for tag, merged in releases:
        assert sample.json("--release", tag)["summary"]["merged"] == int(merged)
    assert f"unreleased: {sample.json('--unreleased')['summary']['merged']}." in listing
    title, *counts = re.search(r"MILESTONE.*\n  (.+?)  +\S+ +(\d+) +(\d+) +(\d+)\n", listing).groups()
    states = [pull["state"] for pull in sample.json("--milestone", title)["pulls"]]
    assert [states.count(state) for state in ("open", "merged", "closed")] == list(map(int, counts))


def test_periods_and_filters_reach_the_figures(sample):
    def opened(*args):
        return sample.json(*args)["summary"]["opened"]

    quarter = opened("--quarter", "2025-Q2")
    assert 0 < quarter < opened("--year", "2025") < opened("--all")
    assert quarter == opened("--since", "2025-04-01", "--until", "2025-06-30")
    assert quarter == sum(opened("--month", f"2025-0{month}") for month in (4, 5, 6))
    assert quarter > opened("--quarter", "2025-Q2", "--as-of", "2025-05-01")
    with_label = opened("--all", "--label", "component: core")
    assert with_label and with_label + opened("--all", "--exclude-label", "component: core") == opened("--all")
    assert 0 < opened("--all", "--team", "acme/core") < opened("--all")
    assert 0 < opened("--all", "--base", "main") < opened("--all")
    assert sample.json("--quarter", "2025-Q4", "--compare", "2025-Q1")["previous"]["name"] == "2025-Q1"


def test_every_way_to_name_a_repository(sample):
    (sample.cwd / "pulltally.ini").unlink()
    expected = sample.json("acme/widgets")
    for names in (
        ["ACME/Widgets", "acme/widgets"],
        ["https://github.com/acme/widgets/pull/12/files"],
        ["git@github.com:acme/widgets.git"],
        ["-R", "github.com/acme/widgets"],
    ):
        assert sample.json(*names) == expected
    assert "OWNER/NAME" in sample.fails(2, "report", "--offline")
    remotes = ["origin git@github.com:me/fork", "upstream git@github.com:acme/widgets"]
    for command in ["init -q", *(f"remote add {remote}" for remote in remotes)]:
        subprocess.run(["git", *command.split()], cwd=sample.cwd, env=sample.env, check=True)
    assert sample.json() == expected


def test_store_and_settings_have_default_places(pulltally):
    pulltally.db = None
    pulltally.ok("import", SAMPLES / "widgets.jsonl", "--offline")
    assert (pulltally.home / "data/pulltally/pulltally.db").is_file()
    (pulltally.home / "config/pulltally").mkdir(parents=True)
    shutil.copy(SAMPLES / "pulltally.ini", pulltally.home / "config/pulltally")
    assert pulltally.json()["pulls"]
    (pulltally.cwd / "pulltally.ini").write_text("[report]\nrepos = acme/gadgets\n")
    assert "acme/gadgets" in pulltally.fails(1, "report", "--offline")


def test_holidays_without_hours_get_a_warning(sample):
    (sample.cwd / "pulltally.ini").write_text("[calendar]\nholidays = 2026-01-01\n")
    assert "hours" in sample.ok("releases", "acme/widgets", "--offline").stderr


def test_users_text_is_utf8_and_harmless_in_the_c_locale(pulltally):
    title = "Été 日本/../\033[2J"
    records = [record | {"milestone": title} if record.get("milestone") else record for record in sample_records()]
    pulltally.ok("import", write_archive(pulltally.home / "renamed.jsonl", records), "--offline")
    shown = pulltally.ok("report", "acme/widgets", "--milestone", title, "--offline", env=LIBRARY_LEAKS).stdout
    shown += pulltally.ok("releases", "acme/widgets", "--offline").stdout
    assert shown.count("Été 日本/") >= 2 and "\033" not in shown
    assert [path.name for path in pulltally.cwd.iterdir()] == ["widgets-Été-日本-..-2J.pdf"]


def test_colour_only_on_a_terminal(sample):
    assert "\033[1m" in on_terminal(sample, "releases", "--offline")[1]
    for env in ({"NO_COLOR": "1"}, {"TERM": "dumb"}):
        assert "\033" not in on_terminal(sample, "releases", "--offline", env=env)[1]
    status, shown = on_terminal(sample, "report", "--offline", "-o", "-", "--format", "pdf")
    assert status == 2 and "%PDF" not in shown


def test_progress_only_on_a_terminal(pulltally):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        args = ["sync", "acme/widgets", "--full", "--api-url", github.api_url]
        assert "\033[K" in on_terminal(pulltally, *args, env=github.env)[1]
        assert on_terminal(pulltally, *args, "--quiet", env=github.env) == (0, "")
        assert "\033" not in pulltally.ok(*args, env=github.env).stderr


def test_an_imported_repository_is_not_synced(sample):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        assert sample.json("--api-url", github.api_url, env=github.env) == sample.json()
        assert not github.requests()


def test_history_alone_is_neither_synced_nor_reported_on(pulltally):
    header = {"type": "archive", "version": 1, "repo": "acme/widgets"}
    commits = [record for record in sample_records() if record["type"] == "commit"]
    pulltally.ok("import", write_archive(pulltally.home / "history.jsonl", [header, *commits]), "--offline")
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        advice = pulltally.fails(1, "report", "acme/widgets", "--api-url", github.api_url, env=github.env)
        assert "pulltally sync acme/widgets" in advice and not github.requests()


def test_offline_refuses_a_scope_that_was_not_fetched(pulltally):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        fetched = pulltally.json("acme/widgets", "--month", "2025-03", "--api-url", github.api_url, env=github.env)
    assert pulltally.json("acme/widgets", "--month", "2025-03")["summary"] == fetched["summary"]
    assert "--offline" in pulltally.fails(1, "report", "acme/widgets", "--all", "--offline")


def test_status_of_one_owner(sample):
    other = sample.home / "other.jsonl"
    other.write_text('{"type":"archive","version":1,"repo":"other/tools"}\n')
    sample.ok("import", other, "--offline")
    status = sample.ok("status", "--org", "other", "--offline").stdout
    assert "other/tools" in status and "acme/widgets" not in status
    assert "Add --org" in sample.fails(2, "status", "--forks", "--offline")


def test_an_empty_scope_tells_of_all_the_data(sample):
    records = map(json.loads, (SAMPLES / "widgets.jsonl").read_text().splitlines())
    opened = sorted(record["created_at"] for record in records if record["type"] == "pull")
    first, last = (datetime.fromisoformat(time).strftime("%-d %B %Y") for time in (opened[0], opened[-1]))
    text = sample.ok("report", "--year", "2019", "--offline", "-o", "-", "--format", "md").stdout
    assert f"holds {len(opened)} pull requests, opened between {first} and {last}." in text


def test_an_address_on_another_host_than_the_stored_one_is_pointed_out(sample):
    result = sample.ok("report", "https://git.example.com/acme/widgets", "-o", "r.json", "--offline")
    assert "from github.com, not from git.example.com" in result.stderr
