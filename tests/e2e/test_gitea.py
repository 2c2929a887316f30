"""The whole path from a real Gitea to the report. The figures were worked out from gitea_history.py, in hours.

The history is played once, and the last two tests change the server.
"""

import itertools
import json
import re
import shutil
import threading
import time
from types import SimpleNamespace

import pytest
from gitea import Gitea
from gitea_front import HOST, Front, Reader, Relay, answer
from gitea_history import at, await_next_second, migrate, play_history, play_more

REPO = "acme/widgets"
HOUR = 3600
AS_OF = ("--as-of", "2025-03-19T09:00:00Z")
DOCS_GAP = "The members of acme/docs could not be read from the forge."
PULL_KEYS = ("author", "state", "outcome", "wait_seconds", "to_merge_seconds", "reviewers", "rounds", "changed_files")
PULLS = {
    1: ("ann", "merged", "reviewed", 3, 4, 1, 1, 1),
    2: ("bob", "merged", "reviewed", 4, 7, 1, 2, 2),
    3: ("cy", "merged", "reviewed", 1, 6, 1, 3, 2),
    4: (None, "merged", "reviewed", 2, 3, 1, 1, 1),
    6: ("ann", "merged", "reviewed", 5, 6, 0, 1, 1),
    7: ("ann", "merged", "reviewed", 6, 9, 2, 1, 1),
    8: ("bob", "merged", "unreviewed", 1, 1, 0, 0, 1),
    9: ("cy", "closed", "unreviewed", 2, None, 0, 0, 1),
    10: ("cy", "merged", "reviewed", 7, 8, 1, 1, 6),
    11: ("update-bot", "merged", "unreviewed", 1, 1, 0, 0, 1),
    12: ("ann", "open", "waiting", 24, None, 0, 0, 1),
    13: ("bob", "open", "waiting", 1, None, 0, 0, 1),
}


@pytest.fixture(scope="module", name="forge")
def forge_fixture(tmp_path_factory):
    """The server with its history, a token with the least scopes, and a first sync."""
    with Gitea() as gitea:
        play = play_history(gitea, tmp_path_factory.mktemp("clone"))
        token = gitea.make_token("reader", "read:repository", "read:issue", "read:organization")
        first, relay = Reader(tmp_path_factory.mktemp("first"), token), Relay(gitea)
        with Front(relay) as front:
            first.sync(front)
        yield SimpleNamespace(gitea=gitea, play=play, token=token, relay=relay, first=first, content=first.content())


@pytest.fixture(name="fresh")
def fresh_fixture(forge, tmp_path):
    return Reader(tmp_path / "fresh", forge.token)


@pytest.fixture(name="synced")
def synced_fixture(forge, tmp_path):
    reader = Reader(tmp_path / "synced", forge.token)
    shutil.copy(forge.first.db, reader.db)
    return reader


def pick(record, *keys):
    """Gives durations in hours."""
    return tuple(record[key] / HOUR if key.endswith("_seconds") and record[key] else record[key] for key in keys)


def hours(durations):
    return {name: seconds / HOUR for name, seconds in durations.items() if seconds}


def numbers(report):
    return sorted(pull["number"] for pull in report["pulls"])


def fail_at(forge, pattern, status):
    return Front(lambda path, token: answer({}, status) if re.search(pattern, path) else forge.relay(path, token))


