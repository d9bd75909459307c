"""Runs `stoneflip-cli check`, whose path is the first argument of each of these scripts."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import SkipTest

CLI = str(Path(sys.argv[1]).resolve())
EXTENSIONS = {"python": "py", "cpp": "cpp", "java": "java", "javascript": "js", "csharp": "cs"}
TOOLS = {"java": "javac", "javascript": "node", "csharp": "mcs"}


def require(language):
    """Skips a test of a further language until all of them are installed, as they are in CI."""
    missing = [tool for tool in TOOLS.values() if not shutil.which(tool)]
    if language in TOOLS and missing:
        raise SkipTest(f"no {missing[0]}; run build-aux/install-packages languages")


def save(folder, files):
    for name, text in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def run(files, *arguments, **options):
    """Runs the command in a folder that holds these files."""
    with tempfile.TemporaryDirectory() as folder:
        save(folder, files)
        command = [CLI, "check", *arguments]
        return subprocess.run(command, cwd=folder, capture_output=True, text=True, **options)


def check(name, text, *flags, **options):
    """The report on one program."""
    result = run({name: text}, name, "--json", *flags, **options)
    assert result.returncode in (0, 4) and not result.stderr, result
    report = json.loads(result.stdout)
    assert result.returncode == (0 if report["verdict"] == "passed" else 4), result
    return report


def assert_all(function, items):
    """Calls a function that returns a fault or None on each item, on every core."""
    with ThreadPoolExecutor(min(os.cpu_count(), 4)) as pool:
        faults = [fault for fault in pool.map(function, items) if fault]
    assert items and not faults, "\n".join(faults)
