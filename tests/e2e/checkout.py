"""Runs make in the checkout, on the build that is under test."""

import os
import subprocess

from program import PULLTALLY, ROOT

MAKE_ENV = {"PATH": os.environ["PATH"], "SANITIZE": "1" if PULLTALLY.parent.name == "sanitize" else ""}


def make(*args, **options):
    """Returns what make printed."""
    result = subprocess.run(["make", "-C", ROOT, *args], env=MAKE_ENV, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout
