"""The collector for GitLab, against its stand-in. The repositories are made up."""

from collections import Counter

import pytest
from dumps import exported
from gitlab_standin import JOB_TOKEN, TOKEN, GitLab, collect
from standin import write_archive
from syncing import at, made_up_repository, sha

PATH = "acme/tools/widgets"
LONG = "acme/long"
MOVING = "other/moving"


def event(kind, day, hour, actor, **fields):
    return {"kind": kind, "at": at(day, hour), "actor": actor, **fields}


def commit(number, parent, day, message):
    return {"type": "commit", "sha": sha(number), "parents": [sha(parent)], "at": at(day), "message": message}


def widgets():
    """Twenty-one plain ones, and three with a story. v1.1.1 carries a backport of the last."""
    records = made_up_repository(21, PATH)
    pulls = {record["number"]: record for record in records if record["type"] == "pull"}
    for number, pull in pulls.items():
        pull |= {"title": f"Change {number}", "additions": number, "deletions": 2, "changed_files": 1, "paths": ["src/a.c"]}
    pulls[2]["events"] += [event("closed", 2, 1, "ann"), event("reopened", 2, 2, "ann")]
    pulls[3] |= {"author": "updater[bot]", "events": [event("requested", 3, 1, "updater[bot]", subject="checker[bot]")]}
    pulls[4]["events"] += [event("comment", 4, 1, None)] * 110
    picked = f"Fix\n\nSee merge request {PATH}!22\n\n(cherry picked from commit {sha(22)})"
    return [
        *(record for record in records if record["type"] != "branch"),
        commit(22, 21, 23, f"Fix\n\nSee merge request {PATH}!22"),
        commit(23, 20, 24, picked),
        {"type": "branch", "name": "main", "sha": sha(22), "default": True},
        {"type": "tag", "name": "v1.1.1", "sha": sha(23), "at": at(25)},
        {"type": "file", "path": ".gitlab/CODEOWNERS", "text": "[Docs] @bob @cy\n"},
        pulls[1] | {"number": 22, "title": "Fix the leak", "created_at": at(22), "closed_at": at(23), "merge_sha": sha(22), "events": []},
    ]


@pytest.fixture(scope="module", name="server")
def server_fixture(tmp_path_factory):
    long = made_up_repository(640, LONG)
    # As after an import from another forge.
    for record in long:
        if record["type"] == "pull" and 150 < record["number"] < 400:
            record["created_at"] = at(150)
    others = [
        *made_up_repository(25, MOVING),
        *made_up_repository(1, "acme/tools/attic", archived=True),
        *made_up_repository(1, "acme/tools/deep/gears"),
        *made_up_repository(1, "ann/notes"),
    ]
    archive = write_archive(tmp_path_factory.mktemp("served") / "served.jsonl", [*widgets(), *long, *others])
    with GitLab(archive, schema=True) as server:
        yield server


@pytest.fixture(name="gitlab")
def gitlab_fixture(server):
    return server.reset()


@pytest.fixture(name="collector")
def collector_fixture(gitlab, tmp_path):
    return collect(tmp_path, gitlab, PATH)


@pytest.fixture(scope="module", name="whole")
def whole_fixture(server, tmp_path_factory):
    """A collector after a sync that nothing disturbed, and the log of that."""
    collector = collect(tmp_path_factory.mktemp("whole"), server.reset(), PATH)
    assert collector.sync().count("\n") == 1
    return collector, collector.pulls(), server.requests()


def kinds(pull):
    return [one["kind"] for one in pull["events"]]


def test_the_queries_are_valid_and_spare_two_requests_each(whole):
    _, pulls, log = whole
    counts = Counter(request["name"] for request in log)

    assert counts["graphql"] >= 3
    assert not any(request["invalid"] for request in log)
    assert (counts["state_events"], counts["label_events"], counts["diffs"]) == (22, 22, 0)
    assert counts["notes"] == 2, "only the one with more than a hundred"
    assert kinds(pulls[4]).count("comment") == 110


def test_merge_requests_are_read_whole(whole):
    _, pulls, _ = whole

    # The stand-in merges these four in four ways.
    assert [pulls[number]["merge_sha"] for number in (4, 5, 2, 7)] == [sha(4), sha(5), sha(2), sha(7)]
    assert sorted(kinds(pulls[2])) == ["closed", "labeled", "reopened", "requested", "review"]
    assert (pulls[3]["author"], pulls[3]["events"][0]["subject"]) == ("updater[bot]", "checker[bot]")
    assert {one["actor"] for one in pulls[4]["events"] if one["kind"] == "comment"} == {None}
    assert (pulls[5]["additions"], pulls[5]["deletions"], pulls[5]["paths"]) == (5, 2, ["src/a.c"])


