"""From an empty store to a report in one command, with the figures that an import gives."""

import json
import os

import pytest
from program import SAMPLES
from syncing import SECP, Collector, import_and_serve, operations, reset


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

    assert len(github.requests()) <= 130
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
    github.time_out_pages_over(20)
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


@pytest.mark.skipif(not os.environ.get("LARGE"), reason="imports 1.4 GB; set LARGE=1")
def test_a_quarter_of_a_large_repository_costs_little(request, shared, tmp_path):
    case = json.loads((shared / "cases" / "large-period-quarter.json").read_text())
    imported, github = import_and_serve(tmp_path / "imported", case["repo"], *inputs_of(request, case["repo"]))
    with github:
        report = Collector(tmp_path / "synced", github, case["repo"]).report(*case["args"])
        assert len(github.requests()) <= 550
    assert case["expect"]["summary"].items() <= report["summary"].items()
    assert report == imported.json(case["repo"], *case["args"])
