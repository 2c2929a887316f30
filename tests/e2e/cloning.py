"""Makes a real git repository out of an archive's commits."""

import graphlib
import json
import re
import subprocess
from datetime import datetime


def git(folder, *args, **options):
    env = {"PATH": "/usr/bin:/bin", "GIT_CONFIG_GLOBAL": "/dev/null", "GIT_CONFIG_NOSYSTEM": "1"}
    return subprocess.run(["git", "-C", folder, *args], env=env, capture_output=True, check=True, **options).stdout


def import_stream(commits, marks, refs):
    def data(text):
        return f"data {len(text.encode())}\n{text}\n"

    for sha, mark in marks.items():
        commit = commits[sha]
        seconds = int(datetime.fromisoformat(commit["at"]).timestamp())
        yield f"reset refs/work\ncommit refs/work\nmark :{mark}\ncommitter A{mark} <a@example.org> {seconds} +0000\n"
        yield data(commit.get("message", ""))
        yield from (f"{'merge' if nth else 'from'} :{marks[parent]}\n" for nth, parent in enumerate(commit["parents"]))
        for path in commit.get("paths") or []:
            quoted = json.dumps(path, ensure_ascii=False)
            yield f"D {quoted}\n" if path in commit.get("deletes", []) else f"M 100644 inline {quoted}\n{data(str(mark))}"
    for ref in refs:
        yield f"reset refs/{'tags' if ref['type'] == 'tag' else 'heads'}/{ref['name']}\nfrom :{marks[ref['sha']]}\n"


def make_origin(folder, records):
    """Makes a bare repository, and returns the records with its commit ids. A commit may list `deletes` among its paths."""
    commits = {record["sha"]: record for record in records if record["type"] == "commit"}
    order = graphlib.TopologicalSorter({sha: commit["parents"] for sha, commit in commits.items()}).static_order()
    marks = {sha: mark for mark, sha in enumerate(order, 1)}
    refs = [record for record in records if record["type"] in ("tag", "branch") and record["sha"] in marks]
    folder.mkdir()
    git(folder, "init", "--bare", "-b", next(ref["name"] for ref in refs if ref.get("default")))
    git(folder, "config", "uploadpack.allowFilter", "true")
    git(folder, "fast-import", "--export-marks=marks", input="".join(import_stream(commits, marks, refs)).encode())
    by_mark = dict(line[1:].split() for line in (folder / "marks").read_text().splitlines())
    ids = {sha: by_mark[str(mark)] for sha, mark in marks.items()}
    return json.loads(re.sub(r'(?<=")[0-9a-f]{40}(?=")', lambda old: ids.get(old[0], old[0]), json.dumps(records)))
