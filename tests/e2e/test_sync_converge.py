"""Whatever changes on the server, and wherever a run is cut short, the store comes to equal a fresh sync."""

import random
import resource
import signal
import time

import pytest
from syncing import Collector, at, fresh_content, made_up_pull, made_up_repository, operations, serve, sha

PULLS = 230


@pytest.fixture(name="github")
def github_fixture(tmp_path):
    with serve(tmp_path, made_up_repository(PULLS)) as github:
        yield github


@pytest.fixture(name="collector")
def collector_fixture(github, tmp_path):
    return Collector(tmp_path / "kept", github)


@pytest.fixture(scope="module", name="unchanged")
def unchanged_fixture(tmp_path_factory):
    """What a first sync stores while nothing has changed, and how many requests it takes."""
    folder = tmp_path_factory.mktemp("unchanged")
    with serve(folder, made_up_repository(PULLS)) as github:
        return fresh_content(folder, github), len(github.requests())


def random_change(github, draw, **when):
    """Makes or schedules a change that is possible now. A scheduled one may no longer be, and is then lost."""
    records = github.records()
    pulls = [record for record in records if record["type"] == "pull"]
    tags = [record["name"] for record in records if record["type"] == "tag"]
    commits = [record["sha"] for record in records if record["type"] == "commit"]

    def one(*states):
        return draw.choice([pull["number"] for pull in pulls if not states or pull["state"] in states])

    kind, options = draw.choice(
        [
            ("merge", {"number": one("open")}),
            ("merge", {"number": one("open"), "touch": False}),
            ("close", {"number": one("open")}),
            ("reopen", {"number": one("closed")}),
            ("relabel", {"number": one(), "labels": draw.sample(["area0", "area1", "bug", "P0"], 2)}),
            ("review", {"number": one("merged"), "actor": "cy", "dismissed": draw.random() < 0.5}),
            ("event", {"number": one("open"), "event": {"kind": "draft"}}),
            ("open", {}),
            ("delete", {"number": one()}),
            ("commit", {}),
            ("tag", {"name": draw.choice([*tags, "v2.0", "v2.1"]), "sha": draw.choice(commits)}),
            ("delete_tag", {"name": draw.choice(tags)}),
        ]
    )
    github.change(kind, **options, **when)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_random_changes_between_and_during_syncs(collector, github, tmp_path, seed):
    draw = random.Random(seed)
    for turn in range(4):
        for _ in range(draw.randrange(8)):
            random_change(github, draw)
        for _ in range(4):
            random_change(github, draw, after=draw.randint(1, 3 if turn else 15))
        collector.sync()
        github.clock(advance=draw.choice([0, 30, 7200]))
        if turn % 2:
            collector.sync()
            assert collector.content() == fresh_content(tmp_path / f"fresh{turn}", github)
    assert sum(len(request["changes"]) for request in github.requests()) == 16


def test_a_change_that_jumps_behind_the_cursor_is_caught_in_the_same_run(collector, github):
    collector.sync()
    merged = [number for number in range(1, PULLS) if made_up_pull(number)["state"] == "merged"]
    for number in merged[:120]:
        github.change("relabel", number=number, labels=["early"])
    github.clock(advance=3600)
    github.change("review", number=merged[0], actor="cy", after=2)

    collector.sync()

    assert collector.pulls()[merged[0]]["labels"] == ["early"]


def test_two_updates_in_one_second(collector, github, tmp_path):
    now = github.clock()
    github.change("open", pull={"number": 500, "created_at": now, "updated_at": now})
    github.clock(set=now)
    collector.sync()
    github.change("review", number=500, at=now, touch=False)
    collector.sync()
    assert collector.content() == fresh_content(tmp_path / "fresh", github)


def test_a_renamed_label_and_a_dropped_branch(collector, github, tmp_path):
    github.change("tag", name="v0.9.1", **github.change("commit", branch="old"))
    github.change("relabel", number=1, labels=["rare"])
    github.clock(advance=3600)
    for number in range(2, 130):
        github.change("review", number=number)
    github.clock(advance=3600)
    collector.sync()
    github.change("delete_tag", name="v0.9.1")
    github.change("rename_label", name="rare", to="scarce")
    collector.sync()
    assert collector.content() == fresh_content(tmp_path / "fresh", github)


