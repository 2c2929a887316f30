"""What the program writes follows the schemas in docs/, and holds no key that they leave out."""

import functools
import json

import jsonschema
import pytest
from program import ROOT, SAMPLES


def closed(schema):
    if isinstance(schema, list):
        return [closed(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    extra = {"additionalProperties": False} if "properties" in schema else {}
    return {key: closed(value) for key, value in schema.items()} | extra


@functools.cache
def validator(name):
    schema = json.loads((ROOT / "docs" / "schemas" / f"{name}.schema.json").read_text())
    jsonschema.Draft202012Validator.check_schema(schema)
    return jsonschema.Draft202012Validator(closed(schema))


@pytest.mark.parametrize("args", [[], ["--quarter", "last"], ["--unreleased", "--anonymize"], ["--no-people"]], ids=str)
def test_the_report(sample, args):
    validator("report").validate(sample.json(*args))


def test_a_report_on_incomplete_data(pulltally):
    pull = {"type": "pull", "number": 1, "state": "open", "created_at": "2026-03-02T00:00:00Z", "lacks": ["reviews"]}
    records = [{"type": "archive", "version": 1, "repo": "acme/widgets", "partial": True}, pull]
    (pulltally.cwd / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    pulltally.ok("import", "in.jsonl", "--offline")
    report = pulltally.json("acme/widgets", "--month", "this")
    validator("report").validate(report)
    assert report["activity"] is report["summary"]["reviewers"] is report["flow"]["queue"][0]["waiting"] is None


def test_the_breakdowns_add_up(sample):
    report = sample.json("--quarter", "last")
    summary = report["summary"]
    assert report["by_repo"] == [{"name": "acme/widgets", "summary": summary}]
    assert sum(size["wait"]["n"] for size in report["sizes"]) == summary["wait"]["n"]
    assert sum(step["summary"]["merged"] for step in report["trend"]) == summary["merged"]
    assert report["facets"] and len(report["flow"]["queue"]) == 92
    for facet in report["facets"]:
        assert sum(label["pulls"] for label in facet["labels"]) + facet["several"] + facet["none"] == summary["merged"]


def test_the_archive(pulltally):
    pulltally.ok("import", ROOT / "tests" / "formats" / "archive-1.jsonl", "--offline")
    exported = pulltally.ok("export", "acme/widgets", "-o", "-", "--offline").stdout.splitlines()
    check = validator("archive")
    for line in exported + (SAMPLES / "widgets.jsonl").read_text().splitlines()[::20]:
        check.validate(json.loads(line))
    assert not check.is_valid({"type": "pull", "number": 1, "state": "merged"})