def test_the_report_has_the_figures_of_the_history(synced):
    report = synced.json(REPO, "--all", *AS_OF)
    pulls = {pull["number"]: pull for pull in report["pulls"]}
    summary = report["summary"]

    assert {number: pick(pull, *PULL_KEYS) for number, pull in pulls.items()} == PULLS
    assert pick(summary, "opened", "merged", "closed", "merged_by_bots", "merged_unreviewed") == (12, 9, 1, 1, 1)
    assert pick(summary, "authors", "newcomers", "reviewers", "approvals", "approvals_by_text") == (3, 3, 3, 8, 1)
    assert pick(summary["to_merge"], "n", "p50") == (8, 6 * HOUR)
    assert hours(pulls[2]["stages"]) == {"draft": 2, "wait": 4, "review": 2, "merge": 1}
    assert hours(pulls[9]["stages"]) == {"draft": 2, "wait": 2, "closed": 2}
    assert hours(pulls[2]["turns"]) == {"reviewers": 5, "author": 1, "merge": 1}
    assert hours(pulls[3]["turns"]) == {"reviewers": 3, "author": 2, "merge": 1}
    assert pick(pulls[2], "additions", "deletions", "milestone") == (22, 0, "1.0")
    assert pulls[7]["labels"] == ["bug"] and pulls[7]["url"] == f"https://{HOST}/{REPO}/pulls/7"
    assert report["unplaced"] == 0 and report["repos"][0]["gaps"] == [DOCS_GAP]

    keys = ("pulls_reviewed", "pulls_approved", "requests", "answered", "withdrawn", "pending")
    assert {row["login"]: pick(row, *keys) for row in report["reviewers"]} == {
        "bob": (4, 4, 2, 1, 0, 1),
        "cy": (2, 2, 0, 0, 0, 0),
        "ann": (1, 1, 1, 0, 1, 0),
    }
    assert {row["name"]: (*pick(row, "answered", "pending"), row["response"]["p50"]) for row in report["teams"]} == {
        "acme/core": (1, 0, 4 * HOUR),
        "acme/docs": (0, 1, None),
    }


def test_every_merge_style_is_in_its_release(synced):
    reports = {tag: synced.json(REPO, "--release", tag) for tag in ("v1.0.0", "v1.0.1", "v1.1.0", "cli-v0.1.0")}

    assert {tag: numbers(report) for tag, report in reports.items()} == {
        "v1.0.0": [1, 2, 3, 4],
        "v1.0.1": [8],
        "v1.1.0": [6, 7, 11],
        "cli-v0.1.0": [10],
    }
    assert [pick(change, "number", "via") for change in reports["v1.0.1"]["changes"]] == [(7, 8)]
    assert {change["number"]: change["co_authors"] for change in reports["v1.0.0"]["changes"]}[2] == ["ann"]
    assert numbers(synced.json(REPO, "--milestone", "1.0")) == [1, 2]
    assert numbers(synced.json(REPO, "--all", "--team", "acme/core")) == [1, 2, 3, 6, 7, 8, 9, 10, 11, 12, 13]


def test_the_store_has_what_the_figures_do_not_show(forge):
    def named(kind, key="name"):
        return {record[key]: record for record in forge.content if record["type"] == kind}

    def reviews(number):
        events = [event for event in named("pull", "number")[number]["events"] if event["kind"] == "review"]
        return [(event["actor"], event["verdict"], event.get("dismissed", False)) for event in events]

    def stamp(day, hour):
        return at(day, hour).strftime("%FT%TZ")

    pulls = named("pull", "number")
    assert reviews(2) == [("cy", "changes_requested", False), ("bob", "commented", False), ("cy", "approved", False)]
    assert reviews(7) == [("cy", "approved", True), ("bob", "approved", False)]
    assert pick(pulls[2], "head", "merged_by") == ("work-2", "bob") and not pulls[10].get("head")
    assert pulls[3]["paths"] == ["lib/check.c", "lib/options.c"] and len(pulls[10]["paths"]) == 6
    assert sorted(named("team")["acme/core"]["members"]) == ["ann", "bob", "cy", "reader", "update-bot"]
    assert {name: tag.get("at") for name, tag in named("tag").items() if name.startswith("v")} == {
        "v1.0.0": stamp(3, 12),
        "v1.0.1": None,
        "v1.1.0": stamp(14, 11),
    }
    assert len(named("tag")) == 6
    assert named("milestone", "title")["1.0"]["closed_at"] == stamp(3, 12)


