"""Runs the steps of action.yml much as GitHub's runner would, with a cache in a folder and a stand-in for gh."""

import re
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

import yaml
from checkout import MAKE_ENV
from program import ROOT, stays_local

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
GH = """#!/bin/sh
printf '%s\\n' "$GH_TOKEN" "$@" >"$HOME/gh-call"
[ -z "$GH_REFUSAL" ] || { echo "$GH_REFUSAL" >&2; exit 1; }
"""


class Runner:
    """After `run`, `log`, `summary`, `outputs` and `gh_call` tell what the job did. `caches` outlive jobs."""

    def __init__(self, program, github):
        self.program = program
        self.github = github
        self.caches = {}
        self.temp = program.home / "runner temp"
        self.tools = program.home / "tools"
        self.tools.mkdir()
        self.add_tool("gh", GH)

    def add_tool(self, name, script):
        (self.tools / name).write_text(script)
        (self.tools / name).chmod(0o755)

    def evaluate(self, expression):
        """Knows names, strings, ==, && and ||, which Python's operators match."""
        python = re.sub(r"\b(?:github|inputs|steps)\.[\w.-]+", r"names['\g<0>']", expression)
        python = python.replace("&&", "and").replace("||", "or")
        return eval(python, {"names": self.names, "always": lambda: True})

    def expand(self, text):
        return re.sub(r"\$\{\{ (.*?) }}", lambda found: self.evaluate(found[1]), text)

    def restore(self, key, **step):
        prefix = step.get("restore-keys", key)
        for saved in [saved for saved in self.caches if saved.startswith(prefix)][-1:]:
            shutil.copytree(self.caches[saved], self.temp, dirs_exist_ok=True)

    def save(self, key, path, **_):
        if key in self.caches:
            return
        self.caches[key] = self.program.home / "cache" / key
        pattern = Path(path).relative_to(self.temp)
        for found in self.temp.glob(str(pattern)):
            target = self.caches[key] / found.relative_to(self.temp)
            target.parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if found.is_dir() else shutil.copy)(found, target)

    def run_script(self, step, env):
        output = self.temp / "output"
        output.write_text("")
        env = env | {name: self.expand(value) for name, value in step.get("env", {}).items()}
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        result = subprocess.run(["bash", "-ec", step["run"]], cwd=self.program.cwd, env=env, **streams)
        self.log += result.stdout
        for name, value in re.findall(r"(.*?)=(.*)", output.read_text()):
            self.names[f"steps.{step['id']}.outputs.{name}"] = value
        return result.returncode == 0

    def start_job(self, tag, inputs):
        """Returns the job's environment."""
        shutil.rmtree(self.temp, ignore_errors=True)
        self.temp.mkdir()
        (self.temp / "summary").touch()
        (self.program.home / "gh-call").write_text("")
        self.log = ""
        self.names = defaultdict(str)
        self.names |= {
            "github.repository": "acme/widgets",
            "github.ref_type": "tag" if tag else "branch",
            "github.ref_name": tag or "main",
            "github.token": self.github.token,
            "github.graphql_url": self.github.api_url,
        }
        assert set(inputs) <= set(ACTION["inputs"])
        for name, about in ACTION["inputs"].items():
            self.names[f"inputs.{name}"] = inputs.get(name, self.expand(about["default"]))
        assert stays_local(["--api-url", self.names["inputs.api-url"]])
        return self.program.env | MAKE_ENV | {
            "PATH": f"{self.tools}:{MAKE_ENV['PATH']}",
            "RUNNER_TEMP": str(self.temp),
            "GITHUB_ACTION_PATH": str(ROOT),
            "GITHUB_OUTPUT": str(self.temp / "output"),
            "GITHUB_PATH": str(self.temp / "path"),
            "GITHUB_STEP_SUMMARY": str(self.temp / "summary"),
            "GITHUB_REPOSITORY": "acme/widgets",
            "GITHUB_SERVER_URL": self.github.url,
            "GITHUB_RUN_ID": "7",
        }

    def run(self, tag=None, env=None, **inputs):
        """Runs one job on a new machine, and tells whether it passed."""
        env = self.start_job(tag, {name.replace("_", "-"): value for name, value in inputs.items()}) | (env or {})
        passed, to_save = True, []
        for step in ACTION["runs"]["steps"]:
            condition = step.get("if", "True")
            if not ((passed or "always()" in condition) and self.evaluate(condition)):
                continue
            given = {name: self.expand(value) for name, value in step.get("with", {}).items()}
            if "run" in step:
                passed = self.run_script(step, env)
            elif step["uses"].startswith("actions/cache/save@"):
                self.save(**given)
            else:
                self.restore(**given)
                to_save += [given] if step["uses"].startswith("actions/cache@") else []
        for given in to_save if passed else []:
            self.save(**given)
        self.outputs = {name: self.expand(about["value"]) for name, about in ACTION["outputs"].items()}
        self.summary = (self.temp / "summary").read_text()
        self.gh_call = (self.program.home / "gh-call").read_text().splitlines()
        return passed
