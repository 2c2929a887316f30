"""Which forge a host runs, where its token goes, and one report over several. See also tests/unit/test_forge_hosts.c."""

import json
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from dumps import write
from gitlab_standin import TOKEN, GitLab
from program import ROOT
from standin import write_archive
from syncing import made_up_repository, serve

NESTED = "acme/tools/gadgets"


class Listener(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.tokens.add(self.headers["Authorization"])
        self.send_error(404)

    def log_message(self, *_):
        pass


@pytest.fixture(name="listener")
def listener_fixture():
    """A server that has nothing, and notes in `tokens` what it is sent."""
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        server.tokens, server.host = set(), f"127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.01}).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module", name="github")
def github_fixture(tmp_path_factory):
    with serve(tmp_path_factory.mktemp("github"), made_up_repository(8)) as github:
        yield github


@pytest.fixture(scope="module", name="gitlab")
def gitlab_fixture(tmp_path_factory):
    # Other commit ids than on GitHub, or the two would look like one repository.
    records = json.loads(json.dumps(made_up_repository(5, NESTED, forge="gitlab")).replace('"00000', '"fffff'))
    with GitLab(write_archive(tmp_path_factory.mktemp("gitlab") / "served.jsonl", records)) as gitlab:
        gitlab.host = gitlab.url.removeprefix("http://")
        yield gitlab


def set_remote(program, address):
    for args in (["init", "-q"], ["remote", "add", "origin", address]):
        subprocess.run(["git", *args], cwd=program.cwd, env=program.env, check=True)


def test_the_store_remembers_what_a_host_runs(pulltally, gitlab):
    pulltally.ok("sync", f"git.example/{NESTED}", "--forge", "gitlab", "--api-url", gitlab.url, env=gitlab.env)
    set_remote(pulltally, f"git@git.example:{NESTED}.git")
    assert pulltally.json("--all")["pulls"][0]["url"] == f"https://git.example/{NESTED}/-/merge_requests/1"
    # This address does not say whose API it is, so it is taken as GitHub's, and nothing is sent.
    gitlab.requests()
    assert "is on GitLab" in pulltally.fails(2, "sync", "git.example/acme/other", "--api-url", gitlab.url, env=gitlab.env)
    assert not gitlab.requests()


def test_forge_chooses_between_namesakes(pulltally):
    for size, where in ((3, {}), (5, {"host": "git.example", "forge": "gitea"})):
        pulltally.ok("import", write_archive(pulltally.home / "in.jsonl", made_up_repository(size, **where)), "--offline")
    assert "2 hosts" in pulltally.fails(2, "report", "acme/widgets", "--offline")
    for forge, size in (("github", 3), ("Forgejo", 5)):
        for names in (["acme/widgets"], ["--org", "acme"]):
            assert pulltally.json(*names, "--forge", forge, "--all")["summary"]["opened"] == size


@pytest.mark.parametrize("forge", ["gitlab", "gitea"])
def test_a_strangers_settings_draw_no_token(pulltally, github, listener, forge):
    settings = f"[report]\nrepos = acme/widgets, http://{listener.host}/a/b\n[host {listener.host}]\nforge = {forge}\n"
    write(pulltally, "pulltally.ini", settings.encode())
    tokens = github.env | {"GITLAB_TOKEN": "lab", "GITEA_TOKEN": "tea"}

    said = pulltally.run("sync", "--api-url", github.api_url, env=tokens).stderr
    assert listener.tokens == {None}
    assert forge == "gitea" or f"GITLAB_HOST={listener.host}" in said

    pulltally.run("sync", "--api-url", github.api_url, env=tokens | {f"{forge.upper()}_HOST": listener.host})
    assert listener.tokens == {None, f"Bearer {tokens[forge.upper() + '_TOKEN']}"}


