"""Files get their folders, and are whole or absent."""

import shlex
import signal
import subprocess

import pytest
from program import SAMPLES, limit_file_size

COMMANDS = {
    "r.md": "report --scale 1 --theme light -o",
    "c.svg": "chart labels -o",
    "w.pdf": "worksheet -o",
    "a.jsonl": "export -o",
    "s.ini": "init -o",
    "m.eml": "mail --to a@example.org --from b@example.org --eml",
}


@pytest.mark.parametrize("name", COMMANDS)
def test_folders_are_made(sample, name):
    sample.ok(*shlex.split(COMMANDS[name]), f"new/deep/{name}", "--offline")
    assert (sample.cwd / "new/deep" / name).stat().st_size > 0


@pytest.mark.parametrize("name", ["a.pdf", "a.json"])
def test_a_file_size_limit_is_named(sample, name):
    message = sample.fails(1, "report", "--all", "-o", f"new/{name}", "--offline", preexec_fn=limit_file_size)
    assert "file size limit" in message and "/proc" not in message


def test_a_file_size_limit_on_the_store_is_named(pulltally):
    assert "file size limit" in pulltally.fails(1, "import", SAMPLES / "widgets.jsonl", "--offline", preexec_fn=limit_file_size)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_signal_during_a_write_leaves_no_other_file(sample, tmp_path, number):
    source, shim = tmp_path / "shim.c", tmp_path / "shim.so"
    headers = "#include <signal.h>\n#include <unistd.h>\n"
    source.write_text(headers + f"int fsync(int file) {{ return kill(getpid(), {int(number)}); }}")
    subprocess.run(["cc", "-shared", "-fPIC", source, "-o", shim], check=True)
    (sample.cwd / "a.csv").write_text("old")
    result = sample.run(
        *"report -o a.csv --offline".split(),
        env={"LD_PRELOAD": str(shim), "ASAN_OPTIONS": "verify_asan_link_order=0"},
        preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)],
    )
    assert result.returncode == -number
    assert sorted(path.name for path in sample.cwd.iterdir()) == ["a.csv", "pulltally.ini"]
    assert ((sample.cwd / "a.csv").read_text() == "old") == (number == signal.SIGKILL)
