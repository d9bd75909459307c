"""Usage: test_help.py PROGRAM…

Keeps the man pages and the Bash completion in step with the programs' --help.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import TOP, assert_equal, main, output

PROGRAMS = {Path(path).name: str(Path(path).resolve()) for path in sys.argv[1:]}
CLI = PROGRAMS["stoneflip-cli"]

COMPLETE = """
source "$0"
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_stoneflip "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
printf '%s\\n' "${COMPREPLY[@]}"
"""


def complete(*words, **options):
    """What Bash offers for the last word."""
    script = TOP / "data/completion.bash"
    return set(output("bash", "-c", COMPLETE, script, *words, **options).split())


def commands_of(program):
    return set(re.findall(r"^  ([a-z]+)  ", output(program, "--help"), re.MULTILINE))


def options_of(*command):
    """The long options, without those that GLib gives every application."""
    options = re.findall(r"^ +(?:-., )?(--[a-z-]+)", output(*command, "--help"), re.MULTILINE)
    return {option for option in options if not option.startswith("--help-")}


def man_page(name):
    return (TOP / f"data/man/{name}.1").read_text().replace("\\-", "-")


def test_man_pages_have_the_programs_options():
    for name, program in PROGRAMS.items():
        options = options_of(program).union(
            *(options_of(program, command) for command in commands_of(program))
        )
        headings = "\n".join(re.findall(r"^\.T[PQ]\n(.*)", man_page(name), re.MULTILINE))
        documented = set(re.findall(r"--[a-z-]+", headings))
        assert options == documented, f"{name}.1 and --help differ in {options ^ documented}"


def test_man_page_has_the_commands():
    sections = re.findall(r"^\.SS ([a-z]+) ", man_page("stoneflip-cli"), re.MULTILINE)
    assert_equal(set(sections), commands_of(CLI))


def test_commands_and_games_complete():
    assert_equal(complete(CLI, ""), commands_of(CLI))
    assert_equal(complete(CLI, "so"), {"solve"})
    assert_equal(complete(CLI, "solve", ""), {"stones", "flip", "heaps"})


def test_options_complete():
    for program in PROGRAMS.values():
        assert options_of(program) <= complete(program, "--")
    for command in commands_of(CLI):
        assert options_of(CLI, command) <= complete(CLI, command, "stones", "--")


def test_offered_solvers_are_the_games_own():
    solvers = complete(CLI, "solve", "--solver", "")
    for game, position in ("stones", "1 2"), ("flip", "++"):
        accepted = {
            solver
            for solver in solvers
            if not subprocess.run(
                [CLI, "solve", game, position, "--solver", solver], capture_output=True
            ).returncode
        }
        assert accepted
        assert_equal(complete(CLI, "solve", game, "--solver", ""), accepted)


def test_values_complete_after_an_equals_sign():
    assert_equal(complete(CLI, "solve", "stones", "--from", "="), {"front", "ends"})
    assert_equal(complete(CLI, "solve", "stones", "--from", "=", "e"), {"ends"})


def test_problems_complete():
    assert_equal(complete(CLI, "solve", "--problem", "uva"), {"uva-10891"})
    assert_equal(complete(CLI, "problems", ""), set())


def test_files_complete_only_where_one_is_wanted():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "row.txt").touch()
        assert_equal(complete(CLI, "solve", "stones", "--file", "", cwd=folder), {"row.txt"})
        assert_equal(complete(CLI, "check", "a.py", "", cwd=folder), {"row.txt"})
        assert_equal(complete(CLI, "solve", "--max-calls", "", cwd=folder), set())


main()
