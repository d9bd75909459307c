"""Runs a script's test_ functions and reports them to Meson in TAP."""

import subprocess
import sys
import traceback
from pathlib import Path
from unittest import SkipTest

TOP = Path(__file__).resolve().parents[2]


def output(*command, **options):
    """What a command prints. It must succeed without a complaint."""
    result = subprocess.run(command, capture_output=True, text=True, timeout=100, **options)
    assert result.returncode == 0 and not result.stderr, result
    return result.stdout


def assert_equal(actual, expected):
    assert actual == expected, f"{actual!r} != {expected!r}"


def main():
    script = vars(sys.modules["__main__"])
    names = [name for name in script if name.startswith("test_")]
    failed = False

    print(f"1..{len(names)}")
    for number, name in enumerate(names, 1):
        try:
            script[name]()
            print(f"ok {number} {name}")
        except SkipTest as reason:
            print(f"ok {number} {name} # SKIP {reason}")
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {name}")
            failed = True
    sys.exit(failed)
