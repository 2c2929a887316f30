"""Imports what GitLab's clients print, and holds the stand-in to those clients."""

import json
import os
import subprocess
from urllib.parse import urlsplit

import gitlab as python_gitlab
import pytest
from dumps import exported, write
from gitlab_standin import TOKEN, GitLab, collect
from program import ROOT
from standin import write_archive
from syncing import at, made_up_repository

PATH = "acme/tools/widgets"
REPO = f"gitlab.com/{PATH}"
PROJECT = "projects/acme%2Ftools%2Fwidgets"
SIZE = 7


@pytest.fixture(scope="module", name="gitlab")
def gitlab_fixture(tmp_path_factory):
    archive = write_archive(tmp_path_factory.mktemp("served") / "served.jsonl", made_up_repository(SIZE, PATH))
    with GitLab(archive) as server:
        yield server


@pytest.fixture(scope="module", name="collected")
def collected_fixture(gitlab, tmp_path_factory):
    collector = collect(tmp_path_factory.mktemp("collected"), gitlab, PATH)
    collector.sync()
    return exported(collector.program, "pull", REPO)


@pytest.fixture(scope="module", name="glab")
def glab_fixture(gitlab, tmp_path_factory):
    """Runs the real glab, which knows of no host but the stand-in, and returns what it prints."""
    found = subprocess.run([ROOT / "scripts" / "tool.sh", "glab"], capture_output=True, text=True, check=False)
    if found.returncode:
        pytest.skip(f"glab cannot be had: {found.stderr.strip()[-200:]}")
    home, host = tmp_path_factory.mktemp("glab"), urlsplit(gitlab.url).netloc
    config = home / "config.yml"
    config.touch(0o600)
    config.write_text(json.dumps({"host": host, "hosts": {host: {"token": TOKEN, "api_protocol": "http", "api_host": host}}}))
    quiet = {"GLAB_CHECK_UPDATE": "false", "GLAB_SEND_TELEMETRY": "false", "GLAB_NO_PROMPT": "1"}
    env = {"PATH": os.environ["PATH"], "HOME": str(home), "GLAB_CONFIG_DIR": str(home), "GITLAB_HOST": host, **quiet}
    return lambda *args: subprocess.run([found.stdout.strip(), *args], env=env, cwd=home, stdout=subprocess.PIPE, check=True).stdout


def test_python_gitlab_lists_from_the_stand_in(gitlab):
    client = python_gitlab.Gitlab(gitlab.url, private_token=TOKEN, per_page=3)
    client.session.trust_env = False
    project = client.projects.get(PATH)
    merged = project.mergerequests.list(state="merged", get_all=True)

    assert [one.iid for one in merged] == [7, 5, 4, 2, 1]
    assert merged[0].notes.list(get_all=True)[0].body == "approved this merge request"
    assert [event.state for event in merged[0].resourcestateevents.list()] == ["merged"]
    assert len(project.commits.list(get_all=True)) == SIZE


def test_the_list_of_glab_has_no_reviews(glab, gitlab, pulltally, collected):
    listed = glab("mr", "list", "-R", f"{gitlab.url}/{PATH}", "--all", "-F", "json")

    said = pulltally.ok("import", write(pulltally, "list.json", listed), "--offline").stderr

    fields = ("number", "state", "author", "created_at", "closed_at", "merge_sha", "labels", "base")
    assert [[pull.get(key) for key in fields] for pull in exported(pulltally, "pull", REPO)] == [
        [pull.get(key) for key in fields] for pull in collected
    ]
    assert {pull["outcome"] for pull in pulltally.json(REPO, "--all")["pulls"]} == {None}
    assert "leave" not in said


def test_the_pages_of_glab_api_give_what_the_collector_does(glab, pulltally, collected):
    parts = [
        f"{PROJECT}/merge_requests/{number}/{part}?per_page=2"
        for number in range(1, SIZE + 1)
        for part in ("notes", "resource_state_events", "resource_label_events")
    ]
    first = write(pulltally, "parts.json", b"".join(glab("api", "--paginate", part) for part in parts))
    second = write(pulltally, "list.json", glab("api", "--paginate", "--output", "ndjson", f"{PROJECT}/merge_requests?per_page=3"))

    pulltally.ok("import", first, second, first, "--offline")

    assert exported(pulltally, "pull", REPO) == collected


