"""Explore and Step, and the tools around them."""

import re

import harness
from driver import containing, launch, run


def test_winner_does_not_wait_for_recursion():
    with launch("--stones", "1 " * 59 + "1", "--solver", "recursion") as app:
        app.expect("Tie")
        app.expect(containing("budget"), "Tie")


def test_solvers_are_compared():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.press("ctrl+k")
        app.expect_window("Compare Solvers")
        app.expect("Recursion", "Memoization", "Alpha-beta", "Tabulation", "15", "10")
        app.wait("four answers",
                 lambda: sum(node.name == "Player 2 wins by 1" for node in app.nodes()) == 4)


def test_replay_steps_forwards_and_back():
    with launch("--stones", "1 2 3 7", "--solver", "memo", "--mode", "step") as app:
        app.expect("step 1 of 29", "lead(0) is called")
        app.press("alt+Right", "alt+Right")
        app.expect("step 3 of 29", "lead(2) is called")
        app.activate("Back")
        app.expect("step 2 of 29", "lead(1) is called")
        app.press("alt+End")
        app.expect("step 29 of 29", "So far: 10 calls, 4 answers stored, 3 look-ups",
                   containing("Player 2 wins by 1"))
        app.press("alt+Home")
        app.expect("step 1 of 29", "lead(0) is called")

        app.activate("Pseudocode")
        app.wait("the languages", app.menu_items)[1].element.queryAction().doAction(0)
        app.find("def lead(i: int) -> float:",
                 lambda node: node.element.description == "The current line")
        app.expect_focus("Place in the replay")
        app.activate("Code menu")
        app.wait("the menu", app.menu_items)[3].element.queryAction().doAction(0)
        app.wait("the whole program on the clipboard", lambda: "class Solution:" in run(
            "xclip", "-selection", "clipboard", "-out").stdout)


def test_keys_step_after_any_click():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.click("Step")
        app.expect("step 1 of 44", containing("O(1.84ⁿ) time, O(n) space"))
        app.press("Right", "space")
        app.expect("step 3 of 44")

        app.press("ctrl+l")
        app.expect_focus("Stone values")
        app.click("Memoization")
        app.expect("step 1 of 29")
        app.press("space", "Right", "Right")
        app.expect("step 4 of 29")
        app.click("Back")
        app.expect("step 3 of 29")
        app.press("space", "space", "Left")
        app.expect("step 4 of 29")

        app.press("ctrl+1", "ctrl+2", "F5")
        app.expect("Stop Presenting")
        app.press("space", "Right", "Page_Down")
        app.expect("step 7 of 29")


def test_quiz_is_taken_by_keyboard():
    with launch("--stones", "1 2 3 7", "--solver", "table", "--mode", "step") as app:
        app.expect("step 1 of 19")
        app.press("End", "Left", "Left", "Left", "Left", "Left", "Left", "Left")
        app.expect("step 12 of 19", containing("best = +12"))
        app.press("Tab", "Tab", "space")
        app.expect("What value does dp[1] get?", "1 of 3")
        app.expect_gone(containing("12"))
        app.expect_focus("Your answer")
        app.press("7", "Return")
        app.expect("Not quite.", "You said 7", "It is 12", "0 of 1 right")

        app.press("F5", "Page_Down")
        app.expect("Which cells does dp[0] read?", "2 of 3")
        app.activate("dp[1], dp[2], dp[3]")
        app.expect("Right!", "1 of 2 right")
        app.expect_focus("Go On")
        app.press("Return")
        app.expect("Which of these moves is best for dp[0]?", "3 of 3")
        app.expect_gone(containing("max(1"))
        app.activate("take 1 stone (1)")
        app.expect("Not quite.", "take 1 stone (1)", "take 3 stones (1, 2, 3)")

        app.press("Return")
        app.expect("1 of 3 right")
        app.expect_focus("Start Over")
        app.press("Return")
        app.expect("1 of 8")
        app.expect_gone(containing(" right"))
        app.activate("Quiz Me")
        app.expect_focus("Stage")


def test_presenting_hides_controls_and_answers():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.press("F5")
        app.expect("Stop Presenting")
        app.expect_gone("Stone values")

        app.press("h")
        app.expect("Who wins?")
        app.wait("no view to give the answer away", lambda: not any(
            re.search(r"wins by|goes to|−1\b", f"{node.name} {node.element.description}")
            for node in app.nodes()))

        app.press("h")
        app.expect("Player 2 wins by 1")
        app.press("Escape")
        app.expect_text("Stone values", "1 2 3 7")


if __name__ == "__main__":
    harness.main()
