"""From the figures of the HTML report to the pull requests behind them, in a browser."""

import json
import re
from fractions import Fraction

import made_up
import pytest
from made_up import event, pull, review
from program import Program
from test_privacy_join import SECP, secp_fixture  # noqa: F401

# Shows the list of every link. Steps of the history, and laying each out, would take most of the time.
FOLLOW_ALL = """
const seen = new Map();
const texts = (cells) => Array.from(cells, (cell) => cell.textContent);
document.body.hidden = true;
return JSON.stringify(Array.from(document.querySelectorAll("[data-list] > a"), (link) => {
  const key = link.parentNode.dataset.list, row = link.closest("tr");
  if (!seen.has(key)) {
    const list = new URLSearchParams(link.hash.split("?")[1]).get("pulls.list");
    sheets.get("pulls").show({ list, filter: "", sort: "" });
    const table = document.querySelector("#all-pulls table"), titles = texts(table.tHead.rows[0].cells);
    const text = document.querySelector(".behind p").textContent;
    const column = titles.indexOf(text.match(/column “(.*?)”/)?.[1] ?? table.querySelector("th.remark")?.textContent);
    const rows = Array.from(table.tBodies[0].rows, ({ cells }) =>
      [cells[0].textContent, cells[column]?.textContent, Number(cells[column]?.dataset.value)]);
    seen.set(key, { title: document.querySelector(".behind b").textContent, text, rows });
  }
  return { key, figure: link.textContent, name: row?.cells[0].textContent, names: link.parentNode === row?.cells[0], ...seen.get(key) };
}));
"""
UNITS = {"s": 1, "min": 60, "h": 3600, "d": 86400}
MEDIANS = {"response", "wait", "until-merge", "to-merge"}


def follow_all(browser, program, *args):
    program.ok("report", *args, "-o", "r.html", "--offline")
    browser.show(program.cwd / "r.html")
    links = json.loads(browser.execute_script(FOLLOW_ALL))
    assert browser.get_log("browser") == []
    return links


def find_median(rows):
    """By Kaplan and Meier, with the middle of a stretch on which the curve stands at a half."""
    left, half = Fraction(1), None
    ordered = sorted((seconds, text.endswith("*")) for _, text, seconds in rows)
    for index, (seconds, unfinished) in enumerate(ordered):
        if unfinished:
            continue
        left *= 1 - Fraction(1, len(ordered) - index)
        if half is not None or left < Fraction(1, 2):
            return seconds if half is None else (half + seconds) / 2
        half = seconds if left == Fraction(1, 2) else None
    return half


def check(link, merged):
    kind, figure, rows = link["key"].split("/")[0].removesuffix("-before"), link["figure"].replace(",", ""), link["rows"]
    distinct = len({number for number, _, _ in rows})
    assert rows and (kind == "response" or distinct == len(rows))
    assert distinct < 10 or f"{distinct:,} pull requests" in link["title"]
    if link["names"]:
        return
    if kind in MEDIANS:
        parts = [(int(number), UNITS[unit]) for number, unit in re.findall(r"(\d+)\s(s|min|h|d)\b", figure)]
        last_unit = parts[-1][1]
        assert abs(find_median(rows) - sum(number * unit for number, unit in parts)) <= last_unit / 2
    elif kind.startswith("mean-"):
        assert abs(sum(value for _, _, value in rows) / len(rows) - float(figure)) <= 0.0501
    elif kind == "by-bots":
        sums = [sum(int(text.split(" of ")[side]) for _, text, _ in rows) for side in (0, 1)]
        assert figure == "{} of {}".format(*sums)
    elif figure.endswith("%"):
        assert abs(100 * len(rows) / merged - float(figure.strip("<>%"))) <= (1 if figure[0] in "<>" else 0.5)
    else:
        total = int(re.search(r"\d+", link["name"] if figure == "1 each" else figure)[0])
        if total != len(rows):
            assert "adds up" in link["text"] and sum(value for _, _, value in rows) == total
            assert total < 10 or f"{total:,} " in link["title"]
        else:
            assert "adds up" not in link["text"]


