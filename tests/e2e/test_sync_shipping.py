"""Marks, paths, heads, prompters and files through GitHub's API, and that every source tells the same."""

import json
import shutil
import subprocess
from collections import Counter

import pytest
from dumps import REPO, export_text, write
from program import LIBRARY_LEAKS, ROOT, Program
from syncing import Collector, at, made_up_repository, operations, serve, sha
from test_import_git import git

SECRET = "confidential"
FILES = {"CODEOWNERS": f"* @acme/core {SECRET}@example.com", ".github/release.yml": "changelog: {}"}


class Story:
    """A clone with a backport, a revert, a stack and co-authors, as gh would list it and as GitHub would serve it."""

    def __init__(self, folder):
        self.program = Program(folder)
        self.commits, self.pulls, self.tags = [], [], []
        git(self.program, ".", "init", "-b", "main", "origin")
        for path, text in FILES.items():
            write(self.program, f"origin/{path}", text.encode())
        self.merge(1, "Start")
        self.tag("v1.0.0")
        self.git("branch", "stable")
        fix = self.merge(2, "Fix a crash")
        mistake = self.merge(3, "Add a cache")
        self.merge(4, 'Revert "Add a cache"', f"This reverts commit {mistake}.")
        self.git("checkout", "-q", "-b", "upper")
        self.merge(5, "Add a parser", base="upper")
        self.git("checkout", "-q", "main")
        self.merge(6, "Add an importer", head="upper")
        helpers = ["Bo <7+bo@users.noreply.github.com>", f"Zoë Roe <{SECRET}@example.com>"]
        self.merge(7, "Add a theme", "\n".join(f"Co-authored-by: {one}" for one in helpers) + "\nAssisted-by: Tool")
        self.tag("v1.1.0")
        self.git("checkout", "-q", "stable")
        self.merge(8, "Stable fixes", f"(cherry picked from commit {fix})", base="stable")
        self.tag("v1.0.1")
        self.git("checkout", "-q", "main")

    def git(self, *args):
        env = self.program.env | {"GIT_COMMITTER_DATE": at(len(self.commits), 3)}
        command = ["git", "-c", "user.name=Ann", "-c", f"user.email={SECRET}@example.com", *args]
        return subprocess.check_output(command, cwd=self.program.cwd / "origin", env=env, text=True).strip()

    def merge(self, number, title, trailers="", base="main", head=None):
        message, path, day = f"{title} (#{number})\n\n{SECRET}\n\n{trailers}", f"src/{number}.c", len(self.commits)
        write(self.program, f"origin/{path}", number)
        self.git("add", "--all")
        self.git("commit", "-m", message)
        landed, *parents = self.git("rev-list", "--parents", "-1", "HEAD").split()
        self.commits.append({"type": "commit", "sha": landed, "parents": parents, "at": at(day, 3), "message": message})
        times = {"created_at": at(day), "closed_at": at(day, 3), "merge_sha": landed}
        where = {"base": base, "head": head or f"topic-{number}", "paths": [path]}
        self.pulls.append({"type": "pull", "number": number, "title": title, "author": f"author{number}", "state": "merged"})
        self.pulls[-1] |= times | where
        return landed

    def tag(self, name):
        self.git("tag", "-m", SECRET, name)
        self.tags.append({"type": "tag", "name": name, "sha": self.commits[-1]["sha"], "at": at(len(self.commits), 3)})

    def records(self, **flags):
        head = {"type": "archive", "version": 1, "repo": REPO, "as_of": at(30)} | flags
        branch = {"type": "branch", "name": "main", "sha": self.git("rev-parse", "main"), "default": True}
        files = [{"type": "file", "path": path, "text": text} for path, text in FILES.items()]
        return [head, *self.commits, branch, *self.tags, *files, *self.pulls]

    def listing(self):
        names = {"number": "number", "title": "title", "createdAt": "created_at", "mergedAt": "closed_at"}
        names |= {"baseRefName": "base", "headRefName": "head"}
        same = {"isCrossRepository": False, "reviews": [], "comments": [], "updatedAt": at(30)}
        return [
            {key: pull[ours] for key, ours in names.items()}
            | {"author": {"login": pull["author"]}, "mergeCommit": {"oid": pull["merge_sha"]}}
            | same
            for pull in self.pulls
        ]


@pytest.fixture(scope="module", name="story")
def story_fixture(tmp_path_factory):
    return Story(tmp_path_factory.mktemp("story"))


def changes_of(report):
    return {tag: report("--release", tag)["changes"] for tag in ("v1.1.0", "v1.0.1")}


def imported(folder, *args):
    program = Program(folder)
    program.ok("import", *args, "--repo", REPO, "--complete", "--offline")
    return program


