"""Positions that arrive by paste, by drag and from another process."""

import pyatspi

import harness
from driver import PROGRAM, clipboard, containing, launch, run, xdotool


def test_paste_of_the_other_game_switches_game():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.expect_focus("Stone values")
        with clipboard('assertTrue(canWin("++++"));'):
            app.press("ctrl+a", "ctrl+v")
            app.expect_text("Flip string", "++++")
        app.expect(containing("not the text around it"))
        app.activate("Stones")
        app.expect_text("Stone values", "1 2 3 7")


def test_case_is_chosen():
    with launch("--stones", "2\n4\n1 2 3 7\n2\n-4 -4\n") as app:
        app.expect(containing("2 cases"))
        app.activate("Choose a Case")
        app.expect("Case 1: 1 2 3 7", "Case 2: -4 -4")
        app.press("End", "Return")
        app.expect("Case 2 of 2 was read.", "Tie")


def test_pipe_reaches_the_running_program():
    with launch("--flip", "--") as app:
        app.expect_text("Flip string", "--")
        run("bash", "-c", '"$0" <(echo 5 5 9)', PROGRAM, check=True)
        app.expect("Player 1 wins by 19")


def test_text_dragged_within_the_window_is_no_position():
    with launch("--stones", "1111 2 3 7") as app:
        app.expect("Player 1 wins by 1109")
        app.expect_focus("Stone values")
        field = app.control("Stone values").queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        window = xdotool("getactivewindow").strip()
        x, y = field.x + 30, field.y + field.height // 2

        app.press("Home", *["shift+Right"] * 4)
        xdotool("mousemove", "--window", window, x, y, "sleep", 0.2, "mousedown", 1)
        for step in range(1, 9):
            xdotool("mousemove", "--window", window, x + 20 * step, y + 30 * step, "sleep", 0.05)
        xdotool("mouseup", 1, "sleep", 0.7, "mousemove", 0, 0)
        app.press("ctrl+l", "End", "0")
        app.expect_text("Stone values", "1111 2 3 70")


harness.main()