def check_all(browser, program, *args):
    """Returns the kinds of list that were met."""
    links = follow_all(browser, program, *args)
    report = program.json(*args)
    for link in links:
        try:
            check(link, report["summary"]["merged"])
        except AssertionError as error:
            raise AssertionError(f"{link['key']} shows {link['figure']}: {link['title']}") from error

    merges = {row[0] for link in links if link["key"] == "merged" for row in link["rows"]}
    assert len(merges) == report["summary"]["merged"]
    assert merges <= {f"#{one['number']}" for one in report["pulls"] if one["state"] == "merged"}

    # In the row of a person or a team, every figure but a nought is a link.
    of_people = "/^(Reviewer|Author|Member|Team)$/.test(e.closest('table').tHead.rows[0].cells[0].textContent)"
    bare = browser.each(".block > .scroll td, .full td", f"{of_people} && !e.querySelector('a') && e.textContent")
    assert set(bare) <= {False, "0", "–"}
    return {link["key"].split("/")[0] for link in links}


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory, sample_store):
    return Program(tmp_path_factory.mktemp("lists")).take_sample(sample_store)


@pytest.mark.parametrize(
    "args, kinds",
    [
        ("--quarter last", "reviewer reviewed-before rounds asked lapsed response open given received agent mean-rounds"),
        ("--release latest", "reviewed bot-written approved first answered merged merged-before wait to-merge list"),
        ("--quarter last --team acme/core", "reviewed given received until-merge"),
    ],
)
def test_every_list_agrees_with_its_figure(browser, program, args, kinds):
    assert check_all(browser, program, *args.split()) >= set(kinds.split())


@pytest.mark.parametrize("args", ["--year 2021", "--release v0.3.0"])
def test_so_it_does_in_a_real_repository(browser, secp, args):
    assert check_all(browser, secp, SECP, *args.split()) >= {"reviewed", "approved", "first", "merged", "wait"}


def test_a_list_holds_just_the_right_ones_and_says_what_it_counts(browser, pulltally):
    def ask(hours, by="ann"):
        return event("requested", by, hours, subject="bob")

    start = made_up.Q2
    pulls = [pull("ann", 1, review("bob", 2), merged=3)] + [
        pull("ann", start, ask(start + 1), review("bob", start + 2, "changes_requested"), event("push", "ann", start + 3),
             ask(start + 4), review("bob", start + 6), merged=start + 7),
        pull("ann", start, ask(start + 1), review("cy", start + 2), merged=start + 9),
        pull("ann", start, ask(start + 1), review("cy", start + 2), review("bob", start + 4, "commented"), merged=start + 9),
        pull("cy", start, ask(start + 1, "cy")),
        pull("cy", start, ask(start + 1, "assign[bot]"), review("bob", start + 2), merged=start + 3),
        pull("cy", start, ask(start + 1, "cy"), event("unrequested", "cy", start + 1.01, subject="bob"), merged=start + 3),
    ]  # fmt: skip
    made_up.load(pulltally, pulls)
    args = ["acme/widgets", "--quarter", "2026-Q2"]
    lists = {link["key"]: link for link in follow_all(browser, pulltally, *args)}
    expected = {
        "reviewed": "#2 #4 #6",
        "reviewed-before": "#1",
        "approved": "#2 #6",
        "first": "#2 #6",
        "asked": "#2 #3 #4 #5",
        "answered": "#2 #4",
        "lapsed": "#3",
        "pending": "#5",
        "by-bots": "#6",
        "undone": "#7",
        "response": "#2 #2 #3 #4 #5",
        "reviewer": "#2 #3 #4 #5 #6 #7",
    }
    assert {kind: " ".join(row[0] for row in lists[f"{kind}/bob"]["rows"]) for kind in expected} == expected
    assert lists["asked/bob"]["title"] == "People’s requests to bob in 2026-Q2: five requests on four pull requests"
    assert [row[1] for row in lists["asked/bob"]["rows"]] == ["2", "1", "1", "1"]
    assert lists["reviewer/bob"]["rows"][0][1] == "Reviewed first, approved, request answered ×2"
    for link in lists.values():
        check(link, 5)


@pytest.mark.parametrize("flag", ["--anonymize", "--no-people"])
def test_a_report_without_names_leads_nowhere(program, flag):
    text = program.ok("report", "--quarter", "last", flag, "-o", "-", "--format", "html", "--offline").stdout
    body = text[text.index("<body>") : text.index("<script>")]
    assert "data-spots" in body and not re.search("data-list|<template|all-pulls|Shortest|Longest", body)
