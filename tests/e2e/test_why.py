"""Periods side by side, and where a change came from. The worked examples are in tests/cases/why."""

import pytest
from made_up import Q2, keyed, load, pull, review


@pytest.mark.parametrize("scope, flags", [("--quarter", []), ("--month", ["--anonymize"]), ("--quarter", ["--team", "core"])])
def test_each_period_is_as_a_report_on_it_alone(sample, scope, flags):
    history = sample.json(scope, "last", *flags)["history"]
    assert len(history) == 4 and history[0]["summary"]["merged"]
    for period in history:
        assert period["summary"] == sample.json(scope, period["name"], *flags)["summary"]


def test_the_number_of_periods(sample):
    def names(*args):
        return [period["name"] for period in sample.json("--quarter", "2026-Q1", *args)["history"]]

    assert names("--history", "0") == ["2026-Q1"]
    assert names("--history", "2", "--compare", "2025-Q3") == ["2025-Q3", "2025-Q4", "2026-Q1"]
    assert "0 to 36" in sample.fails(2, "report", "--history", "37", "--offline")
    release = sample.json()
    assert (release["history"], release["drift"]) == ([], None)


def test_each_dimension_adds_up_to_the_change(sample):
    for drivers in sample.json("--quarter", "last")["drivers"].values():
        change = drivers["now"]["slow"] / drivers["now"]["n"] - drivers["before"]["slow"] / drivers["before"]["n"]
        dimensions = {group["name"].partition(":")[0] for group in drivers["groups"]}
        assert {"team", "size"} <= dimensions
        for dimension in dimensions:
            parts = [group["mix"] + group["rate"] for group in drivers["groups"] if group["name"].startswith(dimension + ":")]
            assert sum(parts) == pytest.approx(change, abs=1e-5)


def two_quarters(author, **more):
    return [pull(author, start + i, review("rev", start + 2 * i), merged=start + 2 * i, **more) for start in (0, Q2) for i in range(1, 16)]


def test_a_facet_named_like_a_dimension_keeps_its_own_rows(pulltally):
    small = two_quarters("ann", labels=["size: small"], additions=1, deletions=0)
    load(pulltally, small + two_quarters("ann", labels=["size: large"], additions=900, deletions=0))
    names = set(keyed(pulltally.json("acme/widgets", "--quarter", "2026-Q2")["drivers"]["wait"]["groups"]))
    assert {"size: small", "size: large", "size label: small", "size label: large"} <= names


def test_a_report_without_names_passes_over_small_teams(pulltally):
    teams = "[team acme/solo]\nmembers = ann\n[team acme/core]\nmembers = bob, cat, rev\n"
    load(pulltally, two_quarters("ann") + two_quarters("bob"), teams)
    for flags, expected in ([], "team: acme/solo"), (["--no-people"], "team: none"), (["--anonymize"], "team: none"):
        groups = pulltally.json("acme/widgets", "--quarter", "2026-Q2", *flags)["drivers"]["wait"]["groups"]
        assert {name for name in keyed(groups) if name.startswith("team")} == {"team: acme/core", expected}


def test_a_pull_request_is_in_the_area_with_most_of_its_files(pulltally):
    mostly_net = two_quarters("ann", paths=["db/a", "net/a", "net/b"])
    load(pulltally, mostly_net + two_quarters("ann", paths=["ui/a", "db/a"]) + two_quarters("ann"))
    groups = pulltally.json("acme/widgets", "--quarter", "2026-Q2")["drivers"]["wait"]["groups"]
    sizes = {row["name"]: row["now"]["n"] for row in groups if row["name"].startswith("area")}
    assert sizes == {"area: net": 15, "area: db": 15, "area: none": 15}


AREAS = "[area net]\npaths = net\n[area db]\npaths = db\n"
KINDS = {
    "size: large": ({"additions": 1, "deletions": 0}, {"additions": 900, "deletions": 0}),
    "area: db": ({"paths": ["net/a"]}, {"paths": ["db/a"]}),
}


def quarter_of(start, quick, slow, keys=({}, {})):
    """The quick ones, which have the first keys, wait an hour or two, and the slow ones for days."""
    waits = [(1 + i / 100, keys[0]) for i in range(quick)] + [(100 + i, keys[1]) for i in range(slow)]
    return [pull("ann", start + i, review("rev", start + i + wait), **more) for i, (wait, more) in enumerate(waits, 1)]


def verdicts_of(program):
    groups = program.json("acme/widgets", "--quarter", "2026-Q2")["drivers"]["wait"]["groups"]
    return {group["name"]: group["verdict"] for group in groups if group["verdict"]}


@pytest.mark.parametrize("keys", KINDS.values(), ids=KINDS)
@pytest.mark.parametrize("known", [0, 1])
def test_what_only_one_period_tells_is_no_change_in_the_work(pulltally, keys, known):
    sides = [keys if side == known else ({}, {}) for side in (0, 1)]
    load(pulltally, quarter_of(0, 60, 30, sides[0]) + quarter_of(Q2, 60, 30, sides[1]), AREAS)
    assert verdicts_of(pulltally) == {}


@pytest.mark.parametrize("name", KINDS)
def test_a_change_in_the_work_is_found_beside_some_that_is_unknown(pulltally, name):
    unknown = quarter_of(500, 10, 5) + quarter_of(Q2 + 500, 10, 5)
    load(pulltally, quarter_of(0, 80, 10, KINDS[name]) + quarter_of(Q2, 40, 50, KINDS[name]) + unknown, AREAS)
    assert verdicts_of(pulltally) == {name: "more"}
