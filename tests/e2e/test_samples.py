"""The sample data is what its generator writes, and holds what samples/README.md promises."""

import configparser
import json
import re
import subprocess
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from zoneinfo import ZoneInfo

import pytest

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
AI_AUTHOR = "copilot-swe-agent[bot]"
AI_REVIEWER = "copilot-pull-request-reviewer[bot]"
when = datetime.fromisoformat


def generate(*options, check=True):
    command = [sys.executable, "-B", SAMPLES / "generate.py", *map(str, options)]
    return subprocess.run(command, capture_output=True, check=check, timeout=120)


class Archive:
    def __init__(self, text):
        self.records = [json.loads(line) for line in text.splitlines()]
        self.pulls = self.of("pull")
        self.commits = {commit["sha"]: commit for commit in self.of("commit")}
        self.refs = {ref["name"]: ref["sha"] for ref in self.of("tag") + self.of("branch")}

    def of(self, kind):
        return [record for record in self.records if record["type"] == kind]

    def reach(self, ref):
        found, parents = set(), [self.refs[ref]]
        while parents:
            found.add(parents[0])
            parents = self.commits[parents[0]]["parents"]
        return found

    def between(self, old, new):
        commits = self.reach(new) - self.reach(old)
        return [pull for pull in self.pulls if pull["merge_sha"] in commits]

    def releases(self):
        """The pull requests of v1.1.0 to v1.11.0."""
        return [self.between(f"v1.{minor}.0", f"v1.{minor + 1}.0") for minor in range(11)]


@pytest.fixture(scope="module")
def sample():
    return Archive((SAMPLES / "widgets.jsonl").read_bytes())


def settings(name):
    parser = configparser.ConfigParser()
    parser.read_string((SAMPLES / name).read_text())
    return {section: dict(parser[section]) for section in parser.sections()}


def is_bot(login):
    return (login or "").endswith("[bot]")


def events(pull, kind, **wanted):
    wanted["kind"] = kind
    return [event for event in pull["events"] if wanted.items() <= event.items()]


def reviews(pull):
    return [
        event
        for event in pull["events"]
        if event["kind"] == "review" or event.get("approves")
        if event["actor"] != pull["author"] and not is_bot(event["actor"])
    ]


def ready_at(pull):
    return next((event["at"] for event in events(pull, "ready")), pull["created_at"])


def waits(pulls):
    return [
        when(reviews(pull)[0]["at"]) - when(ready_at(pull))
        for pull in pulls
        if reviews(pull) and not is_bot(pull["author"])
    ]


def log_rank_z(these, others):
    """Positive where `these` end sooner. A report calls a change clear from 1.96."""
    excess = variance = 0
    for wait in these + others:
        share = sum(w >= wait for w in these) / sum(w >= wait for w in these + others)
        excess += (wait in these) - share
        variance += share * (1 - share)
    return excess / variance**0.5


def five_asked_two_answering(pull):
    asked = {event["subject"] for event in events(pull, "requested")} - {AI_REVIEWER}
    return len(asked) == 5 and len(asked & {event["actor"] for event in reviews(pull)}) == 2


def dismissed_by_a_push_and_asked_again(pull):
    return any(
        push["at"] > approval["at"] and request["at"] > push["at"]
        for approval in events(pull, "review", verdict="approved", dismissed=True)
        for push in events(pull, "push")
        for request in events(pull, "requested", subject=approval["actor"])
    )


def bot_comments_first(pull):
    said = [event for event in pull["events"] if event["kind"] in ("comment", "review")]
    return len(said) > 1 and said[0]["kind"] == "comment" and is_bot(said[0]["actor"])


