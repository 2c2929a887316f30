"""An archive as data frames. Times are seconds since 1970, and a deleted account is the empty login."""
import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import pandas as pd  # type: ignore[import]


@dataclass
class Tables:
    pulls: pd.DataFrame  # By number.
    events: pd.DataFrame
    parents: dict[str, list[str]]  # By commit.
    tags: pd.DataFrame  # By name: the commit and its date.


def seconds(text: str | None) -> float:
    return datetime.fromisoformat(text).timestamp() if text else float("nan")


def pull_row(pull: dict[str, Any]) -> dict[str, Any]:
    return {
        **{key: pull.get(key) for key in ("number", "title", "state", "merge_sha")},
        "author": pull.get("author") or "",
        "draft": bool(pull.get("draft")),
        "created": seconds(pull["created_at"]),
        "closed": seconds(pull.get("closed_at")),
        "labels": pull.get("labels") or [],
        "lines": (pull.get("additions") or 0) + (pull.get("deletions") or 0),
    }


def event_row(number: int, event: dict[str, Any]) -> dict[str, Any]:
    verdict = event.get("verdict")
    return {
        "number": number,
        "kind": event["kind"],
        "time": seconds(event["at"]),
        "actor": event.get("actor") or "",
        "subject": event.get("subject") or "",
        "approves": verdict == "approved" or (verdict != "changes_requested" and bool(event.get("approves"))),
    }


def parse(archive: Path) -> Tables:
    records = defaultdict(list)
    with archive.open(encoding="utf-8") as lines:
        for record in map(json.loads, lines):
            records[record["type"]].append(record)
    dates = {commit["sha"]: seconds(commit["at"]) for commit in records["commit"]}
    events = [event_row(pull["number"], event) for pull in records["pull"] for event in pull.get("events", [])]
    tags = [(tag["name"], tag["sha"], dates[tag["sha"]]) for tag in records["tag"] if tag["sha"] in dates]
    return Tables(
        pulls=pd.DataFrame(map(pull_row, records["pull"])).set_index("number"),
        events=pd.DataFrame(events).astype({"kind": "category"}),
        parents={commit["sha"]: commit["parents"] for commit in records["commit"]},
        tags=pd.DataFrame(tags, columns=["name", "sha", "time"]).set_index("name"),
    )
