"""The commands of the examples for GitLab CI and Forgejo Actions. Neither runner is here, so the test plays their part."""

import re
import shlex
import subprocess

import pytest
from dumps import write
from gitlab_standin import TOKEN, GitLab
from program import PULLTALLY, ROOT
from receivers import PASSWORD, mail_server, parse
from runner import expand, read_workflow
from standin import write_archive
from syncing import made_up_repository

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")

EXAMPLES = ROOT / "examples" / "ci"


def run_job(program, lines, env, *flags):
    """Runs `lines` as a runner does. The program gets `flags` too, which keep it on this machine."""
    wrapper = f'#!/bin/sh\nexec {shlex.quote(str(PULLTALLY))} "$@" {shlex.join(map(str, flags))}\n'
    write(program, program.home / "bin" / "pulltally", wrapper.encode()).chmod(0o755)
    env = program.env | env | {"PATH": f"{program.home}/bin:{program.env['PATH']}"}
    done = subprocess.run(["sh", "-ec", "\n".join(lines)], cwd=program.cwd, env=env, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def check_installation(script):
    """It needs a package mirror, so it is only read: by the shell, and by make."""
    subprocess.run(["sh", "-n"], input=script, text=True, check=True)
    goals = {line.split()[-1] for line in script.splitlines() if line.startswith("make ")}
    rules = "".join(path.read_text() for path in (ROOT / "Makefile", ROOT / "scripts/install.mk"))
    assert goals == {"deps", "install"} and all(f"\n{goal}:" in rules for goal in goals)


def test_gitlab_ci_mails_once_and_publishes_the_site(pulltally):
    pipeline = read_workflow(EXAMPLES / "gitlab-ci.yml")
    check_installation("\n".join(pipeline[".pulltally"]["before_script"]))
    served = write_archive(pulltally.home / "served.jsonl", made_up_repository(22, "acme/tools/widgets", forge="gitlab"))
    with GitLab(served) as gitlab, mail_server(login=True) as mail:
        env = {
            "GITLAB_CI": "true",
            "CI_API_V4_URL": "https://git.example/api/v4",
            "CI_PROJECT_PATH": "acme/tools/widgets",
            "CI_COMMIT_TAG": "v1.1",
            "CI_JOB_URL": "https://git.example/acme/tools/widgets/-/jobs/7",
            "CI_PAGES_URL": "https://acme.pages.example/tools/widgets",
            "XDG_DATA_HOME": pipeline[".pulltally"]["variables"]["XDG_DATA_HOME"].replace("$CI_PROJECT_DIR", str(pulltally.cwd)),
            "GITLAB_TOKEN": TOKEN,
            "SMTP_URL": mail.url,
            "PULLTALLY_SMTP_PASSWORD": PASSWORD,
        }
        # The second is a retry, with the cache.
        for job in (pipeline["mail-report"], pipeline["mail-report"], pipeline["pages"]):
            run_job(pulltally, job["script"], env, "--api-url", gitlab.api_url)
            assert all((pulltally.cwd / path).exists() for path in job["artifacts"]["paths"])
    (sent,) = mail.mails
    page = parse(sent.content).get_body(("html",)).get_content()
    assert "v1.1" in page and "merge request" in page and f"{env['CI_JOB_URL']}/artifacts/file/report.pdf" in page
    assert list((pulltally.cwd / pipeline[".pulltally"]["cache"]["paths"][0]).rglob("pulltally.db"))
    assert (pulltally.cwd / "public/index.html").exists()
    site = "".join(path.read_text(errors="replace") for path in (pulltally.cwd / "public").rglob("*.*") if path.is_file())
    assert "https://git.example/acme/tools/widgets/-/merge_requests/" in site and env["CI_PAGES_URL"] in site
    assert "pull request" not in re.sub(r"/\*.*?\*/", "", site, flags=re.S).lower()


def test_forgejo_actions_mail_the_jobs_own_repository(pulltally):
    job = read_workflow(EXAMPLES / "forgejo-actions.yml")["jobs"]["report"]
    install, *steps = (step for step in job["steps"] if "run" in step)
    check_installation(install["run"])
    for host in ("git.example", "other.example"):
        records = made_up_repository(22, host=host, forge="forgejo")
        pulltally.ok("import", write_archive(pulltally.home / "in.jsonl", records), "--offline")
    env = {"FORGEJO_ACTIONS": "true", "GITHUB_SERVER_URL": "https://git.example", "GITHUB_REPOSITORY": "acme/widgets"}
    with mail_server(login=True) as mail:
        names = {"github.token": "job", "vars.SMTP_URL": mail.url, "secrets.SMTP_PASSWORD": PASSWORD}
        for step in steps:
            own = expand(job["env"] | step.get("env", {}), names) | {"GITHUB_REF_NAME": "v1.1"}
            run_job(pulltally, [step["run"]], env | own, "--offline", "--db", pulltally.db)
    (sent,) = mail.mails
    assert "v1.1" in parse(sent.content)["Subject"]
    assert all((pulltally.cwd / path).exists() for path in job["steps"][-1]["with"]["path"].split())
    site = "".join(path.read_text() for path in (pulltally.cwd / "public").rglob("*.html"))
    assert "https://git.example/acme/widgets/pulls/" in site and "other.example" not in site