def test_the_other_commands_work(synced):
    def run(*args):
        return synced.ok(*args, "--offline").stdout

    queue = run("queue", REPO, *AS_OF)
    assert re.search(r"#12 .*acme/docs.*Add colours", queue) and "bob" in queue and "1 is a draft" in queue
    assert f"[#7](https://{HOST}/{REPO}/pulls/7)" in run("notes", REPO, "--release", "v1.0.1", "-o", "-")
    assert "bob merged it" in run("explain", f"https://{HOST}/{REPO}/pulls/2")
    assert "In the CODEOWNERS" in run("init", REPO, "-o", "-")
    run("report", REPO, "--release", "v1.0.0", "-o", "report.pdf")
    assert (synced.cwd / "report.pdf").read_bytes().startswith(b"%PDF")


def test_an_export_gives_the_same_report(synced, fresh):
    synced.ok("export", REPO, "--offline", "-o", "all.jsonl")
    fresh.ok("import", synced.cwd / "all.jsonl", "--offline")
    assert fresh.json(REPO, "--release", "v1.1.0") == synced.json(REPO, "--release", "v1.1.0")


def test_a_report_fetches_only_what_it_needs(forge, fresh):
    with Front(forge.relay) as front:
        assert numbers(fresh.json(REPO, "--milestone", "1.0", "--api-url", front.api_url)) == [1, 2]
    assert sorted(re.search(r"issues/(\d+)", path)[1] for path in front.paths("timeline")) == ["1", "2"]


def test_a_run_with_no_news_reads_no_pull_request(forge, synced):
    with Front(forge.relay) as front:
        synced.sync(front)
    assert not front.paths("/pulls/") + front.paths("/issues/") + front.paths("/commits")
    assert len(front.paths("/pulls?")) == 1 and synced.content() == forge.content


def test_a_server_that_always_pages_timelines_gives_the_same(forge, fresh):
    """Later versions take a missing page for the first."""

    def respond(path, token):
        return forge.relay(path + "&page=1" * ("timeline" in path and "page=" not in path), token)

    with Front(respond) as front:
        fresh.sync(front)
    assert front.paths("/7/timeline?limit=4&page=4")
    assert fresh.content() == forge.content


def test_four_requests_are_in_flight_and_all_wait_after_a_refusal(forge, fresh):
    together, count, refused = threading.Barrier(4), itertools.count(), []

    def respond(path, token):
        if "timeline" not in path or next(count) >= 4:
            return forge.relay(path, token)
        together.wait(30)
        refused.append(time.monotonic())
        return answer({}, 429, RateLimit='"baseline";r=0;t=1')

    with Front(respond) as front:
        assert "Waiting 1 s" in fresh.sync(front)
    assert len(refused) == 4
    assert not [path for moment, path in front.log if min(refused) < moment < min(refused) + 0.9]
    assert fresh.content() == forge.content


