"""A repository served as GitLab gives the figures that it gives as GitHub, but for what docs/gitlab.md lists."""

import json
import os

import pytest
from dumps import export_text
from gitlab_standin import GitLab, collect
from program import SAMPLES, Program
from standin import write_archive
from syncing import SECP

WIDGETS = "acme/widgets"


def as_both_can_tell(record):
    """GitLab has no requests to teams and no prompters. No API can say that a message or paths are unknown."""
    if record["type"] == "commit":
        return {"marks": []} | record
    if record["type"] != "pull":
        return record
    events = [event for event in record["events"] if "/" not in (event.get("subject") or "")]
    paths = [f"part{(record['number'] + nth) % 3}/file{nth}.c" for nth in range(record.get("changed_files", 0))]
    return record | {"events": events, "prompter": None, "paths": paths or None}


def serve(folder, repo, *inputs):
    """Returns a program that holds the repository as GitHub's, and a GitLab that serves the same."""
    source, github = Program(folder / "source"), Program(folder / "github")
    source.ok("import", *inputs, "--repo", repo, "--offline")
    records = map(json.loads, export_text(source, repo).split("\n")[:-1])
    archive = write_archive(folder / "served.jsonl", [as_both_can_tell(one) for one in records if one["type"] != "team"])
    github.ok("import", archive, "--offline")
    return github, GitLab(archive)


def figures(report):
    text = json.dumps(report).replace("https://gitlab.com/", "https://github.com/")
    return json.loads(text.replace("/-/merge_requests/", "/pull/"))


def test_one_command_reports_on_the_sample(tmp_path):
    github, gitlab = serve(tmp_path, WIDGETS, SAMPLES / "widgets.jsonl")
    with gitlab:
        collector = collect(tmp_path / "gitlab", gitlab)
        program = collector.program
        program.ok("report", collector.repo, *collector.online, "-o", "report.json", "-o", "report.md")
        report = json.loads((program.cwd / "report.json").read_text())

        assert figures(report) == github.json(WIDGETS)
        assert report["pulls"][0]["url"].startswith("https://gitlab.com/acme/widgets/-/merge_requests/")
        assert "merge requests" in (program.cwd / "report.md").read_text()

        queues = [
            one.ok("queue", *args, "--format", "json", "-o", "-").stdout
            for one, args in ((program, (collector.repo, *collector.online)), (github, (WIDGETS, "--offline")))
        ]
        assert figures(json.loads(queues[0])) == json.loads(queues[1])


@pytest.fixture(scope="module", name="secp")
def secp_fixture(shared, tmp_path_factory):
    inputs = (shared / "data" / f"secp256k1.{name}.zst" for name in ("backup.tar", "history.jsonl"))
    github, gitlab = serve(tmp_path_factory.mktemp("secp"), SECP, *inputs)
    with gitlab:
        yield gitlab, [github.json(SECP), github.json(SECP, "--all")]


LARGE = pytest.mark.skipif(not os.environ.get("LARGE"), reason="adds little to the other two; set LARGE=1")


@pytest.mark.parametrize(
    ("graphql", "share", "most"), [pytest.param("on", 0, 3000, marks=LARGE), ("on", 0.25, 4000), ("forbidden", 0, 5800)]
)
def test_secp256k1_gives_the_figures_that_it_gives_as_github(secp, tmp_path, graphql, share, most):
    gitlab, expected = secp
    gitlab.reset().configure(graphql=graphql)
    if share:
        gitlab.fail(share=share)
    collector = collect(tmp_path, gitlab, SECP)

    collector.sync()

    log = gitlab.requests()
    print(len(log), "requests")
    assert len(log) <= most
    assert sum(request["fault"] is not None for request in log) / len(log) == pytest.approx(share, abs=0.01)
    assert [figures(collector.offline_report(*scope)) for scope in ([], ["--all"])] == expected
