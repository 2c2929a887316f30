"""How requests overlap: with the store's work, with each other, and from both ends of a list."""

import sqlite3
import time
from contextlib import closing

import pytest
from served import clean_fixture, collector_fixture, github_fixture, reference_fixture, server_fixture
from syncing import Collector, at, made_up_repository, operations, serve

PULLS = 60


@pytest.fixture(scope="module", name="records")
def records_fixture():
    """Its commits span enough half years for several requests."""
    records = made_up_repository(PULLS)
    for index, commit in enumerate(record for record in records if record["type"] == "commit"):
        commit["at"] = at(60 * (index - PULLS))
    return records


def most_in_flight(github, operation):
    return max(request["in_flight"] for request in github.requests() if request["operation"] == operation)


def test_the_next_request_leaves_before_a_reply_is_stored(collector, github, clean):
    github.fail("secondary_403", operation="Pulls")
    github.configure(latency=0.05)
    with collector.start_sync() as process, closing(sqlite3.connect(collector.program.db, timeout=60)) as store:
        assert "Waiting" in process.stderr.readline()
        store.execute("BEGIN IMMEDIATE")
        (stored,) = store.execute("SELECT count(*) FROM pulls WHERE NOT lacks").fetchone()
        deadline = time.monotonic() + 30
        # The refused one, those stored, the one that waits for the store, and the next.
        while operations(github).count("Pulls") < 1 + min(stored // 10 + 2, PULLS // 10):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        store.rollback()
        assert process.wait() == 0
    assert {request["in_flight"] for request in github.requests()} == {1}
    assert collector.content() == clean


def test_more_connections_are_used_when_asked_for(collector, github, clean):
    github.configure(latency=0.25)
    collector.sync("--connections", 3)
    assert 1 < most_in_flight(github, "Pulls") <= 3 and 1 < most_in_flight(github, "History") <= 3
    assert max(request["timelines"] for request in github.requests()) == 10
    assert collector.content() == clean


@pytest.mark.parametrize("seed", [1, 2])
def test_several_connections_outlast_the_same_faults(collector, github, reference, seed):
    github.configure(latency=0.01, whole_timelines=4, broken_timelines=[7])
    github.fail_randomly(0.15, seed, ["timeout_502", "too_heavy", "cut_connection", "bad_token"], operation="Pulls")
    assert "warning" not in collector.sync("--connections", 4)
    assert "REST" in operations(github)
    assert collector.offline_report("--all") == reference.offline_report("--all")


def test_a_refusal_holds_every_connection_back(collector, github):
    github.configure(latency=0.05)
    github.fail("secondary_429", operation="Pulls", count=2)
    collector.sync("--connections", 2)
    first, _, *later = (request["elapsed"] for request in github.requests() if request["operation"] == "Pulls")
    assert min(later) >= first + 1


def test_a_lasting_fault_ends_every_connection(collector, github):
    github.configure(latency=0.05)
    github.fail("node_limit", operation="Pulls", nth=2)
    assert "did not accept a query" in collector.sync_fails("--connections", 4)


@pytest.mark.parametrize(
    ("size", "fault", "pages"),
    [(199, None, 1), (200, None, 2), (399, None, 2), (400, None, 3), (399, "PageInfo.startCursor", 3)],
)
def test_the_index_is_walked_from_both_ends(tmp_path, size, fault, pages):
    records = [{"type": "archive", "version": 1, "repo": "acme/widgets", "as_of": at(9)}]
    same = {"type": "pull", "author": "ann", "state": "closed", "closed_at": at(5)}
    records += [same | {"number": number, "created_at": at(number % 3)} for number in range(1, size + 1)]
    with serve(tmp_path, records) as github:
        if fault:
            github.fail("null", field=fault, operation="Index", count=None)
        collector = Collector(tmp_path, github)
        collector.report("--since", "2025-01-08", "--compare", "none", "--history", 0)
        # One more looks for what changed meanwhile.
        assert operations(github).count("Index") == pages + 1
    assert collector.sql("SELECT count(*) FROM pulls") == [(size,)]
