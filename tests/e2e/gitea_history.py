"""A made-up history, played on a real Gitea through its API and git.

The server has no clock to set, so after each step the times that it has just written are moved, in its
database, to the step's hour. That makes durations known beforehand, and needs no waiting between steps.
"""

import json
import os
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone

from gitea import until

START = datetime(2025, 3, 3, tzinfo=timezone.utc)
CO_AUTHOR = "Co-authored-by: Ann <ann@noreply.git.acme.example>"
TIMES = {
    "issue": ("created_unix", "updated_unix", "closed_unix"),
    "pull_request": ("merged_unix",),
    "comment": ("created_unix", "updated_unix"),
    "review": ("created_unix", "updated_unix"),
    "release": ("created_unix",),
    "milestone": ("closed_date_unix",),
}


def at(day, hour):
    return START + timedelta(days=day, hours=hour)


def await_next_second():
    """A report leaves out what happened in the second in which its data was fetched."""
    second = int(time.time())
    until(lambda: int(time.time()) > second, "the next second")


class Player:
    """Acts on one repository. Pull requests are named by their numbers, and their branches after those."""

    def __init__(self, gitea, folder, repo="acme/widgets"):
        self.gitea, self.folder, self.repo = gitea, folder, repo
        self.labels, self.teams = {}, {}
        self.thread = None
        self.now = START

    def call(self, method, path, by=None, **body):
        return self.gitea.call(method, f"/repos/{self.repo}{path}", by, **body)

    def git(self, *args):
        who = {"NAME": "Ann", "EMAIL": "ann@acme.example", "DATE": self.now.isoformat()}
        env = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in who.items()}
        env |= {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        done = subprocess.run(["git", *args], cwd=self.folder, env=env, capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def remote(self, repo=None):
        return self.gitea.url.replace("//", f"//root:{self.gitea.token}@") + f"/{repo or self.repo}.git"

    def commit(self, branch, message, files, start=None):
        """`files` maps paths to their texts, or to numbers of lines."""
        self.git("checkout", "-q", *(("-B", branch, start) if start else (branch,)))
        for path, text in files.items():
            (self.folder / path).parent.mkdir(exist_ok=True)
            (self.folder / path).write_text(text if isinstance(text, str) else f"{message}\n" * text)
        self.git("add", ".")
        self.git("commit", "-qm", message)

    @contextmanager
    def hour(self, day, hour):
        self.now = at(day, hour)
        yield
        with closing(sqlite3.connect(self.gitea.folder / "data" / "gitea.db", timeout=30)) as database, database:
            for table, columns in TIMES.items():
                for column in columns:
                    moment = int(self.now.timestamp())
                    database.execute(f"UPDATE `{table}` SET {column} = ? WHERE {column} > ?", (moment, moment))

    def open(self, number, by, title, base="main", head=None, **more):
        made = self.call("POST", "/pulls", by, title=title, base=base, head=head or f"work-{number}", **more)
        assert made["number"] == number

    def edit(self, number, by, **changes):
        self.call("PATCH", f"/issues/{number}", by, **changes)

    def ask(self, number, by, *people, teams=(), method="POST"):
        self.call(method, f"/pulls/{number}/requested_reviewers", by, reviewers=people, team_reviewers=teams)

    def review(self, number, by, event, path=None):
        comments = [{"path": path, "new_position": 1, "body": "Why?"}] if path else []
        return self.call("POST", f"/pulls/{number}/reviews", by, event=event, body="Seen.", comments=comments)["id"]

    def comment(self, number, by, text):
        self.call("POST", f"/issues/{number}/comments", by, body=text)

    def push(self, number):
        """Returns once the server's queue has logged it."""
        head = self.git("rev-parse", f"work-{number}")
        self.git("push", "-qf", self.remote(), f"work-{number}")
        until(lambda: any(head in event["body"] for event in self.call("GET", f"/issues/{number}/timeline")), "a push")

    def merge(self, number, by, style, **more):
        def attempt():
            status, reply = self.gitea.send("POST", f"/repos/{self.repo}/pulls/{number}/merge", {"Do": style} | more, by)
            assert status in (200, 405), reply
            return status == 200

        until(attempt, f"the conflict check of #{number}")

    def release(self, branch, annotated=(), light=()):
        """Tags a commit of its own, since the server dates its merges by the real clock."""
        self.git("fetch", "-q", self.remote(), branch)
        self.git("checkout", "-qB", branch, "FETCH_HEAD")
        self.git("commit", "-qm", "Release", "--allow-empty")
        for name in annotated:
            self.git("tag", "-m", name, name)
        for name in light:
            self.git("tag", name)
        self.git("push", "-q", self.remote(), branch, *annotated, *light)


def found_company(gitea):
    """`reader` may only read, and is in the team `core` but not in `docs`."""
    for login in ("ann", "bob", "cy", "dee", "update-bot", "reader"):
        gitea.add_user(login)
    gitea.call("POST", "/orgs", username="acme")
    teams = {}
    for name, permission, members in (
        ("staff", "admin", ("ann", "bob", "cy", "dee", "update-bot")),
        ("core", "read", ("ann", "bob", "cy", "update-bot", "reader")),
        ("docs", "read", ("cy",)),
        ("interns", "read", ()),
    ):
        units = ["repo.code", "repo.issues", "repo.pulls", "repo.releases"]
        rights = {"permission": permission, "units": units, "includes_all_repositories": True}
        team = gitea.call("POST", "/orgs/acme/teams", name=name, **rights)
        teams[name] = team["id"]
        for login in members:
            gitea.call("PUT", f"/teams/{team['id']}/members/{login}")
    gitea.call("POST", "/orgs/acme/repos", name="widgets", private=True, default_branch="main")
    gitea.call("POST", "/orgs/acme/repos", name="empty")
    gitea.call("POST", "/orgs/acme/repos", name="attic")
    gitea.call("PATCH", "/repos/acme/attic", archived=True)
    return teams


def write_branches(play):
    # This hook only guards refs/pull, and starts the server's program once for each ref of each push.
    (play.gitea.folder / "data" / "gitea-repositories" / f"{play.repo}.git" / "hooks" / "update").unlink(missing_ok=True)
    play.git("init", "-qb", "main")
    play.git("commit", "-qm", "Start", "--allow-empty")
    play.commit("main", "Lay out", {".gitea/CODEOWNERS": "man/.* @ann @bob\n", "lib/a.c": 1, "cli/a.c": 1})
    for number, message, files in (
        (1, "Add the parser", {"lib/parser.c": 10}),
        (2, "Cache results", {"lib/cache.c": 20}),
        (3, "Read options", {"lib/options.c": 3}),
        (4, "Write a guide", {"guide.txt": 7}),
        (6, "Log more", {"lib/log.c": 5}),
        (7, "Fix a crash", {"lib/crash.c": 2}),
        (8, "Fix a crash in 1.0", {"lib/crash.c": 2}),
        (9, "Try another parser", {"lib/other.c": 90}),
        (10, "Add commands", {f"cli/{name}.c": 4 for name in "bcdefg"}),
        (11, "Update zlib", {"lib/zlib.txt": 1}),
        (12, "Add colours", {"lib/colours.c": 6}),
        (13, "Add sounds", {"lib/sounds.c": 8}),
        (14, "Add themes", {"lib/themes.c": 9}),
    ):
        play.commit(f"work-{number}", message, files, "main")
    play.git("branch", "-m", "work-10", "forked")
    play.git("push", "-q", play.remote(), "main", "refs/heads/work-*")
    until(lambda: not play.call("GET", "")["empty"], "the first push")
    play.call("PATCH", "", has_pull_requests=True, allow_manual_merge=True, allow_fast_forward_only_merge=True)
    play.labels["feature"] = play.call("POST", "/labels", name="feature", color="00aa00")["id"]
    play.labels["later"] = play.call("POST", "/labels", name="later", color="aaaaaa")["id"]
    play.labels["bug"] = play.gitea.call("POST", "/orgs/acme/labels", name="bug", color="aa0000")["id"]


def play_first_release(play):
    milestone = play.call("POST", "/milestones", title="1.0")["id"]
    with play.hour(0, 9):
        play.open(1, "ann", "Add the parser", labels=[play.labels["feature"]], milestone=milestone)
    with play.hour(0, 10):
        play.ask(1, "ann", "bob")
    with play.hour(0, 12):
        play.review(1, "bob", "APPROVED")
    with play.hour(0, 13):
        play.merge(1, "bob", "fast-forward-only")

    with play.hour(1, 8):
        play.open(2, "bob", "wip: Cache results", milestone=milestone)
    with play.hour(1, 10):
        play.edit(2, "bob", title="Cache results")
        play.ask(2, "bob", teams=["core"])
    with play.hour(1, 14):
        thread = play.review(2, "cy", "REQUEST_CHANGES", "lib/cache.c")
    with play.hour(1, 15):
        play.gitea.reply(play.repo, 2, "bob", thread, "lib/cache.c")
        play.commit("work-2", "Bound the cache", {"lib/bound.c": 2})
        play.push(2)
    with play.hour(1, 16):
        play.review(2, "cy", "APPROVED")
    with play.hour(1, 17):
        play.merge(2, "bob", "squash", MergeMessageField=CO_AUTHOR, delete_branch_after_merge=True)

    # The force push erases the push before it.
    with play.hour(2, 9):
        play.open(3, "cy", "Read options")
    with play.hour(2, 10):
        play.thread = play.review(3, "ann", "COMMENT", "lib/options.c")
    with play.hour(2, 11):
        play.commit("work-3", "Check options", {"lib/check.c": 4})
        play.push(3)
    with play.hour(2, 12):
        play.review(3, "ann", "REQUEST_CHANGES", "lib/check.c")
    with play.hour(2, 13):
        play.git("commit", "-q", "--amend", "-m", "Check all options")
        play.push(3)
    with play.hour(2, 14):
        play.review(3, "ann", "APPROVED")
    with play.hour(2, 15):
        play.merge(3, "ann", "rebase")

    with play.hour(3, 9):
        play.open(4, "dee", "Write a guide")
    with play.hour(3, 11):
        play.review(4, "bob", "APPROVED")
    with play.hour(3, 12):
        play.merge(4, "bob", "merge")
        play.release("main", annotated=["v1.0.0"])
        play.call("PATCH", f"/milestones/{milestone}", state="closed", due_on="2025-03-10T12:00:00Z")
        play.call("POST", "/branches", new_branch_name="release-1.0", old_ref_name="main")
        play.call("POST", "/issues", "cy", title="An issue, which takes the number 5")


def play_second_release(play):
    with play.hour(7, 9):
        play.open(6, "ann", "Log more")
        play.ask(6, "ann", "dee")
    with play.hour(7, 14):
        play.review(6, "dee", "APPROVED")
    with play.hour(7, 15):
        play.merge(6, "ann", "rebase-merge")

    # A review that is begun counts for nothing until it is submitted.
    with play.hour(8, 9):
        play.open(7, "ann", "Fix a crash", labels=[play.labels["bug"], play.labels["later"]])
    with play.hour(8, 10):
        begun = play.review(7, "cy", "PENDING", "lib/crash.c")
        play.review(7, "update-bot", "PENDING", "lib/crash.c")
        play.call("DELETE", f"/issues/7/labels/{play.labels['later']}", "ann")
    with play.hour(8, 15):
        play.call("POST", f"/pulls/7/reviews/{begun}", "cy", event="APPROVED", body="Good.")
    with play.hour(8, 16):
        play.call("POST", f"/pulls/7/reviews/{begun}/dismissals", "ann", message="Ask Bob.")
    with play.hour(8, 17):
        play.review(7, "bob", "APPROVED")
    with play.hour(8, 18):
        play.merge(7, "ann", "squash")

    with play.hour(9, 9):
        play.open(8, "bob", "Backport #7 to 1.0", "release-1.0")
    with play.hour(9, 10):
        play.merge(8, "bob", "merge")
    with play.hour(9, 11):
        play.release("release-1.0", light=["v1.0.1"])

    with play.hour(10, 9):
        play.open(9, "cy", "Try another parser")
        play.ask(9, "cy", "ann")
    with play.hour(10, 10):
        play.ask(9, "cy", "ann", method="DELETE")
        play.edit(9, "cy", state="closed")
    with play.hour(10, 12):
        play.edit(9, "cy", state="open")
    with play.hour(10, 13):
        play.edit(9, "cy", title="[WIP] Try another parser")
    with play.hour(10, 15):
        play.edit(9, "cy", state="closed")

    play.call("POST", "/forks", "cy")
    play.git("push", "-q", play.remote("cy/widgets"), "forked")
    with play.hour(11, 9):
        play.open(10, "cy", "Draft: Add commands", head="cy:forked")
    with play.hour(11, 10):
        for _ in range(5):
            play.comment(10, "cy", "Anyone?")
    with play.hour(11, 16):
        play.comment(10, "bob", "LGTM")
    with play.hour(11, 17):
        play.merge(10, "bob", "merge")

    with play.hour(14, 9):
        play.open(11, "update-bot", "Update zlib")
    with play.hour(14, 10):
        play.git("fetch", "-q", play.remote(), "main")
        play.commit("main", "Update zlib", {"lib/zlib.txt": 1}, "FETCH_HEAD")
        play.git("push", "-q", play.remote(), "main")
        play.merge(11, "ann", "manually-merged", MergeCommitID=play.git("rev-parse", "main"))
    with play.hour(14, 11):
        play.release("main", annotated=["v1.1.0"], light=["cli-v0.1.0", "nightly", "tested"])


def play_open_work(play):
    with play.hour(15, 9):
        play.open(12, "ann", "Add colours", labels=[play.labels["later"]])
        play.ask(12, "ann", "bob", teams=["docs", "interns"])
        play.open(13, "bob", "Add sounds")
    with play.hour(15, 10):
        play.edit(13, "bob", title="Hold: Add sounds")


def play_history(gitea, folder):
    """Returns the player, to go on with."""
    play = Player(gitea, folder)
    play.teams = found_company(gitea)
    write_branches(play)
    play_first_release(play)
    play_second_release(play)
    play_open_work(play)
    with play.hour(16, 0):
        gitea.call("DELETE", f"/teams/{play.teams['interns']}")
        gitea.call("DELETE", "/orgs/acme/members/dee")
        gitea.call("DELETE", "/admin/users/dee")
    return play


def play_more(play):
    """By the real clock. The last five change no pull request's time of update."""
    play.gitea.reply(play.repo, 3, "cy", play.thread, "lib/options.c")
    play.edit(13, "bob", title="Add sounds")
    play.review(13, "ann", "APPROVED")
    play.merge(13, "ann", "squash")
    play.open(14, "cy", "Add themes")
    play.ask(14, "cy", teams=["core"])
    play.call("POST", "/releases", tag_name="v1.2.0", target_commitish="main")
    play.call("DELETE", "/tags/nightly")
    play.call("DELETE", "/issues/9")
    play.call("PATCH", f"/labels/{play.labels['feature']}", name="enhancement")
    play.gitea.call("DELETE", f"/teams/{play.teams['core']}/members/update-bot")
    play.call("PATCH", "", name="gadgets")
    await_next_second()


def migrate(play, name):
    """Restores a dump of another forge's repository, with one pull request that Olga wrote."""
    dump = play.gitea.folder / "dump"
    play.git("clone", "-q", "--bare", ".", dump / "git")
    head, base = play.git("rev-parse", "work-1", "work-1~").split()
    about = {"clone_addr": "https://old.example/a/b.git", "original_url": "https://old.example/a/b", "service_type": 2}
    pull = {"number": 1, "title": "Old", "poster_name": "olga", "poster_id": 77, "patch_url": "patch", "state": "closed"}
    pull |= {"created": "2020-01-01T00:00:00Z", "merged": True, "merge_commit_sha": head}
    pull |= dict.fromkeys(("updated", "closed", "merged_time"), "2020-01-03T00:00:00Z")
    pull["head"] = {"ref": "work-1", "sha": head, "owner_name": "a", "repo_name": "b"}
    pull["base"] = pull["head"] | {"ref": "main", "sha": base}
    (dump / "patch").touch()
    (dump / "repo.yml").write_text(json.dumps(about))
    (dump / "pull_request.yml").write_text(json.dumps([pull]))
    play.gitea.hand_over(dump)
    target = ("--owner_name", "acme", "--repo_name", name)
    play.gitea.command("restore-repo", "--repo_dir", dump, *target, "--units", "pull_requests")