def test_other_commands_work_on_it(whole, pulltally):
    collector, _, _ = whole
    run = lambda *args: collector.program.ok(*args, "--offline").stdout
    link = f"https://gitlab.com/{PATH}/-/merge_requests/22"

    assert link in run("notes", collector.repo, "--release", "v1.1.1")
    assert "Fix the leak" in run("explain", link)
    assert "@bob" in run("export", collector.repo, "-o", "-")
    pulltally.ok("import", "-", "--offline", stdin=(collector.program.home / "content.jsonl").open())
    assert pulltally.json(collector.repo, "--all") == collector.offline_report("--all")


@pytest.mark.parametrize("graphql", ["forbidden", "absent", "sign_in", "too_complex", "blind", "broken"])
def test_rest_alone_gives_the_same(whole, collector, gitlab, graphql):
    gitlab.configure(graphql=graphql)

    said = collector.sync("--retries", 1)

    assert collector.content() == whole[0].content()
    assert gitlab.counts()["diffs"] == 22, "the paths and the size come from one reading"
    assert said.count("REST alone") == (graphql != "blind")


def test_a_query_that_is_too_heavy_is_halved(whole, collector, gitlab):
    gitlab.configure(most_in_query=11)
    collector.sync()
    assert collector.pulls() == whole[1]
    assert gitlab.counts()["notes"] == 2


def test_short_pages_and_links_to_elsewhere_lose_nothing(whole, collector, gitlab):
    gitlab.configure(graphql="forbidden", hidden_notes=2, link_origin="http://127.0.0.1:1")
    collector.sync()
    assert collector.pulls() == whole[1]


def test_an_old_server_has_closings_in_notes_and_no_sizes(whole, collector, gitlab):
    gitlab.configure(old=True, graphql="absent")
    collector.sync()
    pull = collector.pulls()[2]

    assert sorted(kinds(pull)) == sorted(kinds(whole[1][2]))
    assert not {"additions", "paths"} & pull.keys()
    assert not collector.gaps()


def test_four_requests_are_in_flight_and_all_pause_on_a_refusal(whole, collector, gitlab):
    gitlab.configure(delay_ms=20)
    gitlab.fail("throttled", on="state_events", nth=5, wait=1)
    gitlab.fail("spent", on="project", wait=1)

    assert collector.sync().count("Waiting 1 s") == 2

    log = gitlab.requests()
    assert max(request["in_flight"] for request in log) == 4
    assert sum(request["early"] for request in log) <= 3, "only those that were under way"
    assert collector.pulls() == whole[1]


def explain_one(collector):
    """Reads the whole index, and one merge request in full."""
    return collector.program.run("explain", collector.repo, 7, *collector.online)


def numbers(collector):
    return {row[0] for row in collector.sql("SELECT number FROM pulls")}


def test_only_what_is_needed_is_read_in_full_and_a_deletion_hides_no_other(gitlab, tmp_path):
    collector = collect(tmp_path, gitlab, LONG)
    # Three pages of open ones come before the first of the whole list.
    gitlab.change("delete", repo=LONG, number=2, on="merge_requests", after=4)

    assert explain_one(collector).returncode == 0

    assert gitlab.counts()["state_events"] == 1
    assert numbers(collector) >= set(range(3, 641))


def test_an_index_too_long_to_count_resumes_and_is_walked_once(gitlab, tmp_path):
    collector = collect(tmp_path, gitlab, LONG)
    walked = lambda: [one["url"] for one in gitlab.requests() if "state=all&order_by=created_at&sort=asc" in one["url"]]
    gitlab.configure(most_counted=200)
    gitlab.fail("expired", on="merge_requests", nth=10, count=None)
    assert "refused the token" in explain_one(collector).stderr

    gitlab.reset().configure(most_counted=200)
    assert explain_one(collector).returncode == 0
    assert {"created_after" in url for url in walked()} == {True}
    assert numbers(collector) >= set(range(3, 641))

    # The run after one that resumed may still check the count.
    for _ in range(2):
        gitlab.requests()
        assert explain_one(collector).returncode == 0
    assert not walked()


