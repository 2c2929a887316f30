"""A real Gitea on loopback, with nothing in it but an administrator."""

import base64
import http.client
import json
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import closing
from pathlib import Path
from urllib.parse import urlencode

import pytest
from program import ROOT

PAGE = 4
PASSWORD = "only-for-this-test-1"
SETTINGS = """
RUN_MODE = prod
WORK_PATH = {folder}
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = {port}
ROOT_URL = https://git.acme.example/
LOCAL_ROOT_URL = http://127.0.0.1:{port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[api]
MAX_RESPONSE_ITEMS = {page}
DEFAULT_PAGING_NUM = {page}
[repository.pull-request]
WORK_IN_PROGRESS_PREFIXES = WIP:,[WIP],Hold:
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[cron]
ENABLED = false
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Warn
"""


def until(check, what, seconds=60):
    """Polls until `check` gives something, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return result


def find_gitea():
    found = subprocess.run([ROOT / "scripts" / "tool.sh", "gitea"], capture_output=True, text=True, check=False)
    if found.returncode:
        pytest.skip(f"Gitea cannot be had: {found.stderr.strip()[-200:]}")
    return Path(found.stdout.strip())


class Gitea:
    """Its own address for itself is not the one that it is reached by, as behind a proxy, and it is not on UTC."""

    def __init__(self):
        program = find_gitea()
        # Gitea refuses root, and `nobody` may not enter pytest's folders or the checkout.
        self.folder = Path(tempfile.mkdtemp(prefix="gitea-"))
        self.program = self.folder / "gitea"
        shutil.copy(program, self.program)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.api_url = f"{self.url}/api/v1"
        (self.folder / "app.ini").write_text(SETTINGS.format(folder=self.folder, port=self.port, page=PAGE))
        env = {"PATH": os.environ["PATH"], "HOME": str(self.folder), "TZ": "Asia/Kolkata"}
        self.options = {"cwd": self.folder, "env": env}
        if os.getuid() == 0:
            nobody = pwd.getpwnam("nobody")
            self.options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            self.options["env"]["USER"] = "nobody"
        self.hand_over(self.folder)
        self.process = self.token = None

    def __enter__(self):
        try:
            self.command("migrate")
            created = self.command(
                *("admin", "user", "create", "--admin", "--username", "root", "--email", "root@acme.example"),
                *("--password", PASSWORD, "--must-change-password=false", "--access-token", "--access-token-scopes", "all"),
            )
            self.token = created.split()[-1]
            with open(self.folder / "web.log", "wb") as log:
                self.process = subprocess.Popen(self.arguments("web"), stdout=log, stderr=log, **self.options)
            until(self.is_up, "Gitea to start")
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        if self.process:
            self.process.kill()
            self.process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def hand_over(self, folder):
        for path in (folder, *folder.rglob("*")) if "user" in self.options else ():
            os.chown(path, self.options["user"], self.options["group"])

    def arguments(self, *args):
        return [self.program, "--config", self.folder / "app.ini", "--work-path", self.folder, *args]

    def command(self, *args):
        done = subprocess.run(self.arguments(*args), capture_output=True, text=True, check=False, **self.options)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def is_up(self):
        assert self.process.poll() is None, (self.folder / "web.log").read_text()
        try:
            return self.send("GET", "/version")[0] == 200
        except OSError:
            return False

    def send(self, method, path, body=None, by=None, authorization=None):
        """Returns the status and the reply. The administrator acts as the user `by`."""
        headers = {"Authorization": authorization or f"token {self.token}", "Content-Type": "application/json"}
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(self.api_url + path, data, headers | ({"Sudo": by} if by else {}), method=method)
        try:
            reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60)
        except urllib.error.HTTPError as refusal:
            reply = refusal
        with reply:
            return reply.status, json.loads(reply.read() or "null")

    def call(self, method, path, by=None, **body):
        status, reply = self.send(method, path, None if method == "GET" else body, by)
        assert status < 300, (method, path, status, reply)
        return reply

    def add_user(self, login):
        account = {"username": login, "email": f"{login}@acme.example", "password": PASSWORD}
        self.call("POST", "/admin/users", **account, must_change_password=False)

    def make_token(self, login, *scopes):
        basic = "Basic " + base64.b64encode(f"{login}:{PASSWORD}".encode()).decode()
        wish = {"name": " ".join(scopes), "scopes": scopes}
        status, reply = self.send("POST", f"/users/{login}/tokens", wish, authorization=basic)
        assert status == 201, reply
        return reply["sha1"]

    def reply(self, repo, number, login, review, path):
        """Answers in a review's thread, which only the web pages can do."""
        cookies = {}

        def visit(page, **form):
            headers = {"Cookie": "; ".join(map("=".join, cookies.items()))}
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
                body = urlencode(form | {"_csrf": cookies.get("_csrf", "")}) if form else None
                connection.request("POST" if form else "GET", page, body, headers)
                answer = connection.getresponse()
                assert answer.status < 400, (page, answer.status, answer.read())
                cookies.update(line.split(";")[0].split("=", 1) for line in answer.headers.get_all("Set-Cookie", []))

        visit("/user/login", user_name=login, password=PASSWORD)
        visit("/user/settings/appearance")
        thread = {"reply": review, "path": path, "line": 1, "side": "proposed", "origin": "timeline"}
        visit(f"/{repo}/pulls/{number}/files/reviews/comments", content="Because.", single_review="true", **thread)
