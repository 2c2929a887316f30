"""The figures of a release and of those before it, by the definitions in docs/metrics.md."""
from dataclasses import dataclass
from typing import Iterator

import numpy as np
import pandas as pd  # type: ignore[import]

from . import releases
from .tables import Tables

BOT = r".*(\[bot\]|-bot|_bot|Bot|-robot)|bors|codecov-io|codecov-commenter|coveralls|CLAassistant|Copilot"


@dataclass
class Report:
    chain: list[str]  # The release is the last.
    trend: pd.DataFrame  # The merged pull requests of the whole chain.
    pulls: pd.DataFrame  # This and those below are of the release alone.
    reviews: pd.DataFrame
    requests: pd.DataFrame


def is_bot(logins: pd.Series) -> pd.Series:
    distinct = pd.Series(logins.unique(), dtype=object)
    return logins.isin(distinct[distinct.str.fullmatch(BOT)])


def find_pauses(pulls: pd.DataFrame, events: pd.DataFrame) -> Iterator[tuple[int, float, float, bool]]:
    """Yields the number, start and end of each stretch as a draft or closed, and whether it was a draft."""
    for stop, restart in (("draft", "ready"), ("closed", "reopened")):
        changes = events[events.kind.isin([stop, restart])]
        first = changes.groupby("number").kind.first().reindex(pulls.index)
        began = (first.eq("ready") | first.isna() & pulls.draft) & (stop == "draft")
        since = pulls.created[began].to_dict()
        for number, kind, time in zip(changes.number, changes.kind, changes.time):
            if kind == stop:
                since.setdefault(number, time)
            elif number in since:
                yield number, since.pop(number), time, stop == "draft"
        if stop == "draft":
            yield from ((number, start, float("inf"), True) for number, start in since.items())


def ready_time(pulls: pd.DataFrame, pauses: pd.DataFrame, until: pd.Series) -> pd.Series:
    """Returns the seconds for which each was open and not a draft, from its creation on."""
    covered = pauses.groupby("number").end.cummax().groupby(pauses.number).shift()
    paused = np.minimum(pauses.end, pauses.number.map(until)) - np.fmax(pauses.start, covered)
    return until - pulls.created - paused.clip(lower=0).groupby(pauses.number).sum().reindex(pulls.index).fillna(0)


def add_durations(pulls: pd.DataFrame, events: pd.DataFrame, reviews: pd.DataFrame) -> None:
    pauses = pd.DataFrame(find_pauses(pulls, events), columns=["number", "start", "end", "draft"])
    pauses = pauses.astype({"number": int, "start": float, "end": float, "draft": bool}).sort_values("start")
    opening = pauses[pauses.draft & (pauses.start == pauses.number.map(pulls.created))]
    ready = opening.groupby("number").end.first().reindex(pulls.index).fillna(pulls.created)
    first = reviews[reviews.time >= reviews.number.map(ready)].groupby("number").time.min().reindex(pulls.index)
    approved = reviews[reviews.approves].groupby("number").time.max().reindex(pulls.index)

    pulls["reviewed"] = pulls.index.isin(reviews.number)
    pulls["censored"] = first.isna()
    first = first.fillna(pulls.closed)
    waited = (ready <= pulls.closed) & ~(pulls.censored & pulls.reviewed)
    pulls["wait"] = ready_time(pulls, pauses, first).where(waited)
    pulls["to_merge"] = ready_time(pulls, pauses, pulls.closed)
    pulls["approved"] = ready_time(pulls, pauses, np.maximum(first, approved.fillna(pulls.closed)))


def time_requests(events: pd.DataFrame, reviews: pd.DataFrame) -> pd.DataFrame:
    answers = reviews[["number", "actor", "time"]].assign(answered=reviews.time).rename(columns={"actor": "subject"})
    asked = events[events.kind == "requested"]
    requests = pd.merge_asof(asked, answers, on="time", by=["number", "subject"], direction="forward")
    return requests.assign(response=requests.answered - requests.time)


def analyse(tables: Tables, tag: str) -> Report:
    chain = releases.trend(tables, tag)
    merged = tables.pulls[tables.pulls.state == "merged"].sort_values(["closed", "number"])
    merged["release"] = merged.merge_sha.map(releases.first_holders(tables))
    merged["by_bot"] = is_bot(merged.author)
    merged["named"] = ~merged.by_bot & (merged.author != "")
    merged["newcomer"] = merged.named & ~merged.author.str.lower().duplicated()
    trend = merged[merged.release.isin(chain)].copy()

    events = tables.events[tables.events.number.isin(trend.index)]
    events = events.join(trend[["author", "created", "closed", "release"]], on="number")
    events = events.assign(time=np.maximum(events.time, events.created)).sort_values("time", kind="stable")
    reviews = events[((events.kind == "review") | events.approves) & (events.time <= events.closed)]
    reviews = reviews[(reviews.actor != reviews.author) & ~is_bot(reviews.actor)]
    add_durations(trend, events, reviews)

    reviews = reviews[reviews.release == tag]
    requests = time_requests(events[events.release == tag], reviews)
    return Report(chain, trend, trend[trend.release == tag], reviews[reviews.actor != ""], requests)


def survival(pulls: pd.DataFrame) -> pd.Series:
    """Returns the Kaplan-Meier curve of the waits of people's pull requests, at the times when it falls."""
    waits = pulls[~pulls.by_bot & pulls.wait.notna()]
    by_wait = (~waits.censored).groupby(waits.wait).agg(["sum", "size"])
    at_risk = by_wait["size"].iloc[::-1].cumsum()
    return (1 - by_wait["sum"] / at_risk).sort_index().cumprod()[by_wait["sum"] > 0]


def median_wait(pulls: pd.DataFrame) -> float:
    curve = survival(pulls)
    below = curve[curve <= 0.5 + 1e-9]
    if below.empty:
        return float("nan")
    return float(np.mean(below.index[: 2 if below.iloc[0] >= 0.5 - 1e-9 else 1]))


def headline(report: Report) -> dict[str, int]:
    """Returns figures under their paths in the summary of pulltally's JSON report."""
    pulls = report.pulls
    by_people = pulls[~pulls.by_bot]
    values = {
        "merged": len(pulls),
        "merged_by_bots": pulls.by_bot.sum(),
        "merged_unreviewed": (~by_people.reviewed).sum(),
        "authors": pulls.author[pulls.named].nunique(),
        "newcomers": pulls.newcomer.sum(),
        "reviewers": report.reviews.actor.nunique(),
        "wait.n": by_people.wait.count(),
        "wait.p50": median_wait(pulls),
        "to_merge.p50": by_people.to_merge.median(),
    }
    return {name: int(value) for name, value in values.items()}