def test_passing_faults_change_nothing(forge, fresh):
    count, failed = itertools.count(), set()

    def respond(path, token):
        status, headers, body = forge.relay(path, token)
        turn = next(count)
        if turn % 3 or path in failed:
            return status, headers, body
        failed.add(path)
        cut = (502, {}, b"") if "/raw/" in path else (status, headers, body[: len(body) // 2])
        return [(500, {}, b""), (502, {}, b"<html>"), cut][turn // 3 % 3]

    with Front(respond) as front:
        fresh.sync(front)
    assert len(failed) > 20 and fresh.content() == forge.content


def test_a_run_that_is_cut_short_is_resumed(forge, fresh):
    for part in ("sort=oldest&limit=4&page=3", "verification=false&limit=4&page=2", "/reviews", "/files"):
        with fail_at(forge, part, 503) as front:
            stopped = fresh.run("sync", REPO, "--api-url", front.api_url, "--retries", "0", "--connections", "1")
        assert stopped.returncode == 1 and "run the command again" in stopped.stderr
    with Front(forge.relay) as front:
        fresh.sync(front)
    assert not front.paths("timeline") + front.paths("sort=oldest") + front.paths("/commits")
    assert fresh.content() == forge.content


def test_what_the_server_cannot_show_is_unknown_until_it_can(forge, fresh):
    with fail_at(forge, r"/issues/1/timeline|/pulls/2/reviews|/pulls/3$", 500) as front:
        fresh.sync(front, REPO, "--retries", "0")
    report = fresh.json(REPO, "--release", "v1.0.0")
    assert {pull["number"]: pull["outcome"] for pull in report["pulls"]} == {1: None, 2: None, 3: None, 4: "reviewed"}
    with Front(forge.relay) as front:
        fresh.sync(front)
    assert fresh.content() == forge.content


def test_refusals_name_the_cause(forge, fresh):
    def refusal(token, repo=REPO):
        result = fresh.run("sync", repo, "--api-url", front.api_url, "--quiet", env={"GITEA_TOKEN": token})
        assert result.returncode == 1 and not (token and token in result.stderr)
        return result.stderr

    with Front(forge.relay) as front:
        assert "refused the token from GITEA_TOKEN" in refusal("0" * 40)
        assert "is private. Check the spelling. Set GITEA_TOKEN" in refusal("")
        assert "acme/nothing does not exist" in refusal(forge.token, "acme/nothing")
        assert "read:issue" in refusal(forge.gitea.make_token("reader", "read:repository"))


def test_an_organisation_is_read_without_its_archived_repositories(forge, synced):
    with Front(forge.relay) as front:
        said = synced.sync(front, "--org", "acme")
    assert re.findall(r"Synced \S*(acme/\w+): (\d+)", said) == [("acme/empty", "0"), (REPO, "12")]
    token = forge.gitea.make_token("cy", "read:repository", "read:issue", "read:organization", "read:user")
    said = synced.ok("sync", "--org", "cy", "--forks", "--api-url", forge.gitea.api_url, env={"GITEA_TOKEN": token}).stderr
    assert "cy/widgets: 0" in said


def test_migrated_work_is_not_credited_to_whoever_migrated_it(forge, tmp_path):
    migrate(forge.play, "moved")
    stranger = Reader(tmp_path)
    with Front(Relay(forge.gitea)) as front:
        report = stranger.json("acme/moved", "--all", "--api-url", front.api_url)
    (pull,) = report["pulls"]
    assert pick(pull, "author", "state", "outcome", "to_merge_seconds") == (None, "merged", None, 48)
    assert report["summary"]["newcomers"] is None and "were migrated" in report["repos"][0]["gaps"][0]
    assert not front.paths("timeline")


def test_after_more_changes_an_incremental_sync_equals_a_fresh_one(forge, synced, fresh):
    play_more(forge.play)
    with Front(Relay(forge.gitea)) as front:
        assert "acme/widgets has been renamed to acme/gadgets" in synced.sync(front)
        assert not front.paths("/issues/2/")
        fresh.sync(front, "acme/gadgets")
    # A store keeps a repository's former names.
    kept = [[record for record in one.content("acme/gadgets") if record["type"] != "archive"] for one in (synced, fresh)]
    assert kept[0] == kept[1]
    pulls = synced.pulls()
    assert sorted(pulls) == [1, 2, 3, 4, 6, 7, 8, 10, 11, 12, 13, 14] and pulls[1]["labels"] == ["enhancement"]
    assert "enhancement" in json.dumps(pulls[1]["events"])
    assert ("review", "cy") in [pick(event, "kind", "actor") for event in pulls[3]["events"]]
    assert numbers(synced.json(REPO, "--release", "v1.2.0")) == [13]
    assert [record["at"] > "2026" for record in kept[0] if record.get("name") == "v1.2.0"] == [True]

    forge.gitea.call("POST", "/admin/users/ann/rename", new_username="anna")
    forge.gitea.call("POST", "/repos/acme/gadgets/issues/14/comments", "anna", body="LGTM")
    await_next_second()
    report = synced.json(REPO, "--all", "--api-url", forge.gitea.api_url)
    assert {row["login"]: row["pulls_reviewed"] for row in report["reviewers"]} == {"bob": 4, "anna": 3, "cy": 2}