@pytest.mark.parametrize(
    "section, cause",
    [
        ("[host git.example]\n", "names no forge"),
        ("[host git.example]\nforge = svn\n", "Write github, gitlab"),
        ("[host ann@git.example]\nforge = gitlab\n", "not a host"),
        ("[host GitHub.com]\nforge = gitlab\n", "runs GitHub"),
    ],
)
def test_a_wrong_host_section_is_explained(pulltally, section, cause):
    write(pulltally, "pulltally.ini", section.encode())
    assert cause in pulltally.fails(2, "status", "--offline")


@pytest.fixture(scope="module", name="glab")
def glab_fixture():
    found = subprocess.run([ROOT / "scripts" / "tool.sh", "glab"], capture_output=True, text=True, check=False)
    if found.returncode:
        pytest.skip(f"glab cannot be had: {found.stderr.strip()[-200:]}")
    return Path(found.stdout.strip())


@pytest.mark.parametrize("saved_for, sent", [("{host}", "Bearer saved"), ("other.example", None)])
def test_glab_gives_only_the_hosts_own_token(pulltally, github, listener, glab, saved_for, sent):
    hosts = f"token: for-anyone\nhosts:\n  {saved_for.format(host=listener.host)}:\n    token: saved\n"
    write(pulltally, pulltally.home / "config/glab-cli/config.yml", hosts.encode()).chmod(0o600)
    env = github.env | {"PATH": f"{glab.parent}:{pulltally.env['PATH']}", "GITLAB_TOKEN": "lab", "OAUTH_TOKEN": "oauth"}

    pulltally.run("sync", "acme/widgets", f"http://{listener.host}/a/b/-/tags", "--api-url", github.api_url, env=env)

    assert listener.tokens == {sent}


@pytest.fixture(name="mixed")
def mixed_fixture(pulltally, github, gitlab):
    """Both stand-ins' repositories, as named in a report that has just fetched them."""
    repos = ["acme/widgets", f"{gitlab.url}/{NESTED}"]
    github.clear_requests()
    # Each stand-in refuses any token but its own.
    github.configure(token="for-github")
    try:
        env = {"GH_TOKEN": "for-github", "GITLAB_TOKEN": TOKEN, "GITLAB_HOST": gitlab.url}
        pulltally.ok("sync", *repos, "--api-url", github.api_url, env=env)
    finally:
        github.configure(token=github.token)
    assert {request["status"] for request in github.requests()} == {200}
    return repos


def test_one_report_spans_forges_and_says_whom_it_joined(pulltally, mixed):
    def report(settings, *flags):
        write(pulltally, "pulltally.ini", settings.encode())
        said = pulltally.ok("report", *mixed, "--all", "-o", "r.md", "--no-images", "--offline", *flags).stderr
        return pulltally.json(*mixed, "--all", *flags), said, (pulltally.cwd / "r.md").read_text()

    figures, said, page = report("")
    assert (figures["summary"]["opened"], figures["summary"]["reviewers"]) == (13, 1)
    assert sum("/-/merge_requests/" in pull["url"] for pull in figures["pulls"]) == 5
    assert "(7: ann, author1, author2, author3, author4, author5, bob)" in said
    assert "That is assumed, not known, of ann, author1" in page

    for flag in ("--anonymize", "--no-people"):
        _, said, page = report("", flag)
        assert "one person (7)" in said and "assumed, not known" in page
        assert "author1" not in said + page

    confirmed = "".join(f"[person author{number}]\n" for number in range(1, 6)) + "[person ann]\n"
    figures, said, page = report(confirmed + "[person robert]\nlogins = 127.0.0.1/Bob\n")
    assert {reviewer["login"] for reviewer in figures["reviewers"]} == {"bob", "robert"}
    assert not said and "assumed" not in page

    figures, said, _ = report(confirmed + "[person author6]\nlogins = 127.0.0.1/bop\n")
    assert "bop" in said and "(1: bob)" in said


def test_a_team_holds_a_login_of_one_host(pulltally, mixed):
    write(pulltally, "pulltally.ini", b"[person one]\nlogins = 127.0.0.1/author1\n[team core]\nmembers = one, x, y\n")
    assert [pull["repo"] for pull in pulltally.json(*mixed, "--all", "--team", "core")["pulls"]] == [NESTED]
