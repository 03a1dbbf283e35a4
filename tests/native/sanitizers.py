"""Runs a script in a process that can load libraries built with the sanitizers."""

import os
import subprocess
import sys
from pathlib import Path

import pytest


def sanitizer():
    asked = subprocess.run(["cc", "-print-file-name=libasan.so"], capture_output=True, text=True, check=False)
    if not Path(asked.stdout.strip()).is_file():
        pytest.skip("this C compiler has no AddressSanitizer")
    return asked.stdout.strip()


def run_sanitized(script, *arguments):
    # The sanitizer must be in a process from its start. Python itself leaks.
    environment = {**os.environ, "LD_PRELOAD": sanitizer(), "ASAN_OPTIONS": "detect_leaks=0"}
    command = [sys.executable, script, *arguments]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert ran.returncode == 0, ran.stderr
