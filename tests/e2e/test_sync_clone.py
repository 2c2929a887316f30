"""Inside a clone, a sync asks for less and stores the same."""

import json
import os
import re
import subprocess
from types import SimpleNamespace

import pytest
from cloning import git, make_origin
from dumps import write
from gitlab_standin import GitLab
from program import Program
from standin import write_archive
from syncing import Collector, at, made_up_pull, operations, reset, serve, sha

SIZE = 110
REBASED, MOVED = 107, 108
# A train with paths needs those of all its merges before any reviews are fetched.
SETTINGS = b"[train]\npaths = core/\n[area Core]\npaths = core/\n[area Docs]\npaths = docs/\n"


def make_records():
    """Odd pull requests are merged and even ones squashed. One is rebased, and one moves a file."""
    yield {"type": "archive", "version": 1, "repo": "acme/widgets", "as_of": at(SIZE + 30), "addresses": {"zoe@example.org": "zoe"}}
    yield {"type": "commit", "sha": sha(1), "parents": [], "at": at(1), "message": "Start", "paths": ["docs/old"]}
    for number in range(2, SIZE + 1):
        paths = [f"{'core' if number % 3 else 'docs'}/file{number % 5}"]
        commit = {"type": "commit", "sha": sha(number), "parents": [sha(number - 1)], "at": at(number, 3), "paths": paths}
        side = commit | {"sha": sha(1000 + number), "at": at(number), "message": "Work\n\nCo-authored-by: Zoe <zoe@example.org>"}
        if number == REBASED:
            yield side | {"paths": ["docs/first"]}
            yield commit | {"parents": [side["sha"]], "message": "The second of two"}
            paths = ["docs/first", *paths]
        elif number == MOVED:
            paths = ["core/new"]
            yield commit | {"message": f"Move (#{number})", "paths": ["core/new", "docs/old"], "deletes": ["docs/old"]}
        elif number % 2:
            yield side if number > SIZE - 10 else side | {"message": "Work"}
            yield commit | {"parents": [sha(number - 1), side["sha"]], "message": f"Merge pull request #{number} from ann/topic"}
        else:
            yield commit | {"message": f"Change (#{number})"}
        yield made_up_pull(number) | {"state": "merged", "closed_at": at(number, 3), "merge_sha": sha(number), "paths": paths}
    yield {"type": "branch", "name": "main", "sha": sha(SIZE), "default": True}
    yield {"type": "branch", "name": "earlier", "sha": sha(SIZE - 10)}
    for name, number in (("v1.0", 10), ("v1.1", SIZE - 1)):
        yield {"type": "tag", "name": name, "sha": sha(number), "at": at(number, 4)}


def count_copied(what, said):
    return sum(int(line.split()[-1]) for line in said.splitlines() if f"{what} taken from the clone" in line)


def count_fetched_commits(collector, said):
    return len(collector.sql("SELECT oid FROM commits")) - count_copied("commits", said)


@pytest.fixture(scope="module", name="forge")
def forge_fixture(tmp_path_factory):
    """A stand-in, the git repository behind it, and what a sync outside any clone gives."""
    folder = tmp_path_factory.mktemp("clone")
    records = make_origin(folder / "origin", list(make_records()))
    with serve(folder, records) as github:
        collector = Collector(folder, github)
        write(collector.program, "pulltally.ini", SETTINGS)
        report = collector.report()
        collector.sync()
        yield SimpleNamespace(github=github, url=(folder / "origin").as_uri(), report=report, content=collector.content())


def check_the_same(forge, collector):
    """Returns what a report and then a sync said as they worked."""
    reset(forge.github)
    write(collector.program, "pulltally.ini", SETTINGS)
    done = collector.program.ok("report", collector.repo, *collector.online, "-o", "-", "--format", "json", "--verbose")
    assert json.loads(done.stdout) == forge.report
    said = done.stderr + collector.sync("--verbose")
    assert collector.content() == forge.content
    return said


@pytest.fixture(name="collector")
def collector_fixture(forge, tmp_path):
    return Collector(tmp_path, forge.github)


@pytest.mark.parametrize("flags", [[], ["--filter=blob:none", "--no-checkout"]])
def test_a_whole_clone_spares_the_history_and_the_paths(forge, collector, flags):
    git(collector.program.cwd, "clone", *flags, forge.url, ".")
    said = check_the_same(forge, collector)
    assert count_fetched_commits(collector, said) == 0
    # All of the two releases, less the rebased one and the move.
    assert count_copied("paths", said) == len(range(2, SIZE)) - 2
    assert "History" not in operations(forge.github)


