"""The stand-in for GitHub: its limits, its quirks, and the real gh client as a witness."""

import json
import os
import subprocess
from datetime import datetime, timezone

import pytest
from standin import StandIn, write_archive
from standin_data import PULLS, RECORDS, at, in_repository, numbers, sha


@pytest.fixture(scope="module", name="archive")
def archive_fixture(tmp_path_factory):
    return write_archive(tmp_path_factory.mktemp("standin") / "acme.jsonl", RECORDS)


@pytest.fixture(scope="module", name="github")
def github_fixture(archive):
    with StandIn(archive) as server:
        yield server


def fetch(github, selection):
    reply = github.query(in_repository(selection))
    assert "errors" not in reply
    return reply["data"]["repository"]


def test_gh_lists_pull_requests(github, tmp_path):
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path),
        "GH_HOST": "github.localhost",
        "GH_NO_UPDATE_NOTIFIER": "1",
        "HTTP_PROXY": github.url,
        "HTTPS_PROXY": github.url,
        **github.env,
    }
    fields = "number,state,author,labels,reviews,reviewRequests,comments,mergeCommit,milestone,files,statusCheckRollup"
    command = ["gh", "pr", "list", "-R", "acme/widgets", "-s", "all", "-L", "500", "--json", fields]
    github.clear_requests()
    done = subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=60, check=False)
    assert done.returncode == 0, done.stderr
    listed = json.loads(done.stdout)
    assert [pull["number"] for pull in listed] == list(range(PULLS, 0, -1))
    first = listed[-1]
    assert (first["state"], first["author"]["login"], first["mergeCommit"]) == ("MERGED", "ann", {"oid": sha(4)})
    assert [review["state"] for review in first["reviews"]] == ["DISMISSED", "COMMENTED"]
    assert listed[-2]["author"] == {"is_bot": True, "login": "app/renovate"}
    assert [(entry["proxied"], entry["host"]) for entry in github.requests()] == [(True, "api.github.localhost")] * 2


@pytest.mark.parametrize(
    ("selection", "error"),
    [
        ("pullRequests(first:101){nodes{id}}", "EXCESSIVE_PAGINATION"),
        ("pullRequest(number:1){... on PullRequest{reviews(last:101){nodes{id}}}}", "EXCESSIVE_PAGINATION"),
        ("pullRequests(first:0){nodes{id}}", "INVALID_PAGINATION"),
        ("pullRequests(first:1,last:1){nodes{id}}", "INVALID_PAGINATION"),
        ("pullRequests{nodes{id}}", "MISSING_PAGINATION_BOUNDARIES"),
    ],
)
def test_page_sizes_are_enforced(github, selection, error):
    reply = github.query(in_repository(selection))
    assert "data" not in reply
    assert reply["errors"][0]["type"] == error


def test_node_limit_is_exact(github):
    query = """query($labels:Int){rateLimit{nodeCount} repository(owner:"acme",name:"widgets"){
        labels(first:$labels){nodes{id}} milestones(first:1){nodes{id}}
        pullRequests(first:100){nodes{labels(first:98){nodes{id}} reviews(first:49){nodes{comments(first:99){nodes{id}}}}}}}}"""
    assert github.query(query, labels=99)["data"]["rateLimit"]["nodeCount"] == 500_000
    assert github.query(query, labels=100)["errors"][0]["type"] == "MAX_NODE_LIMIT_EXCEEDED"


def test_cost_is_that_of_the_documented_example(github):
    query = """{rateLimit{cost} viewer{repositories(first:100){edges{node{
        issues(first:50){edges{node{labels(first:60){edges{node{id}}}}}}}}}}}"""
    before = int(github.post("{viewer{login}}").headers["x-ratelimit-remaining"])
    reply = github.post(query)
    assert json.loads(reply.body)["data"]["rateLimit"]["cost"] == 51
    assert int(reply.headers["x-ratelimit-remaining"]) == before - 51


def test_unknown_field_is_refused(github):
    reply = github.query(in_repository("pullRequest(number:1){reviewLatency}"))
    assert "data" not in reply
    assert "reviewLatency" in reply["errors"][0]["message"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": "token standin-token", "User-Agent": "test"}, 200),
        ({"Authorization": "Bearer wrong", "User-Agent": "test"}, 401),
        ({"User-Agent": "test"}, 401),
        ({"Authorization": "Bearer standin-token"}, 403),
    ],
)
def test_token_and_user_agent_are_required(github, headers, status):
    assert github.send("POST", "/api/graphql", {"query": "{viewer{login}}"}, headers).status == status


def test_date_is_the_time_of_the_archive(github):
    assert github.post("{viewer{login}}").headers["date"] == "Wed, 01 Apr 2026 00:00:00 GMT"


