"""Runs the program under test away from the user's files, tokens and network."""

import json
import os
import resource
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "samples"
PULLTALLY = Path(os.environ.get("PULLTALLY", ROOT / "build" / "pulltally")).resolve()
INHERITED = ("PATH", "G_SLICE", "G_DEBUG", "ASAN_OPTIONS", "LSAN_OPTIONS", "UBSAN_OPTIONS")
# For runs in which a library leaks, in frames that a suppression cannot name: cairo 1.16 while it embeds the
# system's fonts, and GLib when its table of interned strings grows.
LIBRARY_LEAKS = {"ASAN_OPTIONS": "detect_leaks=0"}


def sample_records():
    return [json.loads(line) for line in (SAMPLES / "widgets.jsonl").read_text().splitlines()]


def limit_file_size():
    """For `preexec_fn`: no file may pass 64 KiB."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (65536, 65536))


def stays_local(args):
    """Tells whether these arguments keep the program off the network."""
    urls = [value for flag, value in zip(args, args[1:]) if flag == "--api-url"]
    urls += [arg.partition("=")[2] for arg in args if arg.startswith("--api-url=")]
    if any(urlsplit(url).hostname not in ("127.0.0.1", "::1", "localhost") for url in urls):
        return False
    return bool(urls) or "--offline" in args


class Program:
    """`cwd` is its working folder, at first empty; `db` is its store; `env` its whole environment."""

    def __init__(self, folder):
        self.home = Path(folder) / "home"
        self.cwd = Path(folder) / "work"
        self.home.mkdir(parents=True)
        self.cwd.mkdir()
        self.db = self.home / "store.db"
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "HOME": str(self.home),
            "XDG_CONFIG_HOME": str(self.home / "config"),
            "XDG_DATA_HOME": str(self.home / "data"),
            "XDG_CACHE_HOME": str(self.home / "cache"),
            "GIT_CEILING_DIRECTORIES": str(folder),
            "LANG": "C",
        }

    def take_sample(self, store):
        """Copies `store`, which holds the sample, and the sample's settings. Returns itself."""
        shutil.copy(store, self.db)
        shutil.copy(SAMPLES / "pulltally.ini", self.cwd)
        return self

    def start(self, *args, env=None, **options):
        """Starts it and returns the Popen. Adds --db, unless it is given or `db` is None."""
        args = [str(arg) for arg in args]
        assert stays_local(args), "give --offline, or an --api-url on loopback"
        if self.db and "--db" not in args:
            args += ["--db", str(self.db)]
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = pipes | {"cwd": self.cwd, "encoding": "utf-8"} | options
        return subprocess.Popen([PULLTALLY, *args], env=self.env | (env or {}), **options)

    def run(self, *args, timeout=120, **options):
        """Runs it to its end and returns the CompletedProcess. `encoding=None` gives bytes."""
        with self.start(*args, **options) as process:
            try:
                stdout, stderr = process.communicate(timeout=timeout)
            finally:
                process.kill()
        assert process.returncode != -signal.SIGILL, "undefined behaviour, which `make SANITIZE=1 test` describes"
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def ok(self, *args, **options):
        """Runs it, and checks that it succeeds."""
        result = self.run(*args, **options)
        assert result.returncode == 0, result.stderr
        return result

    def fails(self, status, *args, lines=1, **options):
        """Checks that it exits with `status`, says why in `lines` lines and leaves no file. Returns them."""
        before = sorted(self.cwd.rglob("*"))
        result = self.run(*args, **options)
        assert result.returncode == status, result.stderr
        assert len(result.stderr.splitlines()) == lines, result.stderr
        assert not result.stdout
        assert sorted(self.cwd.rglob("*")) == before
        return result.stderr

    def json(self, *args, **options):
        """Returns the JSON report for these arguments: offline, unless they hold --api-url."""
        offline = [] if "--api-url" in args else ["--offline"]
        return json.loads(self.ok("report", *args, *offline, "-o", "-", "--format", "json", **options).stdout)

    def list_commands(self):
        """Returns the commands that the help names."""
        section = self.ok("--offline").stdout.partition("COMMANDS\n")[2].partition("\n\n")[0]
        return [line.split()[0] for line in section.splitlines()]
