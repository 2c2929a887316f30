"""Repositories that share requests end up in the store as if each had been synced alone."""

import json
import subprocess
import sys
from collections import Counter

import pytest
from program import LIBRARY_LEAKS, SAMPLES
from served import collector_fixture, github_fixture, server_fixture
from standin import StandIn
from syncing import Collector, at, made_up_repository, operations, serve, sha

CO_AUTHOR = "Change\n\nCo-authored-by: Zoë Roe <zoe@example.com>"


def small(name):
    """Has a tag off the default branch, and a co-author whose account only the forge knows."""
    records = made_up_repository(8, f"acme/{name}", addresses={"zoe@example.com": "zoe"})
    records[3]["message"] = CO_AUTHOR
    records[-1]["milestone"] = "One"
    return [
        *records,
        {"type": "commit", "sha": sha(900), "parents": [sha(4)], "at": at(9), "message": CO_AUTHOR},
        {"type": "tag", "name": "v1.0.0", "sha": sha(4), "at": at(5), "form": "release"},
        {"type": "tag", "name": "v1.0.1", "sha": sha(900), "at": at(10), "form": "nested"},
        {"type": "file", "path": "CODEOWNERS", "text": "* @bob"},
    ]


def large(name):
    """No list of it fits a survey's page."""
    tags = [{"type": "tag", "name": f"v0.{n}", "sha": sha(n), "at": at(n, 4)} for n in range(1, 111)]
    return [*made_up_repository(120, f"acme/{name}"), *tags]


def sync_all(collector, *args):
    return collector.program.ok("sync", "--org", "acme", *collector.online, *args).stderr


def contents(collector):
    """By repository, its sorted records, less the times of reading."""
    found = {}
    for line in collector.program.ok("export", "--org", "acme", "--offline", "-o", "-").stdout.splitlines():
        record = {key: value for key, value in json.loads(line).items() if key not in ("seen_at", "as_of")}
        if record["type"] == "archive":
            records = found[record["repo"]] = []
        records.append(json.dumps(record))
    return {repo: sorted(records) for repo, records in found.items()}


def contents_alone(folder, github):
    """What a first sync brings where the server answers no survey."""
    collector = Collector(folder, github)
    github.fail("timeout_502", operation="Survey", count=None)
    sync_all(collector)
    github.clear_faults()
    github.clear_requests()
    return contents(collector)


@pytest.fixture(scope="module", name="records")
def records_fixture():
    return [*small("a"), *small("b"), *small("c"), {"type": "archive", "version": 1, "repo": "acme/empty"}, *small("f")]


@pytest.fixture(scope="module", name="alone")
def alone_fixture(server, tmp_path_factory):
    return contents_alone(tmp_path_factory.mktemp("alone"), server)


def test_small_repositories_need_only_their_timelines_each(alone, collector, github):
    sync_all(collector)
    assert Counter(operations(github)) == {"Repositories": 1, "Survey": 1, "Branches": 1, "Pulls": 4, "Teams": 1}
    assert not any(request["unmodelled"] for request in github.requests())
    assert contents(collector) == alone and sum('"zoe"' in record for record in alone["acme/a"]) == 2

    github.clear_requests()
    collector.program.json("acme/a", "acme/b", "--all", *collector.online)
    assert operations(github) == ["Survey", "Teams"]


@pytest.mark.parametrize(
    ("operation", "fault"),
    [
        ("Survey", {"kind": ["timeout_502", "too_heavy", "cut_off", "bad_token"], "count": 4}),
        ("Survey", {"kind": "not_found"}),
        ("Survey", {"kind": "forbidden", "field": "Repository.refs"}),
        ("Survey", {"kind": "forbidden", "field": "CommitHistoryConnection.nodes"}),
        ("Survey", {"kind": "null", "field": "CommitHistoryConnection.nodes"}),
        ("Survey", {"kind": "reply", "body": {"data": {}}}),
        ("Branches", {"kind": "timeout_200"}),
        ("Branches", {"kind": "forbidden", "field": "Commit.authors"}),
    ],
)
def test_a_fault_in_a_shared_request_loses_nothing(alone, collector, github, operation, fault):
    github.fail(operation=operation, **fault)
    assert "warning" not in sync_all(collector)
    assert any(request["fault"] for request in github.requests())
    assert contents(collector) == alone