def test_every_source_gives_the_same_changes_and_none_stores_a_message_or_an_address(story, tmp_path):
    with serve(tmp_path, story.records()) as github:
        collector = Collector(tmp_path / "synced", github)
        changes = changes_of(collector.report)
    dump = write(story.program, "pulls.json", story.listing())
    cloned = imported(tmp_path / "cloned", dump, "--git", story.program.cwd / "origin")
    archived = imported(tmp_path / "archived", tmp_path / "served.jsonl")
    copied = imported(tmp_path / "copied", write(cloned, "export.jsonl", export_text(collector.program).encode()))

    minor = {change["number"]: change for change in changes["v1.1.0"]}
    assert sorted(minor) == [2, 3, 4, 5, 6, 7]
    assert [number for number in sorted(minor) if minor[number]["cancelled"]] == [3, 4]
    assert [number for number in minor if minor[number]["assisted"]] == [7]
    assert [(change["number"], change["via"]) for change in changes["v1.0.1"]] == [(2, 8)]
    for program in (collector.program, cloned, archived, copied):
        assert changes_of(lambda *args, program=program: program.json(REPO, *args)) == changes
        assert program.json(REPO, "--release", "v1.1.0")["summary"]["credited"] == 5
        stored = b"".join(path.read_bytes() for path in program.db.parent.glob(program.db.name + "*"))
        assert "Zoë Roe".encode() in stored and b"@acme/core" in stored
        for text in (SECRET, "@example.com", "noreply", "reverts commit", "(#7)"):
            assert text.encode() not in stored


def test_the_forge_tells_whose_address_a_co_author_has_and_a_clone_does_not_undo_that(story, tmp_path):
    with serve(tmp_path, story.records(addresses={f"{SECRET}@example.com": "zoe"})) as github:
        collector = Collector(tmp_path / "synced", github)
        assert collector.report("--release", "v1.1.0")["summary"]["credited"] == 6
    collector.program.ok("import", "--git", story.program.cwd / "origin", "--repo", REPO, "--offline")
    assert collector.offline_report("--release", "v1.1.0")["summary"]["credited"] == 6


def test_a_store_without_marks_and_heads_gains_those_of_the_scope(story, tmp_path):
    bare = [{key: value for key, value in record.items() if key not in ("message", "head")} for record in story.records()]
    with serve(tmp_path, story.records()) as github:
        expected = changes_of(Collector(tmp_path / "fresh", github).report)
        collector = Collector(tmp_path / "old", github)
        old = write(collector.program, "old.jsonl", "\n".join(map(json.dumps, bare)).encode())
        collector.program.ok("import", old, "--offline")
        assert changes_of(collector.offline_report) != expected
        collector.sync()
        assert changes_of(collector.offline_report) == expected


def test_a_store_of_an_earlier_version_gains_them_without_a_full_sync(tmp_path):
    formats = ROOT / "tests" / "formats"
    records = [json.loads(line) for line in (formats / "store-1.export.jsonl").read_text().splitlines()]
    for record in records:
        record |= {"commit": {"message": "Assisted-by: Tool"}, "pull": {"head": "topic"}}.get(record["type"], {})
    with serve(tmp_path, records) as github:
        collector = Collector(tmp_path, github, "acme/gadgets")
        shutil.copyfile(formats / "store-1.db", collector.program.db)
        assert not any(change["assisted"] for change in collector.offline_report()["changes"])

        report = collector.report()

        assert {change["assisted"] for change in report["changes"]} == {True}
        assert {pull["head"] for pull in collector.pulls().values()} == {"topic"}
        assert "Messages" in operations(github) and "History" not in operations(github)
        github.clear_requests()
        assert collector.report() == report and len(github.requests()) <= 4


def with_fields(size, fields):
    records = made_up_repository(size)
    for record in records:
        record |= fields.get(record.get("number"), {})
    return records


def test_sync_reads_paths_to_their_end_or_leaves_them_unknown(tmp_path):
    many = [f"gen/{number}" for number in range(3100)]
    fields = {number: {"paths": [f"src/{number}"]} for number in range(5, 121)}
    fields |= {1: {"paths": many[:250], "changed_files": 250}, 2: {"paths": many[:2], "changed_files": 3}}
    with serve(tmp_path, with_fields(120, fields)) as github:
        collector = Collector(tmp_path, github)
        collector.program.env |= LIBRARY_LEAKS
        collector.sync()
        pulls = collector.pulls()
        assert [pulls[number].get("paths") for number in (1, 2, 4, 120)] == [many[:250], None, None, ["src/120"]]
        assert operations(github).count("Paths") == 3

        github.clear_requests()
        collector.sync()
        assert len(github.requests()) <= 4 and "Paths" not in operations(github)

        number = github.change("open", pull={"paths": many})["number"]
        collector.sync()
        assert "paths" not in collector.pulls()[number]


def test_paths_that_were_refused_are_asked_for_again(tmp_path):
    with serve(tmp_path, with_fields(2, {1: {"paths": ["a"]}, 2: {"paths": ["b"]}})) as github:
        collector = Collector(tmp_path, github)
        github.fail("forbidden", field="PullRequest.files", count=None)
        collector.sync()
        assert [pull.get("paths") for pull in collector.pulls().values()] == [None, ["b"]]
        github.clear_faults()
        collector.sync()
        assert [pull.get("paths") for pull in collector.pulls().values()] == [["a"], ["b"]]


