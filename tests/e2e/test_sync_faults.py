"""Each way in which GitHub fails a request."""

import json

import pytest
from served import clean_fixture, collector_fixture, github_fixture, reference_fixture, server_fixture
from syncing import made_up_repository, operations

PULLS = 60


@pytest.fixture(scope="module", name="records")
def records_fixture():
    return made_up_repository(PULLS)


def page_sizes(github):
    return [request["full_pulls"] for request in github.requests() if request["operation"] == "Pulls"]


@pytest.mark.parametrize(
    ("kind", "options"),
    [
        ("rate_limited", {}),
        ("rate_limit", {"remaining": 40}),
        ("last_point", {}),
        ("secondary_200", {}),
        ("secondary_403", {}),
        ("secondary_429", {}),
    ],
)
def test_a_rate_limit_is_waited_out_and_named(collector, github, clean, kind, options):
    github.fail(kind, operation="Pulls", **options)

    said = collector.sync()

    assert "Waiting 1 s" in said and "rate limit" in said and "permission" not in said
    assert not github.early_retries()
    assert page_sizes(github)[1] == 10
    assert collector.content() == clean


@pytest.mark.parametrize(
    ("kind", "wait", "notice"), [("secondary_403", None, "Waiting 60 s"), ("rate_limited", 1800, "Waiting 30 min")]
)
def test_a_long_wait_is_announced_before_it_begins(collector, github, kind, wait, notice):
    github.fail(kind, wait=wait)
    with collector.start_sync() as process:
        line = process.stderr.readline()
        process.kill()
    assert notice in line
    assert len(github.requests()) == 1


def test_an_absurd_wait_is_refused(collector, github):
    github.fail("secondary_429", wait=10**12)
    assert "more than 2 hours" in collector.sync_fails()


def test_a_small_quota_is_spent_without_a_refusal(collector, github, clean):
    github.configure(points=8, window=2)
    assert "rate limit" in collector.sync()
    assert not any(request["errors"] for request in github.requests())
    assert collector.content() == clean


@pytest.mark.parametrize(
    "kind",
    ["timeout_200", "timeout_500", "timeout_502", "timeout_504", "too_heavy", "cut_off", "cut_connection", "stalled"],
)
def test_a_timeout_halves_the_page_which_then_grows(collector, github, clean, kind):
    github.fail(kind, operation="Pulls", nth=2)
    collector.sync("--timeout", 2 if kind == "stalled" else 60)
    assert page_sizes(github)[:5] == [10, 10, 5, 6, 7]
    assert collector.content() == clean


@pytest.mark.parametrize("operation", ["Outline", "Index", "History", "Teams", "Pulls"])
def test_every_query_is_tried_again(collector, github, clean, operation):
    github.fail(["dropped", "too_heavy"], operation=operation, count=2)
    collector.sync()
    assert collector.content() == clean


def test_a_pull_request_that_always_times_out_becomes_a_gap(collector, github, clean):
    github.fail("timeout_502", operation="Pulls", variable=7, count=None)
    github.fail("timeout_502", operation="REST", count=None)

    assert "timed out on 1 pull request" in collector.sync("--retries", 1)

    assert collector.sql("SELECT number FROM pulls WHERE lacks") == [(7,)]
    report = collector.offline_report("--all")
    assert report["lacking"]["reviews"] == 1 and "timed out" in report["repos"][0]["gaps"][0]
    github.clear_requests()
    collector.report("--since", "2025-02-20", "--compare", "none")
    assert "Pulls" not in operations(github)
    github.clear_faults()
    collector.sync()
    assert (collector.content(), collector.gaps()) == (clean, [])


@pytest.mark.parametrize(("rule", "skipped"), [({}, 0), ({"full_pulls_over": 0}, 10)])
def test_an_outage_does_not_turn_every_pull_request_into_a_gap(collector, github, rule, skipped):
    github.fail("timeout_502", operation="Pulls", count=None, **rule)
    github.fail("timeout_502", operation="REST", count=None)
    assert "gave up" in collector.sync_fails("--retries", 0)
    assert collector.offline_report_fails("--all").count(f"reviews of {PULLS - skipped} pull requests") == 1


def test_retries_are_bounded(collector, github):
    github.fail("timeout_502", count=None)
    assert "after 3 tries (HTTP 502)" in collector.sync_fails("--retries", 2)
    assert len(github.requests()) == 3


