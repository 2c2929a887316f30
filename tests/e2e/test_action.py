"""The GitHub Action, against the stand-in."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from program import ROOT, SAMPLES, sample_records
from receivers import PASSWORD, mail_server, parse
from runner import ACTION, Runner, read_workflow
from standin import StandIn, write_archive
from syncing import made_up_repository, serve

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")

EXAMPLES = sorted((ROOT / "examples/workflows").glob("*.yml"))
SECRET = {"PULLTALLY_SMTP_PASSWORD": PASSWORD}


@pytest.fixture(name="runner")
def runner_fixture(pulltally):
    with StandIn(SAMPLES / "widgets.jsonl") as github:
        yield Runner(pulltally, github)


def figures_of(runner):
    return json.loads(Path(runner.outputs["json"]).read_text())


def release(**state):
    return {"draft": False, "assets": {}} | state


def mail_inputs(mailbox):
    return {"mail_to": "dev@example.org", "mail_from": "bot@example.org", "mail_smtp": mailbox.url}


def test_no_expression_reaches_a_script():
    workflows = [read_workflow(path) for path in [*EXAMPLES, *(ROOT / ".github/workflows").iterdir()]]
    jobs = [ACTION["runs"], *(job for workflow in workflows for job in workflow["jobs"].values())]
    scripts = [step["run"] for job in jobs for step in job["steps"] if "run" in step]
    assert scripts and not any("${{" in script for script in scripts)


def test_the_manual_has_exactly_the_inputs_and_outputs():
    page = (ROOT / "docs/action.md").read_text()
    for part in ("inputs", "outputs"):
        section = page.partition(f"## {part.title()}\n")[2].partition("\n## ")[0]
        assert set(re.findall(r"`([\w-]+)`", " ".join(re.findall(r"^\| (.*?) \|", section, re.M)))) == set(ACTION[part])


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.name)
def test_examples_ask_for_what_the_program_reads(path):
    assert set(read_workflow(path)["permissions"]) == {"contents", "issues", "pull-requests"}


def test_tag_gets_a_report_and_the_next_run_uses_both_caches(runner, sample):
    (sample.cwd / "pulltally.ini").unlink()
    expected = sample.json("acme/widgets", "--release", "v1.10.0")["summary"]["merged"]
    runner.releases["v1.10.0"] = release(mutable=True)
    assert runner.run(tag="v1.10.0"), runner.log
    assert figures_of(runner)["summary"]["merged"] == expected
    pdf = Path(runner.outputs["pdf"])
    assert pdf.name == "widgets-v1.10.0-report.pdf" and pdf.read_bytes().startswith(b"%PDF")
    assert runner.summary == Path(runner.outputs["markdown"]).read_text()
    assert "v1.10.0" in runner.summary and not re.search(r"!\[|<img", runner.summary)
    repo = f"{runner.github.url}/acme/widgets"
    upload = ["release", "upload", "--clobber", "--repo", repo, "--", "v1.10.0", str(pdf)]
    assert runner.gh_calls == [[runner.github.token, *upload]]
    assert not runner.outputs["notes"] and not runner.outputs["charts"]
    assert runner.github.token not in runner.log + runner.summary
    assert (Path((runner.temp / "path").read_text().strip()) / "pulltally").is_file()
    assert re.search(r"::stop-commands::(\w+)\n.*Wrote .*::\1::", runner.log, re.S)

    cold = len(runner.github.requests())
    runner.github.clear_requests()
    runner.add_tool("make", "#!/bin/sh\nexit 1\n")
    assert runner.run(tag="v1.10.0"), runner.log
    assert figures_of(runner)["summary"]["merged"] == expected
    assert 0 < len(runner.github.requests()) < cold


def test_schedule_takes_inputs_as_text_and_attaches_nothing(runner, sample):
    (sample.cwd / "pulltally.ini").unlink()
    flags = ["--quarter", "2026-Q2", "--label", "component: core"]
    args = "--label 'component: core'\r\n--exclude-label '$(touch made)'\n"
    assert runner.run(repos=" acme/widgets,\r\n", scope="--quarter 2026-Q2", args=args, name="../a b#c"), runner.log
    assert figures_of(runner)["summary"]["merged"] == sample.json("acme/widgets", *flags)["summary"]["merged"] > 0
    assert Path(runner.outputs["pdf"]).name == "..-a-b-c.pdf"
    assert not runner.gh_calls and not list(sample.cwd.iterdir())


def test_switches(runner):
    assert runner.run(tag="v1.10.0", attach="False", summary="false ", cache_store="FALSE"), runner.log
    assert Path(runner.outputs["pdf"]).exists() and not runner.gh_calls and not runner.summary
    assert not any("store" in key for _, key in runner.caches)


@pytest.mark.parametrize(
    "inputs, cause",
    [
        ({"attach": "maybe"}, "'attach' is 'maybe'"),
        ({"args": "--label 'open"}, "unmatched quote"),
        ({"notes": "docx"}, "'notes' is 'docx'. Give one of: md txt html"),
        ({"chart_format": "gif"}, "'chart-format' is 'gif'"),
        ({"charts": "../up"}, "'charts' has '../up'"),
        ({"charts": "no-such-chart"}, "no-such-chart"),
        ({"mail_args": "--cc 'open"}, "'mail-args' has an unmatched quote"),
        ({"cache_only": "true", "cache_store": "false"}, "nothing to fill"),
        ({"token": "wrong"}, "token"),
        ({"release": "v9.9.9"}, "v9.9.9"),
    ],
)
def test_failure_names_its_cause(runner, inputs, cause):
    assert not runner.run(tag="v1.10.0", **inputs)
    assert cause in runner.log and "::error::" in runner.log
    assert not runner.gh_calls and not runner.summary


def test_missing_or_immutable_release_warns_and_refused_upload_fails(runner):
    assert runner.run(tag="v1.10.0"), runner.log
    assert "::warning::v1.10.0 has no release" in runner.log
    runner.releases["v1.10.0"] = release()
    assert runner.run(tag="v1.10.0"), runner.log
    assert "::warning::v1.10.0 is published and immutable" in runner.log
    assert not runner.run(tag="v1.10.0", env={"GH_REFUSED": "upload"})
    assert re.search("::error::.*HTTP 403.*contents: write", runner.log) and runner.summary


def test_any_tag_is_reported_on(pulltally):
    tags = ["@acme/cli@2.0.0", "nightly", "-1", "été#1,$(touch${IFS}made)'"]
    records = sample_records()
    model = next(record for record in records if record["type"] == "tag" and record["name"] == "v1.11.0-rc1")
    records += [model | {"name": tag} for tag in tags]
    with StandIn(write_archive(pulltally.home / "tags.jsonl", records)) as github:
        runner = Runner(pulltally, github)
        assert runner.run(cache_only="true"), runner.log
        for tag in tags:
            runner.releases[tag] = release(draft=True)
            assert runner.run(tag=tag), runner.log
            assert figures_of(runner)["scope"]["name"] == tag
            assert list(runner.releases[tag]["assets"]) == [Path(runner.outputs["pdf"]).name]
    assert not list(pulltally.cwd.iterdir())


def test_new_tag_finds_the_default_branchs_cache_and_no_other_tags(runner):
    def count_requests(tag):
        runner.github.clear_requests()
        assert runner.run(tag=tag, repos="Acme/Widgets,"), runner.log
        return len(runner.github.requests())

    count_requests("v1.10.0")
    cold = count_requests("v1.11.0")
    assert "::notice::The default branch has no cached store" in runner.log
    expected = figures_of(runner)["summary"]
    runner.caches = {}
    shutil.rmtree(runner.program.home / "cache")

    tag = next(record for record in sample_records() if record["type"] == "tag" and record["name"] == "v1.11.0")
    runner.github.change("delete_tag", name=tag["name"])
    assert runner.run_example("keep-cache.yml"), runner.log
    runner.github.change("tag", name=tag["name"], sha=tag["sha"])
    assert not runner.summary and not runner.outputs["pdf"] and not runner.gh_calls
    runner.add_tool("make", "#!/bin/sh\nexit 1\n")
    assert count_requests("v1.11.0") < cold / 2
    assert "::notice::" not in runner.log and figures_of(runner)["summary"] == expected
    with closing(sqlite3.connect(runner.outputs["store"])) as store:
        (store_format,) = store.execute("PRAGMA user_version").fetchone()
    assert any(key.startswith(f"pulltally-store{store_format}-") for _, key in runner.caches)


def test_charts(runner):
    assert runner.run(tag="v1.10.0", charts="Wait-Curve,\r\nall", chart_format="SVG"), runner.log
    charts = Path(runner.outputs["charts"])
    assert "<svg" in (charts / "wait-curve.svg").read_text() and len(list(charts.glob("*.svg"))) > 10
    args = "--paper letter --width=500 --scale 1 --no-attachments -o more.csv"
    assert runner.run(tag="v1.10.0", charts="wait-curve", args=args), runner.log
    (chart,) = Path(runner.outputs["charts"]).iterdir()
    assert chart.name == "wait-curve.png" and int.from_bytes(chart.read_bytes()[16:20], "big") == 500
    assert (runner.program.cwd / "more.csv").read_text().count("\n") > 10


def test_mail_is_sent_once_and_hides_what_the_report_hides(runner):
    with mail_server(login=True) as mailbox:
        inputs = mail_inputs(mailbox) | {"mail_user": "robot", "mail_args": "--cc cc@example.org"}
        inputs["mail_to"] = '"Doe, Jo" <jo@example.org>, al@example.org\r\n\r\n  bo@example.org\n'
        assert runner.run(tag="v1.10.0", env=SECRET, **inputs), runner.log
        assert runner.run(tag="v1.10.0", env=SECRET, **inputs), runner.log
        (mail,) = mailbox.mails
        assert sorted(mail.rcpt_tos) == [f"{name}@example.org" for name in ("al", "bo", "cc", "jo")]
        assert mailbox.logins == ["robot"] and PASSWORD not in runner.log
        assert [part.get_content()[:4] for part in parse(mail.content).iter_attachments()] == [b"%PDF"]
        reviewer = figures_of(runner)["reviewers"][0]["login"]
        assert reviewer in parse(mail.content).get_body(["plain"]).get_content()

        args = "--theme dark --no-images --anonymize"
        assert runner.run(tag="v1.10.0", env=SECRET, args=args, mail_once="false", **inputs), runner.log
        assert reviewer not in parse(mailbox.mails[1].content).get_body(["plain"]).get_content()


def test_mail_can_be_switched_off_and_a_refusal_fails_the_job(runner):
    with mail_server(login=True) as mailbox:
        assert runner.run(tag="v1.10.0", env=SECRET, mail="false", **mail_inputs(mailbox)), runner.log
        assert not runner.run(tag="v1.10.0", env={"PULLTALLY_SMTP_PASSWORD": "wr0ng"}, **mail_inputs(mailbox))
        assert "::error::pulltally sent no mail" in runner.log and "wr0ng" not in runner.log
        assert not mailbox.mails and runner.summary
        assert runner.run(tag="v1.10.0", env=SECRET, **mail_inputs(mailbox)), runner.log
        assert len(mailbox.mails) == 1


def test_example_reports_on_a_draft_when_called_and_on_an_immutable_release(runner):
    runner.releases = {"v1.10.0": release(draft=True), "v1.11.0": release()}
    assert runner.run_example("release-report.yml", tag="v1.11.0"), runner.log
    assert runner.artifacts["release-report"].startswith(b"%PDF") and not runner.releases["v1.11.0"]["assets"]
    runner.context["inputs.tag"] = "v1.10.0"
    assert runner.run_example("release-report.yml"), runner.log
    assert list(runner.releases["v1.10.0"]["assets"]) == ["widgets-v1.10.0-report.pdf"]


def test_example_builds_the_site_from_the_store_that_the_action_filled(pulltally, tmp_path):
    with serve(tmp_path, made_up_repository(25)) as github:
        runner = Runner(pulltally, github)
        assert runner.run_example("pages.yml"), runner.log
    assert (pulltally.cwd / "review-site" / "releases" / "v1.1.html").exists()


def test_example_publishes_an_immutable_release_and_mails_it(runner):
    with mail_server(login=True) as mailbox:
        runner.context |= {"vars.SMTP_URL": mailbox.url, "secrets.SMTP_PASSWORD": PASSWORD}
        assert runner.run_example("publish-release.yml", tag="core-v0.6.0"), runner.log
    published = runner.releases["core-v0.6.0"]
    assert not published["draft"] and set(published["assets"]) == {"widgets-core-v0.6.0-report.pdf", "wait-curve.png"}
    assert re.search(r"^## ", published["notes"], re.M)
    (mail,) = mailbox.mails
    assert "/acme/widgets/releases/tag/core-v0.6.0" in parse(mail.content).get_body(["html"]).get_content()


@pytest.mark.parametrize("given, extension", [("True", "md"), ("html", "html")])
def test_notes_are_those_of_the_command(runner, given, extension):
    assert runner.run(tag="v1.10.0", notes=given, args="--no-people --paper letter"), runner.log
    notes = Path(runner.outputs["notes"])
    assert notes.name == f"widgets-v1.10.0-report-notes.{extension}"
    command = ["notes", "acme/widgets", "--release", "v1.10.0", "--format", extension, "--db", runner.outputs["store"]]
    assert notes.read_text() == runner.program.ok(*command, "--offline", "--no-people").stdout
    assert notes.read_text() != runner.program.ok(*command, "--offline").stdout


def test_senders_words_stay_text(runner):
    words = {"mail_subject": "-It's out:\r\n$(touch made)\n", "mail_intro": 'Thanks, "all".\n\n`touch made`'}
    with mail_server() as mailbox:
        assert runner.run(tag="v1.10.0", **words, **mail_inputs(mailbox)), runner.log
    message = parse(mailbox.mails[0].content)
    assert message["Subject"] == "-It's out: $(touch made)"
    assert re.search(r'Thanks, "all"\.\s+`touch made`', message.get_body(["plain"]).get_content())
    assert not list(runner.program.cwd.iterdir())


def test_train(runner):
    assert runner.run(train=" core\n"), runner.log
    assert figures_of(runner)["scope"]["name"] == "core-v0.6.0"
    assert runner.run(tag="core-v0.6.0", train="core"), runner.log
