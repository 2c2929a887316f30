"""Which release holds each commit. Only tags such as v1.2.0 are releases here."""
from .tables import Tables

TREND = 12


def version(tag: str) -> list[int]:
    return [int(part) for part in tag.removeprefix("v").split(".")]


def in_order(tables: Tables) -> list[str]:
    tags = tables.tags[tables.tags.index.str.fullmatch(r"v?\d+(\.\d+)+")]
    return sorted(tags.index, key=lambda tag: (tags.time[tag], version(tag)))


def first_holders(tables: Tables) -> dict[str, str]:
    holders: dict[str, str] = {}
    for tag in in_order(tables):
        pending = [tables.tags.sha[tag]]
        while pending:
            commit = pending.pop()
            if commit not in holders and commit in tables.parents:
                holders[commit] = tag
                pending += tables.parents[commit]
    return holders


def trend(tables: Tables, tag: str) -> list[str]:
    """Returns the chain of previous releases that ends in tag, oldest first."""
    line: list[str] = []
    parents = [tables.tags.sha[tag]]
    while parents and parents[0] in tables.parents:
        line.append(parents[0])
        parents = tables.parents[parents[0]]
    depth = {commit: index for index, commit in enumerate(reversed(line), 1)}

    def shared(other: str) -> int:
        commit = tables.tags.sha[other]
        while commit not in depth and tables.parents.get(commit):
            commit = tables.parents[commit][0]
        return depth.get(commit, 0)

    forks = {other: shared(other) for other in sorted(in_order(tables), key=version)}
    chain = [tag]
    while len(chain) < TREND and (lower := [other for other in forks if version(other) < version(chain[0])]):
        limit = forks[chain[0]]
        chain.insert(0, max(lower, key=lambda other: min(forks[other], limit)))
    return chain
