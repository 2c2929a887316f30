"""The GitHub Action, against the stand-in."""

import json
import re
from pathlib import Path

import pytest
from program import SAMPLES
from runner import ACTION, Runner
from standin import StandIn


@pytest.fixture(name="runner")
def runner_fixture(pulltally):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        yield Runner(pulltally, github)


def figures_of(runner):
    return json.loads(Path(runner.outputs["json"]).read_text())


def test_no_expression_reaches_a_script():
    scripts = [step["run"] for step in ACTION["runs"]["steps"] if "run" in step]
    assert scripts and not any("${{" in script for script in scripts)


def test_tag_gets_a_report_and_the_next_run_uses_both_caches(runner, sample):
    (sample.cwd / "pulltally.ini").unlink()
    expected = sample.json("acme/widgets", "--release", "v1.10.0")["summary"]["merged"]
    assert runner.run(tag="v1.10.0"), runner.log
    assert figures_of(runner)["summary"]["merged"] == expected
    pdf = Path(runner.outputs["pdf"])
    assert pdf.name == "widgets-v1.10.0-report.pdf" and pdf.read_bytes().startswith(b"%PDF")
    assert runner.summary == Path(runner.outputs["markdown"]).read_text()
    assert "v1.10.0" in runner.summary and not re.search(r"!\[|<img", runner.summary)
    repo = f"{runner.github.url}/acme/widgets"
    upload = ["release", "upload", "--clobber", "--repo", repo, "--", "v1.10.0", str(pdf)]
    assert runner.gh_call == [runner.github.token, *upload]
    assert runner.github.token not in runner.log + runner.summary
    assert (Path((runner.temp / "path").read_text().strip()) / "pulltally").is_file()
    assert re.search(r"::stop-commands::(\w+)\n.*Wrote .*::\1::", runner.log, re.S)

    cold = len(runner.github.requests())
    runner.github.clear_requests()
    runner.add_tool("make", "#!/bin/sh\nexit 1\n")
    assert runner.run(tag="v1.10.0"), runner.log
    assert figures_of(runner)["summary"]["merged"] == expected
    assert 0 < len(runner.github.requests()) < cold


def test_schedule_takes_inputs_as_text_and_attaches_nothing(runner, sample):
    (sample.cwd / "pulltally.ini").unlink()
    flags = ["--quarter", "2026-Q2", "--label", "component: core"]
    args = "--label 'component: core'\r\n--exclude-label '$(touch made)'\n"
    assert runner.run(repos=" acme/widgets,\r\n", scope="--quarter 2026-Q2", args=args, name="../a b#c"), runner.log
    assert figures_of(runner)["summary"]["merged"] == sample.json("acme/widgets", *flags)["summary"]["merged"] > 0
    assert Path(runner.outputs["pdf"]).name == "..-a-b-c.pdf"
    assert not runner.gh_call and not list(sample.cwd.iterdir())


def test_switches(runner):
    assert runner.run(tag="v1.10.0", attach="False", summary="false ", cache_store="FALSE"), runner.log
    assert Path(runner.outputs["pdf"]).exists() and not runner.gh_call and not runner.summary
    assert not any("store" in key for key in runner.caches)


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"attach": "maybe"}, "'attach' is 'maybe'"),
        ({"args": "--label 'open"}, "unmatched quote"),
        ({"token": "wrong"}, "token"),
        ({"release": "v9.9.9"}, "v9.9.9"),
    ],
)
def test_failure_names_its_cause(runner, inputs, cause):
    assert not runner.run(tag="v1.10.0", **inputs)
    assert cause in runner.log and "::error::" in runner.log
    assert not runner.gh_call and not runner.summary


def test_missing_release_warns_and_refused_upload_fails(runner):
    assert runner.run(tag="v1.10.0", env={"GH_REFUSAL": "release not found"}), runner.log
    assert "::warning::v1.10.0 has no release" in runner.log
    assert not runner.run(tag="v1.10.0", env={"GH_REFUSAL": "HTTP 403"})
    assert re.search("::error::.*HTTP 403.*contents: write", runner.log) and runner.summary