def test_full_finds_what_left_no_trace(collector, github, tmp_path):
    collector.sync()
    github.change("review", number=1, actor="cy", touch=False)
    fresh = fresh_content(tmp_path / "fresh", github)
    collector.sync()
    assert collector.content() != fresh
    github.clear_requests()
    collector.sync("--full")
    assert collector.content() == fresh
    assert "History" in operations(github)


def test_tags_off_the_default_branch_bring_only_their_own_commits(collector, github):
    collector.sync()
    assert operations(github).count("History") == 2
    for _ in range(3):
        tip = github.change("commit")
    github.change("tag", name="v3.0", **tip)
    github.change("tag", name="v0.9.1", **github.change("commit", branch="old"))
    github.clear_requests()
    collector.sync()
    assert operations(github).count("History") == 1
    assert len(collector.sql("SELECT oid FROM commits")) == PULLS + 4


def test_an_imported_repository_can_be_synced(collector, github, tmp_path):
    collector.program.ok("import", tmp_path / "served.jsonl", "--offline")
    github.change("merge", number=3)
    collector.report("--all")
    assert not github.requests()
    collector.sync()
    assert collector.content() == fresh_content(tmp_path / "fresh", github)


def test_a_change_costs_only_itself(collector, github):
    collector.sync()
    github.change("merge", number=3)
    github.clear_requests()
    collector.sync()
    assert len(github.requests()) <= 8
    assert sum(request["full_pulls"] for request in github.requests()) == 1
    assert collector.offline_report()["as_of"] == github.clock()


def test_a_report_fetches_its_scope_and_offline_refuses_the_rest(collector, github):
    online = collector.report("--month", "2025-02")
    assert sum(request["full_pulls"] for request in github.requests()) < 70
    assert collector.offline_report("--month", "2025-02") == online
    assert "pulltally sync" in collector.offline_report_fails("--all")


@pytest.mark.parametrize("operation", ["Index", "History", "Teams"])
def test_an_interrupted_first_index_is_not_taken_for_a_whole_one(collector, github, operation):
    github.fail("node_limit", operation=operation, nth=2 if operation == "Index" else 1)
    assert collector.program.run("report", collector.repo, *collector.online, "--team", "core").returncode == 1
    assert "no full list" in collector.offline_report_fails("--all")

    github.clear_requests()
    assert collector.report("--all")["summary"]["opened"] == PULLS
    assert next(request for request in github.requests() if request["operation"] == "Index")["variables"]["after"]


def test_an_interrupted_later_index_leaves_the_earlier_state(collector, github):
    collector.sync()
    before = collector.offline_report("--release", "v1.2")
    github.change("tag", name="v2.0", **github.change("commit"))
    github.fail("node_limit", operation="History")
    collector.sync_fails()
    assert collector.offline_report("--release", "v1.2") == before


