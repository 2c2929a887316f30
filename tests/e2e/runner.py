"""Runs action.yml and the example workflows much as GitHub's runner would, with stand-ins for the cache and gh."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

import yaml
from checkout import MAKE_ENV
from program import ROOT, stays_local

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
DEFAULT_BRANCH = "refs/heads/main"
GH = f'#!/bin/sh\nexec {shlex.join([sys.executable, "-S", str(Path(__file__).with_name("fake_gh.py"))])} "$@"\n'


def read_workflow(path):
    """Every value is text, as it is to an action."""
    return yaml.load(path.read_text(), yaml.BaseLoader)


def evaluate(expression, names):
    """Knows names, strings, ==, !=, && and ||, which Python's operators match."""
    python = re.sub(r"\b(?:github|inputs|steps|secrets|vars)\.[\w.-]+", r"names['\g<0>']", expression)
    return eval(python.replace("&&", "and").replace("||", "or"), {"names": names, "always": lambda: True})


def expand(values, names):
    return {key: re.sub(r"\$\{\{ (.*?) }}", lambda at: evaluate(at[1], names), text) for key, text in values.items()}


class Runner:
    """After a job, `log`, `summary`, `outputs` and `gh_calls` tell what it did. `caches`, `releases` and `artifacts`
    outlive jobs. `context` adds to what expressions can name."""

    def __init__(self, program, github):
        self.program = program
        self.github = github
        self.caches, self.releases, self.artifacts, self.context = {}, {}, {}, {}
        self.temp = program.home / "runner temp"
        self.tools = program.home / "tools"
        self.tools.mkdir()
        self.add_tool("gh", GH)

    def add_tool(self, name, script):
        (self.tools / name).write_text(script)
        (self.tools / name).chmod(0o755)

    def restore(self, key, **step):
        """A run sees its own ref's caches, and then the default branch's. Returns the key that matched."""
        prefix = step.get("restore-keys", key)
        for scope in (self.ref, DEFAULT_BRANCH):
            for ref, saved in reversed(self.caches):
                if ref == scope and saved.startswith(prefix):
                    shutil.copytree(self.caches[ref, saved], self.temp, dirs_exist_ok=True)
                    return saved
        return ""

    def save(self, key, path, **_):
        found = list(self.temp.glob(str(Path(path).relative_to(self.temp))))
        if (self.ref, key) in self.caches or not found:
            return
        cache = self.caches[self.ref, key] = self.program.home / "cache" / str(len(self.caches))
        for source in found:
            target = cache / source.relative_to(self.temp)
            target.parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if source.is_dir() else shutil.copy)(source, target)

    def run_script(self, step, names, env):
        output, state = self.temp / "output", self.program.home / "gh.json"
        output.write_text("")
        state.write_text(json.dumps({"releases": self.releases, "calls": self.gh_calls}))
        env = env | expand(step.get("env", {}), names)
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        result = subprocess.run(["bash", "-ec", step["run"]], cwd=self.program.cwd, env=env, **streams)
        self.log += result.stdout
        self.releases, self.gh_calls = json.loads(state.read_text()).values()
        for name, value in re.findall(r"(.*?)=(.*)", output.read_text()):
            names[f"steps.{step['id']}.outputs.{name}"] = value
        return result.returncode == 0

    def start_job(self, tag):
        """Returns the job's names and environment, on a new machine."""
        shutil.rmtree(self.temp, ignore_errors=True)
        self.temp.mkdir()
        (self.temp / "summary").touch()
        self.log, self.gh_calls = "", []
        self.ref = f"refs/tags/{tag}" if tag else DEFAULT_BRANCH
        names = {
            "github.repository": "acme/widgets",
            "github.ref_type": "tag" if tag else "branch",
            "github.ref_name": tag or "main",
            "github.token": self.github.token,
            "github.graphql_url": self.github.api_url,
            "github.server_url": self.github.url,
        } | self.context
        return defaultdict(str, names), self.program.env | MAKE_ENV | {
            "PATH": f"{self.tools}:{MAKE_ENV['PATH']}",
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(self.temp / "output"),
            "GITHUB_PATH": str(self.temp / "path"),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "GITHUB_REPOSITORY": "acme/widgets",
            "GITHUB_REF_NAME": names["github.ref_name"],
            "GITHUB_SERVER_URL": names["github.server_url"],
            "GITHUB_RUN_ID": "7",
        }

    def run_action(self, inputs, job_names, env):
        assert set(inputs) <= set(ACTION["inputs"])
        names = defaultdict(str, {name: value for name, value in job_names.items() if name.startswith("github.")})
        inputs = expand({name: about["default"] for name, about in ACTION["inputs"].items()}, names) | inputs
        names |= {f"inputs.{name}": value for name, value in inputs.items()}
        assert stays_local(["--api-url", inputs["api-url"]])
        assert urlsplit(inputs["mail-smtp"]).hostname in (None, "127.0.0.1")
        passed, to_save = True, []
        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "True")
            if not ((passed or "always()" in condition) and evaluate(condition, names)):
                continue
            given = expand(step.get("with", {}), names)
            if "run" in step:
                passed = self.run_script(step, names, env)
            elif step["uses"].startswith("actions/cache/save@"):
                self.save(**given)
            else:
                names[f"steps.{step.get('id')}.outputs.cache-matched-key"] = self.restore(**given)
                to_save += [given] if step["uses"].startswith("actions/cache@") else []
        for given in to_save if passed else []:
            self.save(**given)
        self.outputs = expand({name: about["value"] for name, about in ACTION["outputs"].items()}, names)
        self.summary = (self.temp / "summary").read_text()
        return passed

    def run(self, tag=None, env=None, **inputs):
        """Runs a job whose one step is the action, and tells whether it passed."""
        names, job_env = self.start_job(tag)
        inputs = {name.replace("_", "-"): value for name, value in inputs.items()}
        return self.run_action(inputs, names, job_env | (env or {}))

    def run_step(self, step, names, env):
        given = expand(step.get("with", {}), names)
        if "run" in step:
            added = (self.temp / "path").read_text().splitlines() if (self.temp / "path").exists() else []
            return self.run_script(step, names, env | {"PATH": ":".join([*added, env["PATH"]])})
        if step["uses"].startswith("OWNER/pulltally@"):
            passed = self.run_action(given, names, env | expand(step.get("env", {}), names))
            names |= {f"steps.{step.get('id')}.outputs.{name}": value for name, value in self.outputs.items()}
            return passed
        if step["uses"].startswith("actions/upload-artifact@"):
            self.artifacts[given["name"]] = Path(given["path"]).read_bytes()
        return True

    def run_example(self, name, tag=None):
        """Runs the jobs of a file in examples/workflows, in order, and tells whether all passed."""
        for job in read_workflow(ROOT / "examples/workflows" / name)["jobs"].values():
            names, env = self.start_job(tag)
            if not all(self.run_step(step, names, env) for step in job["steps"]):
                return False
        return True