IN_THE_LATEST_RELEASE = {
    "a week as a draft": lambda p: when(ready_at(p)) - when(p["created_at"]) >= timedelta(days=7),
    "a bot comments first": bot_comments_first,
    "an AI author": lambda p: p["author"] == AI_AUTHOR,
    "an AI reviewer": lambda p: events(p, "review", actor=AI_REVIEWER),
    "an AI's commit": lambda p: not is_bot(p["author"]) and events(p, "push", actor=AI_AUTHOR),
    "dependabot": lambda p: p["author"] == "dependabot[bot]",
    "self-review": lambda p: events(p, "review", actor=p["author"]),
    "five asked": five_asked_two_answering,
    "a dismissed approval": dismissed_by_a_push_and_asked_again,
    "a review before ready": lambda p: any(review["at"] < ready_at(p) for review in reviews(p)),
    "a Saturday merge": lambda p: when(p["closed_at"]).weekday() == 5,
    "P1 relabelled P0": lambda p: events(p, "unlabeled", label="P1") and "P0" in p["labels"],
    "no review": lambda p: not reviews(p),
    "approval by comment": lambda p: events(p, "comment", approves=True),
    "reopened": lambda p: events(p, "closed") and events(p, "reopened"),
    "a team request": lambda p: events(p, "requested", subject="acme/core"),
}
ANYWHERE = {
    "a deleted author": lambda p: p["author"] is None,
    "a deleted reviewer": lambda p: p["author"] and events(p, "review", actor=None),
    "a second login": lambda p: p["author"] == "mira-at-acme",
    "a withdrawn request": lambda p: events(p, "unrequested"),
    "closed without a merge": lambda p: p["state"] == "closed",
    "an open draft": lambda p: p["state"] == "open" and p["draft"],
    "waiting": lambda p: p["state"] == "open" and not p["draft"] and not reviews(p),
    "in review": lambda p: p["state"] == "open" and reviews(p),
}


def test_committed_file_is_what_the_generator_writes(tmp_path):
    generate("-o", tmp_path / "new.jsonl")
    same = (tmp_path / "new.jsonl").read_bytes() == (SAMPLES / "widgets.jsonl").read_bytes()
    assert same, "run: python3 samples/generate.py -o samples/widgets.jsonl"
    assert [path.name for path in tmp_path.iterdir()] == ["new.jsonl"]
    assert (SAMPLES / "widgets.jsonl").stat().st_size < 1_500_000


@pytest.mark.parametrize("situation", IN_THE_LATEST_RELEASE)
def test_latest_release_holds(sample, situation):
    assert any(map(IN_THE_LATEST_RELEASE[situation], sample.between("v1.10.0", "v1.11.0")))


@pytest.mark.parametrize("situation", ANYWHERE)
def test_sample_holds(sample, situation):
    assert any(map(ANYWHERE[situation], sample.pulls))


def test_latest_release_was_reviewed_sooner(sample):
    *_, previous, latest = sample.releases()
    assert 50 <= len(latest) <= 70
    assert 2 * median(waits(latest)) < median(waits(previous))
    assert log_rank_z(waits(latest), waits(previous)) > 3


def test_two_trains_share_a_branch(sample):
    assert {sample.refs["core-v0.6.0"], sample.refs["v1.11.0"]} <= sample.reach("main")
    shipped = sample.between("core-v0.5.0", "core-v0.6.0")
    assert 5 < sum("component: core" in pull["labels"] for pull in shipped) < len(shipped) / 2


def test_candidate_patch_and_unreleased_work(sample):
    assert sample.between("v1.11.0-rc1", "v1.11.0")
    assert sample.between("v1.11.0", "main")
    assert sample.refs["v1.10.1"] not in sample.reach("main")
    assert {pull["base"] for pull in sample.between("v1.10.0", "v1.10.1")} == {"release/1.10"}


def test_milestones_are_unlike_tags_and_one_covers_two_versions(sample):
    titles = {milestone["title"] for milestone in sample.of("milestone")}
    assert titles == {pull["milestone"] for pull in sample.pulls} - {None}
    assert not any(re.search(r"\d", title) for title in titles)
    used = [{pull["milestone"] for pull in pulls} - {None} for pulls in sample.releases()]
    assert used.count({"Elm"}) == 2


def test_every_release_has_newcomers(sample):
    known = {pull["author"] for pull in sample.pulls if pull["milestone"] == "Alder"} | {None}
    for pulls in sample.releases():
        authors = {pull["author"] for pull in pulls if not is_bot(pull["author"])}
        assert authors - known
        known |= authors


def test_a_few_reviewers_carry_most(sample):
    load = Counter(login for p in sample.pulls for login in {r["actor"] for r in reviews(p)})
    assert len(load) >= 14
    assert sum(count for _, count in load.most_common(3)) > load.total() / 2