def test_paths_come_with_the_timelines_unless_those_time_out(tmp_path):
    with serve(tmp_path, with_fields(20, {number: {"paths": [f"src/{number}"]} for number in range(21)})) as github:
        for fault in (False, True):
            if fault:
                github.fail("timeout_502", operation="Pulls")
            collector = Collector(tmp_path / str(fault), github)
            collector.report("--all")
            assert operations(github).count("Paths") == fault
            assert all(pull["paths"] == [f"src/{number}"] for number, pull in collector.pulls().items())


def test_null_files_outdate_an_open_pull_requests_paths_but_not_a_merged_ones(tmp_path):
    with serve(tmp_path, with_fields(3, {1: {"paths": ["a"]}, 3: {"paths": ["b"]}})) as github:
        collector = Collector(tmp_path, github)
        collector.sync()
        for number in (1, 3):
            github.change("review", number=number)
            github.fail("null", operation="Pulls", field="PullRequest.files")
            collector.sync()
        assert [pull.get("paths") for pull in collector.pulls().values()] == [["a"], None, None]


@pytest.mark.parametrize(("known", "unknown"), [(range(0), 12), (range(21, 31), 6), (range(41), 0)])
def test_merges_whose_files_are_null_count_as_of_unknown_paths(tmp_path, known, unknown):
    records = with_fields(40, {number: {"paths": ["src/a"]} for number in known})
    records += [{"type": "tag", "name": f"cli-v1.{day}.0", "sha": sha(day), "at": at(day, 4)} for day in (10, 15)]
    with serve(tmp_path, records) as github:
        report = Collector(tmp_path, github).report("--release", "v1.2")
    assert (len(report["changes"]), report["train"]["paths_unknown"]) == (12, unknown)


def test_a_report_fetches_heads_prompters_and_files(tmp_path):
    copilot = {"author": "copilot-swe-agent[bot]", "assignees": ["Copilot", "bo"]}
    fields = {1: {"head": "topic"}, 2: {"fork_head": "main", "assignees": ["bo"]}, 5: copilot, 4: copilot | {"head": "x"}}
    files = [{"type": "file", "path": path, "text": "* @bo", "truncated": "/" in path} for path in FILES]
    with serve(tmp_path, with_fields(20, fields) + files) as github:
        github.configure(broken_timelines=[4])
        collector = Collector(tmp_path, github)
        collector.report()
        assert "REST" in operations(github)
    pulls = collector.pulls()
    origins = [(pulls[number].get("head"), pulls[number].get("prompter")) for number in fields]
    assert origins == [("topic", None), (None, None), (None, "bo"), ("x", "bo")]
    stored = {record["path"]: record["text"] for record in collector.content() if record["type"] == "file"}
    assert stored == {"CODEOWNERS": "* @bo"} | dict.fromkeys([".github/release.yaml", ".github/CODEOWNERS", "docs/CODEOWNERS"])


def test_a_report_asks_only_for_the_paths_that_it_uses(tmp_path):
    with serve(tmp_path, with_fields(60, {number: {"paths": ["src/a"]} for number in range(61)})) as github:
        collector = Collector(tmp_path, github)
        collector.report("--release", "v1.1")
        pulls = collector.pulls()
        assert pulls[19]["paths"] == ["src/a"] and "paths" not in pulls[59]


def test_trains_by_folder_need_no_settings(tmp_path):
    records = with_fields(40, {number: {"paths": [f"{'cli' if number % 4 == 1 else 'core'}/a"]} for number in range(41)})
    records = [record for record in records if record["type"] != "tag"]
    tags = {"core-v1.0.0": 10, "cli-v1.0.0": 20, "core-v1.1.0": 30, "cli-v1.1.0": 40}
    records += [{"type": "tag", "name": name, "sha": sha(day), "at": at(day, 4)} for name, day in tags.items()]
    with serve(tmp_path, records) as github:
        report = Collector(tmp_path / "report", github).report("--release", "cli-v1.1.0")
        assert sorted(change["number"] for change in report["changes"]) == [25, 29, 37]
        listings = [
            program.ok("releases", REPO, *flags).stdout
            for program, flags in [
                (Collector(tmp_path / "releases", github).program, ["--api-url", github.api_url]),
                (imported(tmp_path / "imported", tmp_path / "served.jsonl"), ["--offline"]),
            ]
        ]
        assert listings[0] == listings[1]


def test_a_package_of_a_real_monorepo_has_its_own_pull_requests(shared, tmp_path):
    text = subprocess.check_output(["zstd", "-dc", shared / "data" / "cuda-python.jsonl.zst"], text=True)
    records = [json.loads(line) for line in text.split("\n") if line]
    with serve(tmp_path, records) as github:
        collector = Collector(tmp_path, github, records[0]["repo"])
        report = collector.report("--release", "cuda-pathfinder-v1.3.4")
        print(Counter(operations(github)))
        assert report["summary"]["merged"] == len(report["pulls"]) == 12
        github.clear_requests()
        assert collector.report("--release", "cuda-pathfinder-v1.3.4") == report
        assert len(github.requests()) <= 4
