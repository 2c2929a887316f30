"""The completion scripts, in the shells themselves."""

import os
import pty
import re
import select
import subprocess

import pytest
from program import Program

# What is typed before Tab, and the last word after it.
CASES = {
    "rep": "report",
    "help works": "worksheet",
    "--offline rele": "releases",
    "--db report synx": "synx",
    "--db x.db syn": "sync",
    "--vers": "--version",
    "report --unrel": "--unreleased",
    "report acme/widgets --all --no-att": "--no-attachments",
    "sync --unrel": "--unrel",
    "report --paper l": "letter",
    "report --paper=l": "--paper=letter",
    "report --format js": "json",
    "chart --format sv": "svg",
    "chart wait-c": "wait-curve",
    "chart -o chart.png wait-c": "wait-curve",
    "chart wait-curve wait-c": "wait-c",
    "completion z": "zsh",
    "import dum": "dump.jsonl",
    "import dump.jsonl dum": "dump.jsonl",
    "import --git d": "depot",
    "report -o dum": "dump.jsonl",
    "report --config=dum": "--config=dump.jsonl",
    "report dum": "dum",
    "report --label dum": "dum",
}
# In these shells, pulltally only shows its last argument.
ECHO = 'pulltally() { echo "<<${@: -1}"">>"; }'
SHELLS = {
    "bash": (["bash", "--norc", "-i"], "source ../scripts/bash"),
    "bash-completion": (
        ["bash", "--norc", "-i"],
        "source /usr/share/bash-completion/bash_completion; source ../scripts/bash",
    ),
    "zsh-autoloaded": (["zsh", "-f"], "fpath+=($PWD/../scripts); autoload compinit; compinit -u -D"),
    "zsh-sourced": (["zsh", "-f"], "autoload compinit; compinit -u -D; source ../scripts/_pulltally"),
}


@pytest.fixture(scope="module", name="program")
def program_fixture(tmp_path_factory):
    program = Program(tmp_path_factory.mktemp("completion"))
    (program.cwd / "dump.jsonl").touch()
    (program.cwd / "depot").mkdir()
    scripts = program.cwd.parent / "scripts"
    scripts.mkdir()
    for shell, name in {"bash": "bash", "zsh": "_pulltally", "fish": "fish"}.items():
        (scripts / name).write_text(program.ok("completion", shell, "--offline").stdout)
    return program


def enter(terminal, line):
    """Types a line, and returns the last argument that pulltally got."""
    os.write(terminal, line.encode() + b"\n")
    shown = ""
    while not (found := re.search(r"<<([^<>\"]*)>>.*ready>", shown, re.S)):
        assert select.select([terminal], [], [], 60)[0], shown
        shown += os.read(terminal, 65536).decode(errors="replace")
    return found[1].rstrip("/")


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_on_a_terminal(program, shell):
    command, load = SHELLS[shell]
    terminal, line = pty.openpty()
    streams = {"stdin": line, "stdout": line, "stderr": line}
    env = program.env | {"TERM": "dumb"}
    with subprocess.Popen(["setsid", "--ctty", *command], cwd=program.cwd, env=env, **streams) as process:
        try:
            enter(terminal, f"PS1='ready>'; {load}; {ECHO}; pulltally loaded")
            assert {typed: enter(terminal, f"pulltally {typed}\t") for typed in CASES} == CASES
        finally:
            process.kill()
            os.close(terminal)
            os.close(line)


def ask_fish(program, typed):
    script = "source ../scripts/fish; function pulltally; end; complete -C $argv[1]"
    command = ["fish", "--no-config", "-c", script, f"pulltally {typed}"]
    result = subprocess.run(command, cwd=program.cwd, env=program.env, capture_output=True, text=True, check=True)
    assert result.stderr == ""
    return [line.split("\t")[0].rstrip("/") for line in result.stdout.splitlines()]


def test_fish(program):
    for typed, word in CASES.items():
        begun = typed.split()[-1]
        offered = [offer for offer in ask_fish(program, typed) if offer.startswith(begun)]
        assert offered == ([] if word == begun else [word]), typed


def test_each_command_is_offered_the_flags_of_its_help(program):
    commands = program.list_commands()
    assert sorted(ask_fish(program, "")) == sorted([*commands, "help"])
    for command in commands:
        flags = re.findall(r"^  (?:-\w,|   ) (--[\w-]+)", program.ok(command, "--help", "--offline").stdout, re.M)
        assert {offer.rstrip("=") for offer in ask_fish(program, f"{command} --")} == set(flags)


@pytest.mark.parametrize("command", [["report"], ["chart", "wait-curve"]])
def test_formats_offered_are_those_written(program, sample, command):
    known = re.search(r"one of (.*)", sample.fails(2, *command, "--format", "unknown", "--offline"))[1]
    assert sorted(ask_fish(program, f"{command[0]} --format ")) == sorted(known.split(", "))


@pytest.mark.parametrize("flag", ["paper", "theme", "release", "quarter", "month", "year", "compare"])
def test_values_offered_are_accepted(program, sample, flag):
    values = ask_fish(program, f"report --{flag} ")
    assert values
    for value in values:
        assert sample.json(f"--{flag}", value, "--as-of", "2026-09-30")


@pytest.mark.parametrize("words", [[], ["powershell"], ["bash", "zsh"]])
def test_one_known_shell_is_needed(pulltally, words):
    assert "bash, zsh or fish" in pulltally.fails(2, "completion", *words, "--offline")
