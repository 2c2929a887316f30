"""From an empty store to a report in one command, with the figures that an import gives."""

import json
import os
from collections import Counter

import pytest
from program import SAMPLES
from syncing import SECP, Collector, import_and_serve, operations, reset
from test_cases import narrowed

LARGE = pytest.mark.skipif(not os.environ.get("LARGE"), reason="imports 1.4 GB; set LARGE=1")


def inputs_of(request, name):
    if name == "acme/widgets":
        return [SAMPLES / "widgets.jsonl"]
    data = request.getfixturevalue("shared") / "data"
    stem = name.split("/")[1]
    return [data / f"{stem}.backup.tar.zst", data / f"{stem}.history.jsonl.zst"]


@pytest.fixture(scope="module", name="served", params=["acme/widgets", SECP])
def served_fixture(request, tmp_path_factory):
    imported, github = import_and_serve(
        tmp_path_factory.mktemp("imported"), request.param, *inputs_of(request, request.param)
    )
    with github:
        yield request.param, imported, github


@pytest.fixture(name="pair")
def pair_fixture(served, tmp_path):
    """A program that has imported the repository, and a collector with an empty store."""
    repo, imported, github = served
    reset(github)
    return imported, Collector(tmp_path, github, repo)


def test_one_command_gives_the_report_of_the_import(pair):
    imported, collector = pair
    program, github = collector.program, collector.github

    program.ok("report", collector.repo, *collector.online, "-o", "report.json", "-o", "report.pdf")

    assert len(github.requests()) <= 125
    assert not any(request["unmodelled"] for request in github.requests())
    assert json.loads((program.cwd / "report.json").read_text()) == imported.json(collector.repo)
    assert (program.cwd / "report.pdf").read_bytes().startswith(b"%PDF")

    github.clear_requests()
    chart = program.ok("chart", "--list", "--offline").stdout.split()[0]
    program.ok("chart", chart, collector.repo, *collector.online, "-o", "chart.png")
    assert (program.cwd / "chart.png").read_bytes().startswith(b"\x89PNG")
    assert len(github.requests()) <= 8
    assert "Pulls" not in operations(github)


def test_a_sync_outlasts_faults_and_small_pages(pair):
    imported, collector = pair
    github = collector.github
    github.time_out_pages_over(8)
    github.fail_randomly(0.25, seed=1)

    collector.sync()

    log = github.requests()
    assert len({request["fault"] for request in log}) > 6
    assert any(request["waited"] for request in log)
    assert not github.early_retries()
    assert collector.offline_report() == imported.json(collector.repo)
    assert collector.offline_report("--all") == imported.json(collector.repo, "--all")

    reset(github)
    collector.sync()
    assert len(github.requests()) <= 8


def within_budget(report, fetched):
    """Keeps only the merges of the steps of the trend whose reviews the report `fetched` left out."""
    trend = [
        step if other["summary"]["wait"]["n"] is not None else (step["name"], step["summary"]["merged"])
        for step, other in zip(report["trend"], fetched["trend"], strict=True)
    ]
    return report | {"trend": trend}


def report_through_silent_faults(request, shared, folder, name, whole=True):
    """Checks a first report against the case `name` and against an import. Returns the stand-in's log."""
    case = json.loads((shared / "cases" / f"{name}.json").read_text())
    imported, github = import_and_serve(folder / "imported", case["repo"], *inputs_of(request, case["repo"]))
    with github:
        github.configure(whole_timelines=10, teams="hidden", broken_timelines=[case["expect"]["pulls"][20]["number"]])
        github.fail_randomly(0.02, seed=1, kinds="bad_token")
        collector = Collector(folder / "synced", github, case["repo"])
        report = collector.report(*case["args"], timeout=900)
        log = github.requests()
        github.clear_faults()
        github.clear_requests()
        assert collector.report(*case["args"]) == report == collector.offline_report(*case["args"])
        for run in (log, github.requests()):
            print(len(run), "requests,", sum(entry["cost"] for entry in run), "points:", Counter(entry["operation"] for entry in run))
    assert {"bad_token", "broken_timeline"} <= {entry["fault"] for entry in log}
    assert narrowed(report, case["expect"]) == narrowed(case["expect"], case["expect"])
    expected = imported.json(case["repo"], *case["args"])
    assert report == expected if whole else within_budget(report, report) == within_budget(expected, report)
    return log


def test_a_release_is_right_and_costs_little_through_silent_faults(request, shared, tmp_path):
    assert len(report_through_silent_faults(request, shared, tmp_path, "real-release-v0.8.0")) <= 125


@LARGE
def test_so_is_a_quarter_of_a_large_repository(request, shared, tmp_path):
    assert len(report_through_silent_faults(request, shared, tmp_path, "large-period-quarter")) <= 500


@LARGE
def test_a_release_of_a_large_repository_fits_a_workflows_hour(request, shared, tmp_path):
    log = report_through_silent_faults(request, shared, tmp_path, "large-release-v25.0", whole=False)
    assert sum(entry["cost"] for entry in log) < 1000
