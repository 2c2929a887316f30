"""Tokens, hosts, proxies, certificates and organisations."""

import os
import pty
import select
import socket
import socketserver
import subprocess
import threading

import pytest
from served import collector_fixture, github_fixture, server_fixture
from syncing import Collector, made_up_repository, serve

ORGANIZATION = [
    *made_up_repository(30),
    *made_up_repository(2, "acme/sdk-go"),
    *made_up_repository(2, "acme/sdk-old", archived=True),
    *made_up_repository(2, "acme/linux", fork=True),
    *made_up_repository(2, "other/thing"),
    {"type": "archive", "version": 1, "repo": "acme/empty"},
    {"type": "team", "name": "acme/docs", "members": ["author1"]},
]


@pytest.fixture(scope="module", name="records")
def records_fixture():
    return ORGANIZATION


def use_only(collector, **variables):
    """Leaves the program these tokens, and no gh client but one in its home."""
    for name in collector.github.env:
        del collector.program.env[name]
    collector.program.env |= {"PATH": str(collector.program.home), **variables}


def test_no_token_is_explained_in_two_lines(collector, github):
    use_only(collector, GH_TOKEN=" ")
    said = collector.sync_fails(lines=2)
    assert "gh auth login" in said and "GH_TOKEN" in said
    assert not github.requests()
    assert not collector.program.db.exists()


def test_the_token_may_come_from_gh(collector, github):
    use_only(collector)
    client = collector.program.home / "gh"
    client.write_text(f'#!/bin/sh\n[ "$*" = "auth token --hostname github.com" ] && echo {github.token}\n')
    client.chmod(0o755)
    assert "Synced acme/widgets: 30 pull requests" in collector.sync()


def test_an_enterprise_server_gets_its_own_token_and_addresses(collector, github):
    use_only(collector, GH_TOKEN="for-github.com", GH_ENTERPRISE_TOKEN=github.token + "\r\n")
    collector.repo = "https://git.acme.example/acme/widgets"
    collector.sync()
    collector.repo = "acme/widgets"
    collector.sync()
    assert "https://git.acme.example/acme/widgets/pull/1" in str(collector.offline_report("--all"))
    assert {request["authorization"] for request in github.requests()} == {f"Bearer {github.token}"}


def test_the_token_reaches_no_log_error_or_file(collector, github):
    said = collector.sync("--verbose")
    assert said.count(", cost ") == len(github.requests())
    github.fail("reply", status=401, body={"message": f"Bad credentials: {github.token}"}, count=None)
    refused = collector.program.run("sync", collector.repo, *collector.online, "--verbose")
    assert refused.returncode == 1
    said += refused.stderr
    assert "Bad credentials" in said and github.token not in said
    assert not any(github.token.encode() in path.read_bytes() for path in collector.program.home.glob("*.db*"))


def test_a_redirect_is_followed_only_within_the_origin(collector, github, tmp_path):
    github.fail("redirect")
    collector.sync()
    assert github.requests()[1]["path"] == "/moved/graphql"
    with serve(tmp_path, made_up_repository(1)) as other:
        github.fail("redirect", location=other.api_url)
        assert "another server" in collector.sync_fails()
        assert not other.requests()
    github.fail("redirect", count=None)
    assert "more than 5 times" in collector.sync_fails()


def test_a_server_that_is_not_there(collector):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        collector.online = ("--api-url", f"http://127.0.0.1:{closed.getsockname()[1]}/graphql")
        assert "cannot reach 127.0.0.1" in collector.sync_fails()


class Tunnel(socketserver.BaseRequestHandler):
    """A proxy that joins every CONNECT to the server's one `target` port."""

    def handle(self):
        self.server.heads.append(self.request.recv(65536).decode())
        with socket.create_connection(("127.0.0.1", self.server.target)) as target:
            self.request.sendall(b"HTTP/1.1 200 OK\r\n\r\n")
            peers = {self.request: target, target: self.request}
            while data := (source := select.select(list(peers), [], [])[0][0]).recv(65536):
                peers[source].sendall(data)


@pytest.fixture(name="proxy")
def proxy_fixture():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Tunnel) as proxy:
        proxy.daemon_threads = True
        proxy.heads = []
        proxy.url = f"http://127.0.0.1:{proxy.server_address[1]}"
        threading.Thread(target=proxy.serve_forever, args=(0.01,)).start()
        yield proxy
        proxy.shutdown()