@pytest.mark.parametrize(
    ("kind", "options", "words"),
    [
        ("not_found", {}, "does not exist, or is private"),
        ("saml", {}, "SAML"),
        ("node_limit", {}, "did not accept a query"),
        ("excessive_pagination", {}, "did not accept a query"),
        ("unknown_field", {}, "isDraft"),
        ("endless", {}, "limit of 64 MiB"),
        ("reply", {"body": '{"data":' + "[" * 5000}, "nested deeper"),
        ("reply", {"body": "<html>Sign in to the guest network</html>"}, "not that of a GraphQL API"),
        ("reply", {"body": {"data": {"repository": {}}}}, "names no repository"),
        ("reply", {"status": 404}, "--api-url"),
        ("reply", {"status": 403, "body": {"message": "IP allow list"}}, "access was refused"),
    ],
)
def test_a_lasting_fault_stops_at_once_and_changes_nothing(collector, github, clean, kind, options, words):
    collector.sync()
    github.clear_requests()
    github.fail(kind, count=None, **options)

    assert words in collector.sync_fails()

    # Where the fault may be one repository's, that one is then asked for alone.
    asked_alone = kind in ("not_found", "saml") or words == "names no repository"
    assert operations(github) == ["Survey"] + ["Outline"] * asked_alone
    assert collector.content() == clean


def test_a_missing_scope_stops_after_a_try_without_teams(collector, github):
    github.fail("insufficient_scopes", count=None)
    assert "lacks a scope" in collector.sync_fails()
    assert len(github.requests()) == 2


def test_saml_on_a_pull_request_stops(collector, github):
    github.fail("saml_node", field="Repository.pullRequest", operation="Pulls")
    assert "SAML" in collector.sync_fails()


@pytest.mark.parametrize("teams", ["scope", "forbidden"])
def test_unreadable_teams_are_a_gap_in_the_report(collector, github, clean, teams):
    github.configure(teams=teams)

    assert "teams on 2 pull requests count as to one team" in collector.sync()

    assert "may not read teams" in json.dumps(collector.offline_report("--all"))
    collector.sync()
    assert len(collector.gaps()) == 1
    github.configure(teams="readable")
    collector.sync("--full")
    assert (collector.content(), collector.gaps()) == (clean, [])


def test_unreadable_members_are_a_gap(collector, github):
    github.fail("forbidden", field="Team.members", operation="Teams")
    collector.sync()
    assert collector.gaps() == ["The members of acme/core could not be read from the forge."]
    collector.sync()
    assert not collector.gaps()


@pytest.mark.parametrize(
    ("kind", "field", "operation"),
    [
        ("forbidden", "PullRequestTimelineItemsConnection.nodes", "Pulls"),
        ("saml_node", "PullRequestTimelineItemsConnection.nodes", "Pulls"),
        ("null", "PullRequest.reviews", "Pulls"),
        ("null", "PullRequest.labels", "Pulls"),
        ("forbidden", "PullRequest.timelineItems", "Pulls"),
        ("forbidden", "Repository.pullRequest", "Pulls"),
        ("forbidden", "PullRequestConnection.nodes", "Index"),
        ("null", "Repository.refs", "Outline"),
        ("forbidden", "Repository.defaultBranchRef", "Outline"),
        ("null", "Repository.milestones", "Outline"),
        ("forbidden", "Repository.object", "History"),
    ],
)
def test_partial_data_is_reported_and_healed_by_the_next_sync(collector, github, clean, kind, field, operation):
    github.fail(kind, field=field, operation=operation, count=None)

    assert "warning:" in collector.sync()
    assert collector.gaps() or collector.sql("SELECT number FROM pulls WHERE lacks")

    github.clear_faults()
    assert "warning:" not in collector.sync()
    assert collector.content() == clean


def test_null_reviews_do_not_read_as_a_merge_without_review(collector, github):
    github.fail("null", field="PullRequest.reviews", operation="Pulls")
    assert not collector.report("--all")["summary"]["merged_unreviewed"]
    assert collector.sql("SELECT number FROM pulls WHERE lacks") == [(1,)]


def test_a_null_list_of_tags_deletes_none(collector, github):
    collector.sync()
    github.fail("null", field="Repository.refs")
    collector.sync()
    assert len(collector.sql("SELECT name FROM tags")) == PULLS // 20


def test_a_list_that_never_ends_is_refused(collector, github):
    page = {"pageInfo": {"hasNextPage": True, "endCursor": "same"}, "nodes": []}
    github.fail("reply", operation="Index", count=None, body={"data": {"repository": {"pullRequests": page}}})
    assert "do not lead to its end" in collector.sync_fails()
    assert operations(github).count("Index") == 2