def test_a_clone_that_is_behind_spares_what_it_has(forge, collector):
    git(collector.program.cwd, "clone", "--single-branch", "--branch", "earlier", forge.url, ".")
    assert 15 <= count_fetched_commits(collector, check_the_same(forge, collector)) <= 60


def test_a_clone_without_trees_gives_no_paths(forge, collector):
    git(collector.program.cwd, "clone", "--filter=tree:0", "--no-checkout", forge.url, ".")
    said = check_the_same(forge, collector)
    assert count_fetched_commits(collector, said) == 0 and "paths taken" not in said


def test_a_shallow_clone_is_not_used(forge, collector):
    git(collector.program.cwd, "clone", "--depth=5", forge.url, ".")
    assert "from the clone" not in check_the_same(forge, collector)


def test_another_repositorys_clone_gives_nothing(forge, collector, tmp_path):
    make_origin(tmp_path / "other", json.loads(json.dumps(list(make_records())).replace("Start", "Begin")))
    git(collector.program.cwd, "clone", tmp_path / "other", ".")
    assert "from the clone" not in check_the_same(forge, collector)


def test_local_tags_grafts_and_replacements_have_no_say(forge, collector):
    clone = collector.program.cwd
    git(clone, "clone", forge.url, ".")
    git(clone, "tag", "--force", "v1.1", "main~30")
    git(clone, "tag", "v2.0", "main")
    git(clone, "replace", "--graft", "main~4")
    (clone / ".git/info/grafts").write_bytes(git(clone, "rev-parse", "main~2"))
    assert count_fetched_commits(collector, check_the_same(forge, collector)) == 0


def test_a_full_sync_asks_the_forge(forge, collector):
    git(collector.program.cwd, "clone", forge.url, ".")
    assert "from the clone" not in collector.sync("--full", "--verbose")


def test_a_clone_that_is_behind_serves_gitlab_too(tmp_path):
    text = re.sub(r"Merge pull request #(\d+) from ann/topic", r"Merge\\n\\nSee merge request acme/widgets!\1", json.dumps(list(make_records())))
    header, *records = make_origin(tmp_path / "origin", json.loads(text))
    with GitLab(write_archive(tmp_path / "served.jsonl", [header | {"forge": "gitlab"}, *records])) as gitlab:
        outside, inside = (Collector(tmp_path / name, gitlab, "git.example/acme/widgets") for name in ("outside", "inside"))
        git(inside.program.cwd, "clone", "--single-branch", "--branch", "earlier", (tmp_path / "origin").as_uri(), ".")
        for collector in (outside, inside):
            write(collector.program, "pulltally.ini", SETTINGS)
        done = inside.program.ok("report", inside.repo, *inside.online, "-o", "-", "--format", "json", "--verbose")
        assert json.loads(done.stdout) == outside.report()
    assert count_copied("commits", done.stderr) and count_copied("paths", done.stderr) == len(range(3, SIZE - 10, 2))


@pytest.mark.skipif(not os.environ.get("LARGE"), reason="imports 1.4 GB; set LARGE=1")
def test_a_large_release_in_a_clone(shared, tmp_path):
    """The clone is rebuilt from the commits' parents, dates, messages and paths, so its ids and contents are made up."""
    repo, data = "bitcoin/bitcoin", shared / "data"
    program = Program(tmp_path / "import")
    program.ok("import", data / "bitcoin.backup.tar.zst", "--repo", repo, "--offline", timeout=900)
    program.ok("export", repo, "--offline", "-o", "pulls.jsonl", timeout=900)
    history = subprocess.check_output(["zstdcat", data / "bitcoin.commits.jsonl.zst"]).splitlines()[1:]
    records = list(map(json.loads, (program.cwd / "pulls.jsonl").read_bytes().splitlines() + history))
    reports, points = [], []
    with serve(tmp_path, make_origin(tmp_path / "origin", records)) as github:
        for name in ("outside", "inside"):
            reset(github)
            collector = Collector(tmp_path / name, github, repo)
            if name == "inside":
                git(collector.program.cwd, "clone", "--no-checkout", tmp_path / "origin", ".")
            reports.append(collector.report("--release", "v25.0", timeout=900))
            points.append(sum(request["cost"] for request in github.requests()))
            print(name, len(github.requests()), "requests,", points[-1], "points")
    assert reports[0] == reports[1]
    assert points[1] < 700