@pytest.mark.parametrize("seed", [1, 2])
def test_runs_killed_at_random_points_resume(collector, github, unchanged, seed):
    def heed():
        """Jobs that a shell started in the background ignore Ctrl-C, and so would the program."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    draw = random.Random(seed)
    fresh, cost = unchanged
    kills = 0
    for _ in range(60):
        with collector.program.start("sync", collector.repo, *collector.online, "--verbose", preexec_fn=heed) as process:
            for _ in range(draw.randint(1, 3 + kills)):
                process.stderr.readline()
            time.sleep(draw.random() / 100)
            process.send_signal(draw.choice([signal.SIGKILL, signal.SIGINT]))
            if process.wait() == 0:
                break
        kills += 1
        assert collector.sql("PRAGMA integrity_check") == [("ok",)]
    assert kills >= 2
    assert collector.content() == fresh
    # A kill loses the reply that is being stored, and the one on its way.
    assert operations(github).count("Pulls") < cost + 2 * kills


def test_a_full_disk_loses_nothing(collector, unchanged):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    assert "store" in collector.sync_fails(preexec_fn=limit_files)
    assert collector.sql("PRAGMA integrity_check") == [("ok",)]
    assert collector.sql("SELECT number FROM pulls")
    collector.sync()
    assert collector.content() == unchanged[0]


def test_two_runs_at_once_both_finish(collector, unchanged):
    with collector.start_sync() as first, collector.start_sync() as second:
        report = collector.report("--all")
        assert (first.wait(), second.wait()) == (0, 0), first.stderr.read() + second.stderr.read()
    assert report["summary"]["opened"] == PULLS
    assert collector.content() == unchanged[0]


@pytest.mark.parametrize("asked", ["acme/widgets", "acme/gizmos"])
def test_a_renamed_repository_keeps_its_data(collector, github, asked):
    collector.sync()
    github.change("rename", to="acme/gizmos")
    github.clear_requests()
    collector.repo = asked

    collector.sync()

    assert "Pulls" not in operations(github)
    assert collector.sql("SELECT path FROM repos") == [("acme/gizmos",)]
    assert collector.program.json("acme/widgets") == collector.program.json("acme/gizmos")


def test_a_repository_named_by_both_its_names_counts_once(collector, github):
    collector.sync()
    github.change("rename", to="acme/gizmos")
    both = ["acme/widgets", "acme/gizmos"]

    report = collector.program.json(*both, "--all", *collector.online)

    assert ([repo["name"] for repo in report["repos"]], len(report["pulls"])) == (["acme/gizmos"], PULLS)
    assert collector.program.json(*both, "--all") == report
    assert collector.program.ok("export", *both, "--offline", "-o", "-").stdout.count('"type":"archive"') == 1
    assert collector.program.ok("status", *both, "--offline").stdout.count("acme/gizmos") == 1


def test_a_deleted_team_leaves_no_gap(collector, github, tmp_path):
    collector.sync()
    assert collector.sql("SELECT name FROM teams") == [("acme/core",)]
    github.change("delete_team", name="acme/core")
    collector.sync()
    assert (collector.gaps(), collector.sql("SELECT name FROM teams")) == ([], [])
    assert collector.offline_report("--all") == Collector(tmp_path / "fresh", github).report("--all")


def test_a_namesake_is_not_mixed_in(collector, tmp_path):
    collector.sync()
    with serve(tmp_path, made_up_repository(5, "acme/other")) as other:
        other.change("rename", to="acme/widgets")
        collector.online = ("--api-url", other.api_url)
        assert "different repository" in collector.sync_fails()
        assert len(collector.pulls()) == PULLS
        collector.sync("--full")
    assert len(collector.pulls()) == 5


def test_every_nested_list_is_read_to_its_end(tmp_path):
    kinds = [{"kind": "comment"}, {"kind": "review", "verdict": "approved", "dismissed": True}]
    events = [{"at": at(1, 2), "actor": f"user{n}", **kinds[n % 2]} for n in range(500)]
    members = [f"member{n}" for n in range(150)]
    records = [
        *made_up_repository(1),
        {**made_up_pull(2), "labels": [f"label{n}" for n in range(120)], "events": events},
        *({"type": "tag", "name": f"v0.{n}", "sha": sha(1), "form": "release", "at": at(n)} for n in range(210)),
        {"type": "tag", "name": "nested", "sha": sha(1), "form": "nested", "at": at(5)},
        {"type": "tag", "name": "a-tree", "sha": sha(99), "form": "tree"},
        *({"type": "milestone", "title": f"m{n}"} for n in range(110)),
        {"type": "team", "name": "acme/core", "members": members},
    ]
    with serve(tmp_path, records) as github:
        content = fresh_content(tmp_path, github)

    def of_type(name):
        return [record for record in content if record["type"] == name]

    pull = next(pull for pull in of_type("pull") if pull["number"] == 2)
    assert len(pull["labels"]) == 120
    assert sum(event["kind"] == "comment" for event in pull["events"]) == 250
    assert sum(event.get("verdict") == "approved" and event["dismissed"] for event in pull["events"]) == 250
    assert {tag["name"]: tag["at"] for tag in of_type("tag")} == {f"v0.{n}": at(n) for n in range(210)} | {"nested": at(5)}
    assert len(of_type("milestone")) == 110
    assert of_type("team")[0]["members"] == members
