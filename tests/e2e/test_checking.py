"""Check: a student's program and a student's table, in the real window."""

import os
import shutil
from pathlib import Path

import harness
from driver import SCRATCH, clipboard, containing, launch, run
from harness import assert_equal

STALE = containing("has changed since")

TAKES_TWO = """\
class Solution:
    def stoneGameIII(self, row):
        def go(i):
            print("<b>at</b>", i)
            return max((sum(row[i:j]) - go(j) for j in range(i + 1, min(i + 2, len(row)) + 1)),
                       default=0)
        return "Tie" if go(0) == 0 else "Alice" if go(0) > 0 else "Bob"
"""
ENDLESS = "def predictTheWinner(nums):\n    while True:\n        pass\n"


def write(name, text):
    path = SCRATCH / name
    path.write_text(text)
    return path


def start(*arguments, state, **environment):
    return launch(*arguments, XDG_STATE_HOME=str(SCRATCH / state), **environment)


def list_children(pid):
    return [int(child) for path in Path(f"/proc/{pid}/task").glob("*/children")
            for child in path.read_text().split()]


def is_running(pid):
    try:
        return ") Z" not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


def test_wrong_program_is_explained_and_kept():
    with start(write("two.py", TAKES_TWO), "--mode", "step", state="wrong") as app:
        app.expect_text("Your program", TAKES_TWO)
        app.expect("Find the mistake in your program", containing("by the name of its method"))
        app.press("ctrl+Return")
        app.expect("Wrong answer on 3 stones", "Bob", "Alice", containing("Likely cause"), "go(0)",
                   containing("<b>at</b> 0"))
        app.type("#")
        app.expect(STALE)
        app.press("ctrl+z")
        app.expect_gone(STALE)

        app.activate("Copy the Input")
        app.expect("The input was copied")
        assert_equal(run("xclip", "-selection", "clipboard", "-out").stdout.strip(), "[0,0,1]")
        app.activate("Explore This Row")
        app.expect("Player 1 wins by 1")
        app.press("ctrl+4")
        app.activate("Play It Out")
        app.expect("You lost")

        app.press("ctrl+4", "ctrl+o")
        app.choose_file("Open", write("other.txt", ENDLESS))
        app.expect_text("Your program", ENDLESS)
        app.expect(STALE, containing("Predict the Winner"))
        app.press("ctrl+z")
        app.expect_text("Your program", TAKES_TWO)
        with clipboard("x = 1\n" * 400000):
            app.press("ctrl+a", "ctrl+v")
            app.expect(containing("Nothing was added"))

    with start("--mode", "check", state="wrong") as app:
        app.expect_text("Your program", TAKES_TWO)
        app.expect("Find the mistake in your program")


def test_cancelling_and_quitting_end_the_program():
    with start(write("endless.py", ENDLESS), state="endless") as app:
        app.expect_text("Your program", ENDLESS)
        assert_equal(list_children(app.pid), [])
        app.activate("Check the Program")
        app.wait("a process", lambda: list_children(app.pid))
        app.activate("Cancel")
        app.expect("The check was cancelled")
        app.wait("the processes to end", lambda: not list_children(app.pid))
        app.activate("Check the Program")
        children = app.wait("a process", lambda: list_children(app.pid))
    assert_equal(list(filter(is_running, children)), [])


def test_nothing_runs_without_a_sandbox_until_the_user_agrees():
    tools = SCRATCH / "tools"
    tools.mkdir()
    (tools / "python3").symlink_to(shutil.which("python3", path=os.defpath))
    witness = SCRATCH / "witness"
    program = write("bare.py", f"open({str(witness)!r}, 'w').close()\n{TAKES_TWO}")
    with start(program, "--problem", "leetcode-292", state="bare", PATH=str(tools)) as app:
        app.expect(containing("by the name of its method"))
        app.press("ctrl+Return")
        app.expect("Run Without the Sandbox?", containing("bubblewrap"))
        app.activate(containing("Cancel"))
        app.expect("This cannot be checked")
        assert not witness.exists()
        app.activate("Check the Program")
        app.activate(containing("Run Without Sandbox"))
        app.expect("Wrong answer on 3 stones", containing("Ran without the sandbox"),
                   containing("stones from the front"))
        assert witness.exists()


def test_whole_program_keeps_its_problem_and_its_language():
    text = "bool canWin(int n) { return true; }\nint main() { scanf(\"%*d\"); }\n"
    with start(write("a.cpp", text), "--problem", "cses-2207", state="whole") as app:
        app.expect_text("Your program", text)
        app.expect(containing("C++"), containing("(CSES 2207), the problem chosen above"))
        app.press("ctrl+o")
        app.choose_file("Open", write("other.txt", ENDLESS))
        app.expect(containing("Python"), containing("by the name of its method"))
        with clipboard(("#" * 599 + "\n") * 180):
            app.press("ctrl+v", "ctrl+v")
            app.expect(containing("216.1"))

    with start("--mode", "check", state="whole") as app:
        app.activate("Go Back to the Text Before")
        app.expect_text("Your program", "")
        app.activate(containing("Undo"))
        app.expect(containing("216.1"))


def test_table_is_checked_under_its_convention():
    with start("--stones", "1 2 3 7", state="table") as app:
        app.expect("Player 2 wins by 1")
        app.activate("DP table menu")
        app.wait("the menu", app.menu_items)[0].element.queryAction().doAction(0)
        app.expect_focus("Your table")
        app.type("-1 12 9 7")
        app.expect("dp[2] should be 10, not 9", "dp[2] = max(3 − 7, 10 − 0) = 10")
        app.press("ctrl+a")
        app.type("6 12 10 7 0")
        app.expect("Right as totals, wrong as leads")
        app.activate("Totals")
        app.expect("Every cell is right", containing("total"))
        app.activate("Leads")
        app.expect("dp[0] should be −1, not 6")
        app.enter_position("Stone values", "1 2 3 8")
        app.expect("dp[3] should be 8, not 7")

        app.activate("Guess")
        app.expect_focus("Your table")
        with clipboard("-2 13 11 8" + " 0" * 200000):
            app.press("ctrl+v")
            app.expect("Every cell is right", containing("too long to show"))
        app.activate("Go Back to the Text Before")
        app.expect("dp[3] should be 8, not 7")

    with start("--stones", "1 2 3 7", "--mode", "check", state="table") as app:
        app.activate("Table")
        app.expect("Right as totals, wrong as leads")


if __name__ == "__main__":
    harness.main()
