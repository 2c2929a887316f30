import json
import re


def test_the_file_reads_back_with_every_suggestion_taken(sample):
    settings = sample.cwd / "pulltally.ini"
    assert "exists already" in sample.fails(1, "init", "--offline")
    settings.unlink()
    plain = sample.json("acme/widgets")["summary"]
    sample.ok("init", "--offline")
    text = settings.read_text()
    assert "[train core]\n# labels = component: core\n" in text
    assert "labels = P0, P1, P2\n" in text
    assert sample.json()["summary"] == plain

    settings.write_text(re.sub(r"^# (\w+ = |\[)", r"\1", text, flags=re.M))
    assert sample.json("--all")["clock"] == {"working_time": True, "zone": "Europe/Berlin"}


def test_instant_replies_suggest_a_bot_and_odd_labels_stay_text(pulltally):
    def pull(number):
        events = [
            {"kind": "comment", "at": "2026-03-02T00:00:09Z", "actor": "greeter"},
            {"kind": "comment", "at": "2026-03-02T05:00:00Z", "actor": "bob"},
        ]
        labels = ["type: a, b", "type: c", "type: x\n[people]\nbots = bob"]
        fields = {"state": "open", "created_at": "2026-03-02T00:00:00Z", "labels": labels, "events": events}
        return {"type": "pull", "number": number, "author": "ann"} | fields

    records = [{"type": "archive", "version": 1, "repo": "acme/widgets"}, *map(pull, range(1, 7))]
    (pulltally.cwd / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    pulltally.ok("import", "in.jsonl", "--offline")
    text = pulltally.ok("init", "-o", "-", "--offline").stdout
    assert "# bots = greeter\n" in text
    assert 'labels = "type: a, b", type: c\n' in text
    assert "bots = bob" not in text