def test_the_headers_of_glab_api_tell_of_pages_left_out(glab, pulltally):
    page = write(pulltally, "page.txt", glab("api", "-i", f"{PROJECT}/merge_requests?per_page=3&sort=asc"))
    assert "there is a next one" in pulltally.ok("import", page, "--offline").stderr


def test_a_graphql_reply_has_notes_and_sizes(glab, pulltally, collected):
    query = """{project(fullPath:"%s"){mergeRequests{pageInfo{hasNextPage} nodes{iid webUrl state createdAt updatedAt mergedAt
        closedAt author{username bot} labels{nodes{title}} diffStatsSummary{additions deletions fileCount}
        notes{pageInfo{hasNextPage} nodes{id system body createdAt author{username bot}}}}}}}"""
    reply = glab("api", "graphql", "-f", "query=" + query % PATH)

    said = pulltally.ok("import", write(pulltally, "reply.json", reply), "--offline").stderr

    unlabelled = lambda pull: ([one for one in pull["events"] if one["kind"] != "labeled"], pull["labels"])
    assert list(map(unlabelled, exported(pulltally, "pull", REPO))) == list(map(unlabelled, collected))
    assert "lacks the state events of 5" in said


def merge_request(number=1, **fields):
    return {
        "id": 900 + number,
        "iid": number,
        "state": "merged",
        "author": {"username": "ann"},
        "reviewers": [],
        "target_branch": "main",
        "created_at": at(1),
        "updated_at": at(3),
        "merged_at": at(3),
        "web_url": f"https://git.example.org/{PATH}/merge_requests/{number}",
    } | fields


def note(number, body="approved this merge request", user="bob", **fields):
    of = {"noteable_type": "MergeRequest", "noteable_id": 901}
    return {"id": number, "body": body, "system": True, "author": {"username": user}, "created_at": at(2), **of} | fields


def outcomes(program, records, *flags):
    said = program.ok("import", write(program, "dump.json", records), *flags, "--offline").stderr
    pulls = program.json(PATH, "--all")["pulls"]
    assert pulls[0]["url"].startswith(f"https://git.example.org/{PATH}/-/merge_requests/")
    return [pull["outcome"] for pull in sorted(pulls, key=lambda pull: pull["number"])], said


@pytest.mark.parametrize(
    ("notes", "stated", "flags", "expected"),
    [
        (3, 0, [], ["reviewed", None]),
        (3, 0, ["--complete"], ["reviewed", "unreviewed"]),
        (20, 0, [], [None, None]),
        (20, 0, ["--complete"], ["reviewed", "unreviewed"]),
        (3, 1, ["--complete"], [None, "unreviewed"]),
    ],
)
def test_notes_that_may_be_cut_short_leave_the_reviews_unknown(pulltally, notes, stated, flags, expected):
    records = [merge_request(1, user_notes_count=stated), merge_request(2), *map(note, range(notes))]
    assert outcomes(pulltally, records, *flags)[0] == expected


def test_a_bot_is_one_wherever_it_speaks(pulltally):
    records = [merge_request(1), merge_request(2, author={"username": "helper", "bot": True}), note(1, user="helper")]
    assert outcomes(pulltally, records)[0][0] == "unreviewed"


def test_what_is_skipped_is_counted(pulltally):
    strays = [note(3, noteable_id=5), note(4, noteable_type="Issue"), {"iid": 4, "state": "opened"}]
    said = outcomes(pulltally, [merge_request(), note(1, "waved at @ann"), note(2, "waved at @cy"), *strays])[1]

    assert "unknown system note 'waved at...' (2)" in said
    assert "Skipped 3 records" in said


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (merge_request(created_at="yesterday"), "created_at"),
        (merge_request(state="pending"), "has no state"),
        (merge_request(web_url=None), "--repo"),
        (note(1), "no pull request that can be imported"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(pulltally, record, cause):
    result = pulltally.run("import", write(pulltally, "dump.json", [record]), "--offline")
    assert result.returncode and cause in result.stderr


def test_notes_are_found_in_discussions(pulltally):
    thread = {"id": "0a1b", "individual_note": False, "notes": [note(1, "Why?", system=False, type="DiffNote")]}
    assert outcomes(pulltally, [merge_request(), thread])[0] == ["reviewed"]
    assert [event["kind"] for event in exported(pulltally, "pull", PATH)[0]["events"]] == ["review"]
