"""Replies that another project recorded from Codeberg's Forgejo: pull requests and their lists. The rest is made up."""

import gzip
import json
from urllib.parse import urlsplit

from gitea_front import Front, Reader, answer

REPO = "test-owner/test-repo"


def serve(listed):
    def respond(path, _):
        path = urlsplit(path).path.removeprefix("/api/v1/")
        if path == "settings/api":
            return answer({"max_response_items": 50})
        if path == f"repos/{REPO}":
            return answer({"id": 1, "full_name": REPO})
        return answer(listed if path.endswith("/pulls") else None)

    return Front(respond)


def test_every_recorded_reply_is_read(shared, tmp_path):
    lines = gzip.decompress((shared / "data" / "gitlab" / "git-spice-forgejo.jsonl.gz").read_bytes()).splitlines()
    bodies = [json.loads(line)["body"] for line in lines]
    read = []

    for nth, body in enumerate(bodies):
        listed = body if isinstance(body, list) else [body]
        reader = Reader(tmp_path / str(nth))
        with serve(listed) as front:
            reader.sync(front, REPO)
        read.append(reader.pulls(REPO))
        titles = {number: pull["title"] for number, pull in read[-1].items()}
        assert titles == {pull["number"]: pull["title"] for pull in listed}
        for pull in read[-1].values():
            assert (pull["author"], pull["additions"], pull["changed_files"]) == ("test-owner", 1, 1)
        assert not [path for path in front.paths("/pulls/") if path.rpartition("/")[2].isdigit()], "the list has the sizes"

    longest = max(read, key=len)
    assert len(read) == 10 and len(longest) == 18
    assert [number for number, pull in sorted(longest.items()) if pull["state"] == "open"] == [10, 14, 18]
    assert [number for number, pull in longest.items() if pull["state"] == "merged"] == [16]
    assert longest[16]["closed_at"] == "2026-08-01T22:28:06Z" and longest[16]["merge_sha"].startswith("fb08a")
    assert [number for number, pull in longest.items() if pull.get("draft")] == [8]
    assert [number for number, pull in longest.items() if not pull.get("head")] == [1]
    assert len(longest[5]["labels"]) == 3
