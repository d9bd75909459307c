"""Usage: test_command.py STONEFLIP-CLI

The files, folders, flags and exit statuses of `check`.
"""

import contextlib
import json
import os
import pty
import subprocess
import tempfile
import textwrap

from checking import CLI, assert_all, check, run, save
from harness import assert_equal, main

RIGHT = "def canWinNim(n):\n    return n % 4 > 0\n"
TWO_AT_MOST = RIGHT.replace("4", "3")
CRASHES = """\
class Solution:
    def canWinNim(self, n):
        # déjà vu
        if n == 6:
            return {}["six"]
        return n % 4 > 0
"""


def test_code_is_taken_as_it_is_saved_and_pasted():
    def find_fault(variant):
        name, text, line = variant
        report = check(name, text)
        if (report["input"], report["line"], report["message"]) != (6, line, "KeyError: 'six'"):
            return f"{text!r}: {report}"

    assert_all(
        find_fault,
        [
            ("a.py", CRASHES.replace("\n", "\r\n").encode("utf-8-sig"), 5),
            ("a.PY", CRASHES.replace("\n", "\r").encode("utf-16"), 5),
            ("a.py", CRASHES.encode("latin-1").rstrip(), 5),
            ("a.py", CRASHES.replace("    ", "\t", 4), 5),
            ("a.py", textwrap.indent(CRASHES, "  ").replace(" ", "\xa0"), 5),
            ("a.py", CRASHES.replace('"six"', "“six”"), 5),
            ("a.py", CRASHES + '"""\n```\nInput: n = 4\n```\n"""\n', 5),
            ("paste.txt", f"Here's mine:\n\n```python\n{CRASHES}```\nWhy does it fail?\n", 8),
        ],
    )


def test_a_class_is_grouped_by_mistake():
    files = {
        "class/ada.py": TWO_AT_MOST,
        "class/bo.py": RIGHT,
        "class/cy/solution.py": TWO_AT_MOST,
        "class/di.py": CRASHES,
        "class/notes.pdf": "%PDF",
        "class/.hidden.py": "",
    }
    result = run(files, "class")
    assert_equal(result.returncode, 4)
    assert result.stderr.count("\n") == 1 and "notes.pdf" in result.stderr, result
    assert_equal(
        result.stdout.split("\n\n")[1:],
        [
            "Likely cause: it never takes more than 2 in a move. (2 programs)\n"
            "  class/ada.py: 3 gives false, not true\n"
            "  class/cy/solution.py: 3 gives false, not true",
            "Crashed. (1 program)\n  class/di.py: Line 5: KeyError: 'six'",
            "1 of 4 programs passed.\n",
        ],
    )


def test_a_file_that_cannot_be_checked_does_not_stop_the_others():
    files = {"a.py": TWO_AT_MOST, "b.py": "def solve(n): pass", "c.py": " \n", "d.py": b"\0\1\xff"}
    files |= {"e.py": "#" * 2**20 + "\n", "f.txt": "1 2 3", "g/notes": ""}
    result = run(files, *list(files)[:-1], "g", "missing.py", "--json")
    reports = [json.loads(line) for line in result.stdout.splitlines()]
    assert_equal(result.returncode, 1)
    assert_equal(reports[0]["verdict"], "wrong")
    words = "tells the problem", "empty", "plain text", "limit", "language", "no program", "missing"
    for report, word in zip(reports[1:], words, strict=True):
        assert word in report["error"] and report["error"] in result.stderr, report
    assert "--problem" in result.stderr


def test_a_missing_compiler_names_its_package():
    result = run({"a.cs": "bool CanWinNim(int n) {}"}, "a.cs", env={**os.environ, "PATH": "/none"})
    assert result.returncode == 1 and "package mono-mcs" in result.stderr, result


def test_wrong_usage():
    for flags in [], ["a.py", "--problem", "chess"], ["a.py", "--time-limit", "0"]:
        assert_equal(run({"a.py": RIGHT}, *flags).returncode, 2)


def test_the_seed_decides_the_inputs():
    text = "def stoneGame(piles):\n    return sum(piles) % 97 != 41"
    counts = [check("a.py", text, "--seed", seed)["cases"] for seed in "112"]
    assert counts[0] == counts[1] != counts[2], counts


def read_terminal(descriptor):
    """A terminal hands its text over in pieces, and ends it with an error."""
    shown = b""
    with open(descriptor, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while piece := terminal.read(4096):
            shown += piece
    return shown.decode()


def test_progress_shows_on_a_terminal():
    reading, terminal = pty.openpty()
    with tempfile.TemporaryDirectory() as folder:
        save(folder, {"a.py": "import time\ntime.sleep(0.2)\n" + TWO_AT_MOST})
        env = {**os.environ, "TERM": "xterm"}
        command = [CLI, "check", f"{folder}/a.py"]
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=terminal, env=env)
    os.close(terminal)
    shown = read_terminal(reading)
    assert "Checking…" in shown and shown.endswith("\r\x1b[K"), shown


main()
