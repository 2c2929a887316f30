"""`pulltally chat`, against a webhook on loopback."""

import json
import re

import pytest
from receivers import import_awkward, make_certificate, webhook_server
from test_privacy import telltales_fixture  # noqa: F401

SERVICES = ["slack", "teams"]
CHAT = ["chat", "--offline", "--service", "slack"]


@pytest.fixture(name="hook")
def hook_fixture(pulltally):
    with webhook_server() as server:
        pulltally.env["PULLTALLY_WEBHOOK_URL"] = server.url
        yield server


def objects(value):
    if isinstance(value, dict):
        yield value
    if isinstance(value, (dict, list)):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from objects(inner)


def texts(payload):
    return [item["text"] for item in objects(payload) if isinstance(item.get("text"), str)]


def write(program, service, *args):
    return program.ok("chat", *args, "--offline", "--service", service, "--payload", "-", encoding=None).stdout


@pytest.mark.parametrize("service", SERVICES)
def test_it_posts_what_payload_writes(sample, hook, service):
    link = ["--link", "https://example.org/report.pdf"]
    payload = json.loads(write(sample, service, *link))
    assert not hook.posts
    sample.ok("chat", "--offline", "--service", service, *link)
    assert hook.posts == [("/hook/SECRET?sig=a%2Fb", "application/json; charset=utf-8", payload)]
    assert any(f"{sample.json()['summary']['merged']} pull requests merged" in text for text in texts(payload))
    assert [item["url"] for item in objects(payload) if "url" in item] == link[1:]


def test_awkward_text_is_inert_and_fits(pulltally):
    args = import_awkward(pulltally)
    data = {service: write(pulltally, service, *args) for service in SERVICES}
    slack, teams = (json.loads(data[service]) for service in SERVICES)
    for payload in (slack, teams):
        assert all(0 < len(text) <= 2000 for text in texts(payload))
        assert not re.search(r"[<@][\w!#@]|[\x00-\x1f]", " ".join(texts(payload)))
        assert '<b>x</b> & "q" | *b* [l](u)' in " ".join(texts(payload)).replace("\u2060", "")
        assert not {"mrkdwn", "TextBlock", "FactSet"} & {item.get("type") for item in objects(payload)}
    assert len(slack["blocks"]) <= 50 and len(slack["blocks"][0]["text"]["text"]) <= 150 and "<" not in slack["text"]
    assert len(data["teams"]) < 28_000 and teams["attachments"][0]["content"]["type"] == "AdaptiveCard"


@pytest.mark.parametrize(
    "status, body, hint",
    [
        (404, "no_service", "HTTP 404, no_service"),
        (403, "no /hook/SECRET here", "HTTP 403"),
        (307, "", "Redirects are not followed"),
        (200, "Webhook message delivery failed with error: Microsoft Teams endpoint returned HTTP error 429", "429"),
    ],
)
def test_a_refusal_keeps_the_secret_and_is_not_recorded(sample, hook, status, body, hint):
    hook.reply = status, body
    error = sample.fails(1, *CHAT, "--if-new", "--verbose")
    assert hint in error and "SECRET" not in error and len(hook.posts) == 1
    hook.reply = 202, ""
    sample.ok(*CHAT, "--if-new")
    assert len(hook.posts) == 2


def test_if_new_goes_by_webhook(sample, hook):
    sample.ok(*CHAT, "--if-new")
    assert "Nothing new" in sample.ok(*CHAT, "--if-new").stderr
    sample.ok(*CHAT, "--if-new", "--webhook-command", f"echo '{hook.url}2'")
    assert [path[-2:] for path, _, _ in hook.posts] == ["Fb", "b2"]
    assert not any(b"SECRET" in path.read_bytes() for path in sample.home.glob("store.db*"))


def test_https(sample, tmp_path):
    certificate, context = make_certificate(tmp_path, "IP:127.0.0.1")
    with webhook_server(context) as hook:
        env = {"PULLTALLY_WEBHOOK_URL": hook.url}
        assert "certificate" in sample.fails(1, *CHAT, env=env)
        sample.ok(*CHAT, "--ca-file", certificate, env=env)
    assert len(hook.posts) == 1
    error = sample.fails(1, *CHAT, env=env)
    assert "cannot send to the webhook" in error and "127.0.0.1" not in error


def test_wrong_usage(sample):
    assert "PULLTALLY_WEBHOOK_URL is not set" in sample.fails(2, *CHAT)
    assert "SECRET" not in sample.fails(2, *CHAT, env={"PULLTALLY_WEBHOOK_URL": "127.0.0.1/SECRET"})
    assert "--service" in sample.fails(2, "chat", "--offline", "--payload", "out.json")
    assert "link" in sample.fails(2, *CHAT, "--payload", "out.json", "--link", "javascript:x")


@pytest.mark.parametrize("flags", [[], ["--anonymize"], ["--no-people"]], ids=str)
@pytest.mark.parametrize("service", SERVICES)
def test_privacy(sample, telltales, service, flags):
    assert bool(telltales.search(" ".join(texts(json.loads(write(sample, service, *flags)))))) == (not flags)
