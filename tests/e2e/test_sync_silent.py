"""The faults that GitHub gives no error for, or the wrong one."""

import json
import shutil

import pytest
from program import ROOT
from served import clean_fixture, collector_fixture, github_fixture, reference_fixture, server_fixture
from standin import StandIn, write_archive
from syncing import Collector, at, made_up_repository, operations, serve, sha

PULLS = 40
ENTERPRISE_TEAM = "acme/ent:platform"


def event(kind, number, hour, actor="ann", **fields):
    return {"kind": kind, "at": at(number, hour), "actor": actor, **fields}


@pytest.fixture(scope="module", name="records")
def records_fixture():
    """The made-up repository with a few of each thing that goes wrong."""
    records = made_up_repository(PULLS)
    pulls = {record["number"]: record for record in records if record["type"] == "pull"}
    pulls[2]["events"].append(event("requested", 2, 1, subject=ENTERPRISE_TEAM))
    pulls[4]["events"].append(event("requested", 4, 1, subject=None))
    pulls[5].update(additions=0, deletions=0, changed_files=0)
    pulls[8].update(additions=0, deletions=0, changed_files=1)
    pulls[7].update(additions=3, deletions=1, changed_files=2, merged_by="cy", milestone="One")
    pulls[7]["events"] += [
        event("review", 7, 1.25, "cy", verdict="changes_requested", dismissed=True),
        event("review", 7, 1.5, "dee", verdict="commented"),
        event("requested", 7, 1, subject="acme/core"),
        event("comment", 7, 2, "helper[bot]"),
        *(event("comment", 7, 2.5, "eve", approves=count == 119) for count in range(120)),
    ]
    # Nothing in its state or labels shows that the comment is missing.
    pulls[9].update(labels=[], events=[event("push", 9, 1), event("comment", 9, 5, "bob", approves=True)])
    pulls[11]["merge_commit_sha"] = sha(999)
    pulls[13]["merge_commit_sha"] = None
    return records


def team_requests(collector):
    return {team["name"]: team["requests"] for team in collector.offline_report("--all")["teams"]}


def test_no_query_asks_for_more_than_ten_timelines(collector, github, clean):
    collector.sync()
    assert max(request["timelines"] for request in github.requests()) == 10
    assert not any(request["timelines"] for request in github.requests() if request["operation"] != "Pulls")
    assert collector.content() == clean


@pytest.mark.parametrize("whole", [1, 4, 8])
def test_timelines_cut_even_so_are_read_again(collector, github, clean, whole):
    github.configure(whole_timelines=whole)
    collector.sync()
    assert collector.content() == clean
    assert collector.pulls()[9]["events"][-1]["approves"]


@pytest.mark.parametrize(
    "contradiction",
    [
        {"labels": ["never added"]},
        {"labels": [], "events": [event("labeled", 3, 1, label="never removed")]},
        {"labels": [], "events": [event("closed", 3, 1)]},
        {"labels": [], "events": [event("draft", 3, 1)]},
    ],
)
def test_a_contradiction_that_is_true_costs_one_request(tmp_path, contradiction):
    records = made_up_repository(5)
    records[-3].update(contradiction)
    with serve(tmp_path, records) as github:
        collector = Collector(tmp_path, github)
        assert "warning" not in collector.sync()
        asked = [request for request in github.requests() if request["operation"] == "Pulls"]
    assert [request["timelines"] for request in asked] == [5, 1]
    assert asked[1]["variables"]["number"] == 3


def test_a_merge_is_placed_by_the_commit_that_landed(collector):
    report = collector.report("--release", "v1.1")
    assert {11, 13} <= {pull["number"] for pull in report["pulls"]}
    assert report["unplaced"] == 0


@pytest.mark.parametrize(("path", "prefix"), [("/graphql", "/repos/"), ("/api/graphql", "/api/v3/repos/")])
def test_a_timeline_that_always_fails_is_read_over_rest(collector, github, reference, path, prefix):
    github.configure(broken_timelines=[7])
    github.fail(["bad_token", "cut_off", "secondary_403"], operation="REST", nth=3, count=3)
    collector.online = ("--api-url", github.url + path)

    assert "warning" not in collector.sync()

    assert collector.offline_report("--all") == reference.offline_report("--all")
    got, want = collector.pulls()[7], reference.pulls()[7]
    assert sorted(map(json.dumps, got.pop("events"))) == sorted(map(json.dumps, want.pop("events")))
    assert got == want
    assert all(request["path"].startswith(prefix) for request in github.requests() if request["method"] == "GET")
    assert not github.early_retries()
    assert [request["timelines"] for request in github.requests() if request["operation"] == "Pulls"][-3] == 10