def test_large_changes_wait_longer(sample):
    by_size = sorted(sample.pulls, key=lambda pull: pull["additions"] + pull["deletions"])
    assert median(waits(by_size[-150:])) > 2 * median(waits(by_size[:150]))


def test_settings_agree_with_the_data(sample):
    plain, working = settings("pulltally.ini"), settings("working-time.ini")
    assert plain == {name: keys for name, keys in working.items() if "calendar" not in name}
    assert plain["report"]["repos"] == sample.records[0]["repo"]
    assert {name: keys for name, keys in plain.items() if name.startswith("team")} == {
        f"team {team['name']}": {"members": ", ".join(team["members"])}
        for team in sample.of("team")
    }


def test_people_review_in_the_zones_of_their_calendars(sample):
    working = settings("working-time.ini")
    zones = {
        login: keys["zone"]
        for name, keys in working.items()
        if name.startswith("calendar ")
        for login in keys["members"].split(", ")
    }
    in_hours = {}
    for review in (review for p in sample.pulls for review in reviews(p) if review["actor"]):
        zone = ZoneInfo(zones.get(review["actor"], working["calendar"]["zone"]))
        local = when(review["at"]).astimezone(zone)
        in_hours.setdefault(review["actor"], []).append(local.weekday() < 5 and 8 <= local.hour < 18)
    assert len(set(zones.values())) == 2
    assert all(sum(flags) > 0.8 * len(flags) for flags in in_hours.values())


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--seed 2 --pulls 1500",
        "--pulls 1 --tags 2 --reviewers 6 --labels 1",
        "--pulls 400 --tags 3000 --commits 500 --reviewers 6 --labels 1",
    ],
)
def test_any_shape_is_consistent(options):
    archive = Archive(generate(*options.split()).stdout)
    as_of = archive.records[0]["as_of"]
    assert len({pull["number"] for pull in archive.pulls}) == len(archive.pulls) > 0
    for pull in archive.pulls:
        times = [pull["created_at"], *(event["at"] for event in pull["events"])]
        times += [pull["closed_at"]] if pull["state"] != "open" else []
        assert times == sorted(times) and times[-1] < as_of
        if pull["state"] == "merged":
            assert archive.commits[pull["merge_sha"]]["at"] == pull["closed_at"]
    branches = (archive.reach(branch["name"]) for branch in archive.of("branch"))
    assert set().union(*branches) == set(archive.commits) >= set(archive.refs.values())
    assert max(commit["at"] for commit in archive.commits.values()) < as_of


def test_each_count_is_obeyed(sample):
    assert len(Archive(generate("--commits", 90).stdout).commits) == len(sample.commits) + 90
    archive = Archive(generate(*"--pulls 900 --tags 40 --reviewers 30 --labels 20".split()).stdout)
    labels = {label for pull in archive.pulls for label in pull["labels"]}
    assert len(archive.pulls) == 900
    assert sum(bool(re.fullmatch(r"v1\.\d+\.0", name)) for name in archive.refs) == 40
    assert len({review["actor"] for p in archive.pulls for review in reviews(p)} - {None}) == 30
    assert sum(label.startswith("area/") for label in labels) == 20


def test_repositories_share_people_and_nothing_else():
    options = ("--repo", "demo/app", "--pulls", 60)
    alone, together = generate(*options).stdout, generate(*options, "--repos", 2).stdout
    assert together.startswith(alone)
    assert generate(*options, "--seed", 2).stdout != alone
    first, second = Archive(alone), Archive(together[len(alone) :])
    assert [first.records[0]["repo"], second.records[0]["repo"]] == ["demo/app", "demo/app-2"]
    assert first.of("team") == second.of("team") != []
    assert not set(first.commits) & set(second.commits)


@pytest.mark.parametrize("option, value", [("--reviewers", 2), ("--repo", "x"), ("--pulls", "a")])
def test_a_bad_option_is_named(option, value):
    result = generate(option, value, check=False)
    assert (result.returncode, result.stdout) == (2, b"")
    assert f"argument {option}:" in result.stderr.decode()


def test_an_unwritable_output_gets_one_line(tmp_path):
    result = generate("-o", tmp_path / "missing" / "out.jsonl", check=False)
    assert result.returncode == 1
    assert re.fullmatch(r"generate.py: cannot write .*out.jsonl: .*\n", result.stderr.decode())