def test_timeline_holds_every_event_in_githubs_form(github):
    selection = """pullRequest(number:1){commits(first:9){nodes{commit{committedDate}}} timelineItems(first:99){nodes{__typename
        ... on PullRequestReview{id state body author{__typename login}} ... on IssueComment{body author{login}}
        ... on ReviewDismissedEvent{previousReviewState review{id}} ... on MergedEvent{commit{oid}}
        ... on ReviewRequestedEvent{requestedReviewer{... on Team{combinedSlug}}}}}}"""
    pull = fetch(github, selection)["pullRequest"]
    items = pull["timelineItems"]["nodes"]
    assert [item["__typename"] for item in items] == (
        "ReviewRequestedEvent PullRequestCommit PullRequestReview ReviewDismissedEvent HeadRefForcePushedEvent "
        "PullRequestReview IssueComment MergedEvent ClosedEvent"
    ).split()
    asked, _, dismissed, dismissal, _, by_bot, comment, merge, _ = items
    assert asked["requestedReviewer"] == {"combinedSlug": "acme/core"}
    assert (dismissal["review"]["id"], dismissal["previousReviewState"]) == (dismissed["id"], "CHANGES_REQUESTED")
    assert (by_bot["author"], by_bot["body"]) == ({"__typename": "Bot", "login": "linter"}, "")
    assert (comment["author"], comment["body"]) == (None, "LGTM")
    assert merge["commit"] == {"oid": sha(4)}
    assert pull["commits"]["nodes"] == [{"commit": {"committedDate": at(3)}}]


def test_total_count_ignores_item_types(github):
    selection = "pullRequest(number:1){timelineItems(first:1,itemTypes:[MERGED_EVENT]){totalCount pageInfo{hasNextPage}}}"
    assert fetch(github, selection)["pullRequest"]["timelineItems"] == {"totalCount": 9, "pageInfo": {"hasNextPage": False}}


def test_pages_run_both_ways(github):
    last = fetch(github, "pullRequests(last:2){nodes{number} pageInfo{startCursor}}")["pullRequests"]
    before = fetch(github, 'pullRequests(last:2,before:"%s"){nodes{number}}' % last["pageInfo"]["startCursor"])
    assert numbers(before["pullRequests"]) + numbers(last) == list(range(PULLS - 3, PULLS + 1))
    reply = github.query(in_repository('pullRequests(first:1,after:"nonsense"){nodes{id}}'))
    assert reply["errors"][0]["type"] == "INVALID_CURSOR_ARGUMENTS"


def test_nodes_are_found_by_id(github):
    pull = fetch(github, "pullRequest(number:1){id reviews(first:1){nodes{id}}}")["pullRequest"]
    ids = [pull["id"], pull["reviews"]["nodes"][0]["id"], "PR_unknown"]
    reply = github.query("query($ids:[ID!]!){nodes(ids:$ids){__typename}}", ids=ids)
    assert reply["data"]["nodes"] == [{"__typename": "PullRequest"}, {"__typename": "PullRequestReview"}, None]
    assert [(error["type"], error["path"]) for error in reply["errors"]] == [("NOT_FOUND", ["nodes", 2])]


def test_every_tags_commit_and_time_can_be_recovered(github):
    selection = """releases(first:99){nodes{tagName publishedAt}}
        refs(refPrefix:"refs/tags/",first:99){nodes{name target{oid ... on Tag{tagger{date} target{oid}}}}}"""
    data = fetch(github, selection)
    published = {release["tagName"]: release["publishedAt"] for release in data["releases"]["nodes"]}
    recovered, forms = {}, set()
    for ref in data["refs"]["nodes"]:
        target, time = ref["target"], published.get(ref["name"])
        forms.add(("tagger" in target, time is not None))
        if "tagger" in target:
            time = f"{datetime.fromisoformat(target['tagger']['date']).astimezone(timezone.utc):%Y-%m-%dT%H:%M:%SZ}"
            target = target["target"]
        recovered[ref["name"]] = (target["oid"], time)
    assert recovered == {tag["name"]: (tag["sha"], tag["at"]) for tag in RECORDS if tag["type"] == "tag"}
    assert len(forms) == 4


def test_history_and_comparison(github):
    selection = """object(expression:"main"){... on Commit{history(first:9,since:"%s"){nodes{oid parents(first:8){totalCount}}}}}
        ref(qualifiedName:"refs/tags/v0.1"){compare(headRef:"main"){status aheadBy behindBy commits(first:9){nodes{oid}}}}"""
    data = fetch(github, selection % at(3))
    assert data["object"]["history"]["nodes"] == [
        {"oid": sha(4), "parents": {"totalCount": 2}},
        {"oid": sha(3), "parents": {"totalCount": 1}},
    ]
    commits = {"nodes": [{"oid": sha(n)} for n in (2, 3, 4)]}
    assert data["ref"]["compare"] == {"status": "AHEAD", "aheadBy": 3, "behindBy": 0, "commits": commits}


def test_organisation_has_repositories_and_teams(github):
    query = """{repositoryOwner(login:"ACME"){repositories(first:9){nodes{name isArchived isFork}}}
        organization(login:"acme"){team(slug:"core"){members(first:9){nodes{login}}}}}"""
    data = github.query(query)["data"]
    assert data["repositoryOwner"]["repositories"]["nodes"] == [
        {"name": "attic", "isArchived": True, "isFork": True},
        {"name": "widgets", "isArchived": False, "isFork": False},
    ]
    assert data["organization"]["team"]["members"]["nodes"] == [{"login": "bob"}, {"login": "cy"}]


def test_tls_uses_the_given_certificate(archive, tmp_path):
    cert, key = tmp_path / "cert.pem", tmp_path / "key.pem"
    options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=standin -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *options.split(), "-out", cert, "-keyout", key], capture_output=True, check=True)
    with StandIn(archive, tls=(cert, key)) as github:
        assert github.url.startswith("https://127.0.0.1:")
        assert numbers(fetch(github, "pullRequests(first:1){nodes{number}}")["pullRequests"]) == [1]