@pytest.mark.parametrize("fault", [{"kind": "timeout_502"}, {"kind": "reply", "body": "{}"}, {"kind": "reply", "status": 404}])
def test_one_that_rest_fails_on_too_is_a_gap_and_the_others_are_kept(collector, github, reference, fault):
    github.configure(broken_timelines=[7])
    github.fail(operation="REST", nth=2, count=None, **fault)

    assert "timed out on 1 pull request" in collector.sync("--retries", 2)

    got, want = collector.pulls(), reference.pulls()
    assert [number for number in want if got[number] != want[number]] == [7]
    assert collector.offline_report("--all")["lacking"]["reviews"] == 1


def test_sporadic_refusals_of_a_good_token_are_outlasted(collector, github, clean):
    github.fail("bad_token", count=2)
    github.fail("bad_token", operation="Pulls", count=4)
    collector.sync()
    assert collector.content() == clean


def test_a_bad_token_is_blamed_after_a_few_tries(collector, github):
    github.fail("bad_token", count=None)
    assert "refused the token from GH_TOKEN" in collector.sync_fails()
    assert len(github.requests()) == 4


def test_an_enterprises_team_is_named_and_a_deleted_account_is_no_team(reference):
    assert team_requests(reference) == {"acme/core": 2, ENTERPRISE_TEAM: 1}
    assert not reference.gaps()


def test_a_token_without_the_enterprises_scope_still_names_other_teams(collector, github):
    github.configure(teams="organization")
    collector.sync()
    assert team_requests(collector) == {"acme/core": 2, "acme/(hidden)": 1}


def test_a_request_to_a_team_that_is_hidden_still_counts(tmp_path):
    with serve(tmp_path, made_up_repository(60)) as github:
        for teams in ("hidden", "scope", "forbidden"):
            github.configure(teams=teams)
            github.clear_requests()
            collector = Collector(tmp_path / teams, github)

            assert "teams on 2 pull requests count as to one team" in collector.sync()

            (team,) = collector.offline_report("--all")["teams"]
            assert (team["name"], team["requests"], team["answered"]) == ("acme/(hidden)", 2, 2)
            assert operations(github).count("REST") == (teams == "hidden")
            assert len(collector.gaps()) == 1


def test_a_size_of_nothing_in_no_files_is_unknown(reference):
    pulls = reference.pulls()
    assert [pulls[number].get("additions") for number in (5, 8, 7)] == [None, 0, 3]


def test_a_page_does_not_grow_straight_back_into_a_timeout(tmp_path):
    with serve(tmp_path, made_up_repository(300)) as github:
        github.time_out_pages_over(5)
        Collector(tmp_path, github).sync()
        faults = [request["fault"] for request in github.requests() if request["operation"] == "Pulls"]
    assert faults.count(None) <= 62
    assert faults.count("timeout_502") <= 5


@pytest.mark.parametrize(("name", "sign"), [("author1", "none"), ("bob", "a review"), ("bob", "its team")])
def test_a_renamed_login_stays_one_person(tmp_path, name, sign):
    with serve(tmp_path, made_up_repository(20 if sign == "its team" else 40)) as github:
        collector = Collector(tmp_path, github)
        collector.sync()
        github.change("rename_user", name=name, to="renamed")
        if sign == "a review":
            github.change("delete_team", name="acme/core")
            github.change("review", number=3, actor="renamed")
        github.clear_requests()

        report = collector.report("--all")

        assert sum(request["timelines"] for request in github.requests()) < 10
        assert f'"{name}"' not in json.dumps(report) and '"renamed"' in json.dumps(report)
        assert report == Collector(tmp_path / "fresh", github).report("--all")


def test_details_from_an_older_version_serve_offline_and_are_fetched_again_online(tmp_path):
    formats = ROOT / "tests" / "formats"
    records = [json.loads(line) for line in (formats / "store-1.export.jsonl").read_text().splitlines()]
    pull = next(record for record in records if record.get("number") == 7)
    # As if the older version had lost it: nothing else about the pull request differs.
    pull["events"].append({"kind": "comment", "at": "2026-03-02T14:00:00Z", "actor": "zoe", "approves": True})
    with StandIn(write_archive(tmp_path / "served.jsonl", records)) as github:
        collector = Collector(tmp_path, github, "acme/gadgets")
        shutil.copyfile(formats / "store-1.db", collector.program.db)
        before = collector.offline_report("--all")

        after = collector.report("--all")

        assert after["summary"]["approvals"] == before["summary"]["approvals"] + 1
        github.clear_requests()
        assert collector.report("--all") == after == collector.offline_report("--all")
        assert "Pulls" not in operations(github)