def test_a_private_authority_and_a_proxy(tmp_path, proxy):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*command.split(), "-out", certificate, "-keyout", key], check=True, capture_output=True)
    with serve(tmp_path, made_up_repository(3), tls=(certificate, key)) as github:
        collector = Collector(tmp_path, github)
        proxy.target = github.port

        assert "not trusted" in collector.sync_fails()
        assert "PEM" in collector.sync_fails("--ca-file", tmp_path / "absent.pem", status=2)
        assert not github.requests()
        collector.sync("--ca-file", certificate, "--proxy", proxy.url)
        collector.program.env["SSL_CERT_FILE"] = str(certificate)
        collector.sync()

    assert [head.split()[:2] for head in proxy.heads] == [["CONNECT", f"127.0.0.1:{github.port}"]]
    assert github.token not in proxy.heads[0]


def test_plain_http_never_goes_through_a_proxy(collector, proxy):
    assert "plain HTTP" in collector.sync_fails("--proxy", proxy.url, status=2)
    collector.program.env |= {"http_proxy": proxy.url, "all_proxy": proxy.url}
    collector.sync()
    assert not proxy.heads


def stored(collector):
    return {name.split("/")[1] for (name,) in collector.sql("SELECT path FROM repos")}


def exported(collector, *args):
    text = collector.program.ok("export", *args, "--offline", "-o", "-").stdout
    return {name for name in ("widgets", "sdk-go", "sdk-old", "linux", "empty", "thing") if f'/{name}","' in text}


CHOICES = [
    ([], {"widgets", "sdk-go", "empty"}),
    (["--archived", "--forks"], {"widgets", "sdk-go", "sdk-old", "linux", "empty"}),
    (["--include", "SDK-*", "--archived"], {"sdk-go", "sdk-old"}),
    (["--exclude", "sdk-*,acme/empty", "other/thing"], {"widgets", "thing"}),
]


@pytest.mark.parametrize(("flags", "names"), CHOICES)
def test_org_chooses_the_same_on_the_forge_and_in_the_store(collector, flags, names):
    collector.program.ok("sync", "--org", "Acme", *flags, *collector.online)
    assert stored(collector) == names
    collector.program.ok("sync", "other/thing", "--org", "acme", "--archived", "--forks", *collector.online)
    assert exported(collector, "--org", "Acme", *flags) == names


def test_org_in_the_settings(collector):
    program = collector.program
    (program.cwd / "pulltally.ini").write_text("[org]\nname = acme\nexclude = sdk-*\nforks = yes\n")
    report = program.json("--all", *collector.online)
    assert stored(collector) == {"widgets", "linux", "empty"}
    assert report["summary"]["opened"] == 32
    assert program.json("--all") == report
    assert exported(collector, "acme/widgets") == {"widgets"}


def test_org_mistakes(collector):
    program = collector.program
    assert "does not exist" in program.fails(1, "sync", "--org", "nobody", *collector.online)
    assert "left out" in program.fails(1, "sync", "--org", "acme", "--include", "x*", *collector.online)
    assert "sync --org acme" in program.fails(1, "report", "--org", "acme", "--offline")
    assert "Add --org" in program.fails(2, "sync", "acme/widgets", "--forks", *collector.online)
    assert "plain name" in program.fails(2, "sync", "--org", "acme/widgets", *collector.online)


def test_one_missing_repository_does_not_stop_the_others(collector):
    result = collector.program.run("sync", "acme/gone", "acme/widgets", *collector.online)
    assert result.returncode == 1 and "acme/gone does not exist" in result.stderr
    assert stored(collector) == {"widgets"}


def test_a_team_filter_works_on_the_first_report(collector):
    # No review was asked of this team, so nothing else would look it up.
    assert collector.report("--all", "--team", "docs")["summary"]["opened"] == 5


def test_progress_shows_on_a_terminal_only(collector):
    screen, terminal = pty.openpty()
    with collector.start_sync(stderr=terminal, env={"TERM": "xterm"}) as process:
        assert process.wait() == 0
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert "reading reviews, 10 of 30 pull requests" in shown
    assert "reading" not in collector.sync("--full")