def test_an_incremental_sync_equals_a_fresh_one(gitlab, tmp_path):
    collector = collect(tmp_path / "kept", gitlab, MOVING)
    collector.sync()
    changes = [
        ("review", {"number": 3, "actor": "cy", "verdict": "changes_requested"}),
        ("merge", {"number": 6}),
        ("close", {"number": 9}),
        ("reopen", {"number": 10}),
        ("event", {"number": 12, "event": {"kind": "draft"}}),
        ("open", {}),
        ("delete", {"number": 4}),
        ("rename_label", {"name": "area1", "to": "parser"}),
        ("tag", {"name": "v2.0"}),
        ("rename", {"to": "other/moved"}),
    ]
    for kind, options in changes:
        gitlab.change(kind, repo=MOVING, **options)
    gitlab.advance(3600)

    assert "renamed to other/moved" in collector.sync()
    fresh = collect(tmp_path / "fresh", gitlab, "other/moved")
    fresh.sync()
    unlabelled = lambda pull: pull | {"events": [one for one in pull["events"] if one["kind"] != "labeled"]}
    assert list(map(unlabelled, collector.pulls().values())) == list(map(unlabelled, fresh.pulls().values()))
    assert collector.offline_report("--all") == fresh.offline_report("--all")

    gitlab.requests()
    collector.sync()
    assert not {"state_events", "commits"} & gitlab.counts().keys()


def test_a_note_that_did_not_move_the_time_of_update_is_found(gitlab, tmp_path):
    repo = "acme/tools/deep/gears"
    collector = collect(tmp_path, gitlab, repo)
    gitlab.change("review", repo=repo, number=1, actor="cy")
    gitlab.advance(20)
    collector.sync()
    gitlab.change("review", repo=repo, number=1, actor="dee", touch=False)
    gitlab.change("event", repo=repo, number=1, event={"kind": "system_note", "text": "waved at @ann"}, touch=False)
    gitlab.advance(3600)

    assert "skipped 1 system note that was not understood, such as 'waved at...'" in collector.sync()
    assert collector.pulls()[1]["events"][-1]["actor"] == "dee"


def test_a_group_holds_its_subgroups_and_a_user_their_own(gitlab, collector):
    def sync(owner):
        said = collector.program.ok("sync", "--org", f"gitlab.com/{owner}", "--exclude", "widgets", *collector.online).stderr
        return [line.split()[1].rstrip(":") for line in said.splitlines() if line.startswith("Synced")]

    gitlab.configure(users=["ann"])
    assert sync("acme/tools") == ["acme/tools/deep/gears"]
    assert sync("ann") == ["ann/notes"]


def test_a_group_is_a_team(collector):
    collector.report("--all", "--team", "acme/core")
    assert [team["members"] for team in exported(collector.program, "team", collector.repo)] == [["bob", "cy"]]


def test_a_job_token_gives_reviews_and_leaves_the_rest_unknown(whole, collector):
    collector.program.env["GITLAB_TOKEN"] = JOB_TOKEN

    assert "that of a CI job" in collector.sync()

    pull = collector.pulls()[5]
    assert kinds(pull) == ["requested", "review"]
    assert "additions" not in pull
    gaps = " ".join(collector.gaps())
    assert all(words in gaps for words in ("commit history", "milestones", "closings and reopenings of 22 merge requests"))
    assert collector.offline_report("--all")["summary"]["merged"] == whole[0].offline_report("--all")["summary"]["merged"]


def test_a_public_project_needs_no_token(whole, collector, gitlab):
    del collector.program.env["GITLAB_TOKEN"]
    assert "or is private" in collector.sync_fails()
    gitlab.configure(public=True)
    collector.sync()

    outcomes = {pull["number"]: pull["outcome"] for pull in collector.offline_report("--all")["pulls"]}
    assert (outcomes[5], outcomes[4]) == ("reviewed", None), "more than a hundred notes need REST, and so a token"
    assert any("closings and reopenings" in gap for gap in collector.gaps())


def test_refusals_name_their_cause_and_not_the_token(collector, gitlab):
    said = collector.sync_fails(env={"GITLAB_TOKEN": "wrong-token"})
    assert "refused the token from GITLAB_TOKEN" in said and "wrong-token" not in said
    gitlab.fail("forbidden", on="merge_requests", count=None)
    assert "read_api" in collector.sync_fails()
    gitlab.reset().fail("expired", on="state_events", nth=3, count=None)
    assert "Token is expired" in collector.sync_fails()
    assert TOKEN.encode() not in collector.program.db.read_bytes()
    gitlab.reset().configure(canned={"projects/acme%2Ftools%2Fwidgets": {"name": "widgets"}})
    assert "names no project" in collector.sync_fails()