def test_surveys_that_always_time_out_are_given_up(collector, github):
    github.fail("timeout_502", operation="Survey", count=None)
    sync_all(collector, "--retries", 0)
    assert [len(request["variables"]) // 2 for request in github.requests() if request["fault"]] == [5, 2, 1, 1, 1]


CHANGES = {
    "new-tag": ("tag", {"name": "v2.0.0"}),
    "moved-tag": ("tag", {"name": "v1.0.0", "sha": sha(5)}),
    "deleted-tag": ("delete_tag", {"name": "v1.0.1"}),
    "release-date": ("record", {"record": {"type": "tag", "name": "v1.0.0", "sha": sha(4), "at": at(6), "form": "release"}}),
    "push": ("commit", {}),
    "force-push": ("record", {"record": {"type": "branch", "name": "main", "sha": sha(900), "default": True}}),
    "default-branch": ("record", {"record": {"type": "branch", "name": "trunk", "sha": sha(8), "default": True}}),
    "renamed": ("rename", {"to": "acme/renamed-now"}),
    "label": ("rename_label", {"name": "area1", "to": "core"}),
    "milestone": ("record", {"record": {"type": "milestone", "title": "One", "closed_at": at(20)}}),
    "file": ("record", {"record": {"type": "file", "path": "CODEOWNERS", "text": "* @cy"}}),
    "opened": ("open", {}),
    "late-review": ("review", {"number": 1, "actor": "cy"}),
    "silent-merge": ("merge", {"number": 3, "touch": False}),
    "deleted-pull": ("delete", {"number": 8}),
}


def test_each_kind_of_change_is_noticed_among_repositories_that_share_a_request(tmp_path):
    with serve(tmp_path, [record for name in ("same", *CHANGES) for record in small(name)]) as github:
        collector = Collector(tmp_path / "kept", github)
        sync_all(collector)
        before = contents(collector)
        github.clock(advance=7200)
        for name, (kind, options) in CHANGES.items():
            github.change(kind, repo=f"acme/{name}", **options)
        github.clear_requests()

        sync_all(collector)

        assert not {"Outline", "Index"} & set(operations(github))
        after = contents(collector)
        assert [repo for repo in after if after[repo] == before.get(repo)] == ["acme/same"]
        assert after == contents_alone(tmp_path / "fresh", github)

        github.change("record", record={"type": "team", "name": "acme/core", "members": ["dee"]})
        sync_all(collector)
        assert all(any('"members": ["dee"]' in record for record in records) for records in contents(collector).values())


def test_long_lists_go_on_from_the_survey(tmp_path):
    with serve(tmp_path, [*small("a"), *large("b")]) as github:
        collector = Collector(tmp_path / "kept", github)
        sync_all(collector)
        github.clock(advance=7200)
        for number in range(1, 31):
            github.change("review", repo="acme/b", number=number, actor="cy")
        github.change("delete_tag", repo="acme/b", name="v0.99")
        # After the survey, this jumps to the page that it has read.
        github.change("relabel", repo="acme/b", number=1, labels=["late"], after=2)

        sync_all(collector)

        assert contents(collector) == contents_alone(tmp_path / "fresh", github)


def test_two_hundred_small_repositories(tmp_path):
    archive = tmp_path / "organization.jsonl"
    subprocess.run([sys.executable, SAMPLES / "generate.py", "--repos=200", "--pulls=8", "-o", archive], check=True)
    with StandIn(archive) as github:
        collector = Collector(tmp_path, github)
        collector.program.env |= LIBRARY_LEAKS
        sync_all(collector)
        assert len(github.requests()) <= 400
        assert collector.sql("SELECT count(*) FROM pulls WHERE NOT lacks") == [(1600,)] and not collector.gaps()

        github.clear_requests()
        now = github.clock(advance=86400)
        sync_all(collector)
        assert len(github.requests()) <= 10
        assert len(collector.sql("SELECT DISTINCT as_of FROM repos")) == 1
        assert collector.offline_report("--all")["as_of"] == now
