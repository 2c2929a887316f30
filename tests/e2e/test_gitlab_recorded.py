"""Replies that gitlab.com really sent, from 2016 to 2026. They are read by the collector and by an import."""

import gzip
import json
import re
from collections import defaultdict
from datetime import datetime, timezone
from urllib.parse import quote, urlsplit

import pytest
from dumps import exported, write
from gitlab_standin import SHARED, GitLab, collect
from standin import write_archive

FILES = ["devlake", "danger-js", "danger", "ogr", "git-spice", "forgejo"]
PATH = "acme/recorded"
PROJECT = "projects/" + quote(PATH, safe="")


def read_replies(name):
    with gzip.open(SHARED / f"{name}.jsonl.gz") as lines:
        return [reply for reply in map(json.loads, lines) if reply["status"] == 200]


class Recording:
    """One file's replies as one project. Its merge requests are numbered anew, since they are of several."""

    def __init__(self, name):
        self.lists = defaultdict(dict)
        self.others = {}
        for reply in read_replies(name):
            path = urlsplit(reply["url"] or "/discussions").path
            kind = re.sub(r"/\d+$", "", re.sub(r"/projects/[^/]+$", "/project", path)).rpartition("/")[2]
            if kind in ("project", "approvals", "version") or "view=simple" in (reply["url"] or ""):
                self.others[kind] = reply["body"]
                continue
            for one in reply["body"] if isinstance(reply["body"], list) else [reply["body"]]:
                for item in one["notes"] if kind == "discussions" else [one]:
                    key = item.get("id") or item.get("tag_name") or item["name"]
                    self.lists["notes" if kind == "discussions" else kind][key] = item
        self.notes = defaultdict(list)
        for note in self.lists["notes"].values():
            self.notes[note["noteable_id"]].append(note)
        made_up = {"state": "opened", "author": {"username": "ann"}, "target_branch": "main", "reviewers": []}
        for key, notes in self.notes.items():
            times = {"created_at": min(note["created_at"] for note in notes), "updated_at": "2026-12-01T00:00:00Z"}
            self.lists["merge_requests"].setdefault(key, {"id": key, **made_up, **times})
        self.merge_requests = [one | {"iid": nth + 1} for nth, one in enumerate(self.lists["merge_requests"].values())]

    def canned(self):
        """The bodies to serve, by address."""
        served = {f"{PROJECT}/merge_requests": self.merge_requests}
        for one in self.merge_requests:
            own = f"{PROJECT}/merge_requests/{one['iid']}"
            served |= {f"{own}/notes": self.notes[one["id"]], f"{own}/diffs": [], f"{own}/resource_label_events": []}
            served[f"{own}/resource_state_events"] = list(self.lists["resource_state_events"].values())
        for address in ("repository/tags", "repository/commits", "releases", "milestones"):
            served[f"{PROJECT}/{address}"] = list(self.lists[address.rpartition("/")[2]].values())
        if "project" in self.others:
            served[PROJECT] = self.others["project"] | {"path_with_namespace": PATH}
        return served


def utc(text):
    return text and datetime.fromisoformat(text).astimezone(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


def check_pulls(recording, pulls):
    assert len(pulls) == len(recording.merge_requests) > 0
    for pull, given in zip(pulls, recording.merge_requests):
        assert (pull["state"], pull["author"]) == (given["state"].replace("opened", "open"), given["author"]["username"])
        assert pull["created_at"] == utc(given["created_at"])
        assert pull.get("draft", False) == bool(given.get("draft") or given.get("work_in_progress"))
        assert pull.get("labels", []) == given.get("labels", [])
        if pull["state"] == "merged":
            assert pull["closed_at"] == utc(given["merged_at"])
            assert pull["merge_sha"] == (given["merge_commit_sha"] or given.get("squash_commit_sha") or given["sha"])


def approvers(pull):
    return sorted(event["actor"] for event in pull["events"] if event.get("verdict") == "approved")


@pytest.fixture(scope="module", name="gitlab")
def gitlab_fixture(shared, tmp_path_factory):
    archive = tmp_path_factory.mktemp("served") / "served.jsonl"
    with GitLab(write_archive(archive, [{"type": "archive", "version": 1, "repo": PATH, "as_of": "2027-01-01T00:00:00Z"}])) as server:
        yield server


@pytest.mark.parametrize("name", FILES)
def test_the_collector_reads_them(gitlab, tmp_path, name):
    recording = Recording(name)
    gitlab.reset().configure(graphql="absent", canned=recording.canned())
    collector = collect(tmp_path, gitlab, PATH)

    assert "not understood" not in collector.sync()

    records = collector.content()
    pulls = [pull for _, pull in sorted(collector.pulls().items())]
    check_pulls(recording, pulls)
    for pull, given in zip(pulls, recording.merge_requests):
        notes = recording.notes[given["id"]]
        kinds = [event["kind"] for event in pull["events"]]
        assert approvers(pull) == sorted(one["author"]["username"] for one in notes if one["body"] == "approved this merge request")
        assert kinds.count("push") == sum(bool(one["system"] and re.match(r"[Aa]dded \d", one["body"])) for one in notes)
        assert kinds.count("closed") == sum(one["body"] == "closed" for one in notes) + len(recording.lists["resource_state_events"])
    if name == "danger-js":
        assert approvers(pulls[0]) == sorted(one["user"]["username"] for one in recording.others["approvals"]["approved_by"])
    released = {one["tag_name"]: utc(one["released_at"]) for one in recording.lists["releases"].values()}
    assert {(one["name"], one["sha"], one.get("at")) for one in records if one["type"] == "tag"} == {
        (one["name"], one["commit"]["id"], released.get(one["name"])) for one in recording.lists["tags"].values()
    }
    assert {one["title"] for one in records if one["type"] == "milestone"} == {one["title"] for one in recording.lists["milestones"].values()}


@pytest.mark.parametrize("name", [name for name in FILES if name != "danger"])
def test_an_import_reads_them_as_they_were_sent(shared, pulltally, name):
    wanted = [reply["body"] for reply in read_replies(name) if "/merge_requests" in reply["url"] and "/commits" not in reply["url"]]
    saved = write(pulltally, "saved.json", b"\n".join(json.dumps(body).encode() for body in wanted))

    assert "system note" not in pulltally.ok("import", saved, "--offline").stderr

    given = [one for one in Recording(name).lists["merge_requests"].values() if "web_url" in one]
    for project in {re.sub(r"(/-)?/merge_requests/.*", "", one["web_url"]) for one in given}:
        numbers = {one["iid"] for one in given if one["web_url"].startswith(project + "/")}
        assert {pull["number"] for pull in exported(pulltally, "pull", project)} == numbers
