"""A teacher's way from preparing a lesson to presenting it and taking a figure from it."""

import re
import xml.etree.ElementTree as ElementTree

import pyatspi

import harness
from driver import SCRATCH, containing, has_state, launch, run, xdotool


def add_slide(app, place, title):
    app.press("ctrl+d")
    app.expect(place)
    app.expect_focus("Slide title")
    app.type(title)
    app.expect_text("Slide title", title)


def await_save(app, path):
    app.wait("the lesson to be saved",
             lambda: path.exists() and "•" not in app.active_window().name)


def drag(*points):
    (x, y), *rest = points
    moves = [word for to in rest for word in ("sleep", 0.1, "mousemove", *to)]
    xdotool("mousemove", x, y, "mousedown", 1, *moves, "sleep", 0.1, "mouseup", 1)


def screen_is_black():
    brightest = run("import", "-silent", "-window", "root", "-format", "%[fx:maxima]", "info:")
    return float(brightest.stdout) == 0


def test_lesson_is_prepared_saved_reopened_and_presented():
    path = SCRATCH / "monday.stoneflip"
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        add_slide(app, "1 of 1", "Take <three> & lose")
        app.press("F4")
        add_slide(app, "2 of 2", "Four pluses")
        app.press("F4", "alt+2")
        app.enter_position("Flip string", "++++")
        app.expect("Player 1 wins", containing("The position has changed"))

        app.press("ctrl+w")
        app.expect("Save Changes?")
        app.activate(containing("Cancel"))
        app.control("Slide title")
        app.press("ctrl+s")
        app.choose_file("Save Lesson", path)
        await_save(app, path)

    with launch(path) as app:
        app.expect("1 of 2", "Take <three> & lose", "Who wins?")
        app.press("F5")
        app.expect("Stop Presenting", "Stage", "Take <three> & lose")
        app.press("period")
        app.wait("a blank screen", screen_is_black)
        app.press("b")
        app.wait("the slide", lambda: not screen_is_black())
        app.expect_gone(re.compile("wins by|F4"))
        app.press("space")
        app.expect("1 of 2", "Player 2 wins by 1")
        app.press("Page_Down")
        app.expect("2 of 2", "Four pluses", "Player 1 wins")

        app.enter_position("Flip string", "+++++")
        app.expect("Player 2 wins")
        app.expect_gone("Four pluses")
        app.press("Escape")
        app.expect("Four pluses", "Player 1 wins")
        app.press("ctrl+k")
        app.expect(containing("Memoization"))
        app.press("Page_Down")
        app.expect("Four pluses")
        app.press("Page_Up")
        app.expect("1 of 2", "Player 2 wins by 1")
        assert "•" not in app.active_window().name

        app.press("p")
        drag((300, 300), (400, 350), (500, 300))
        app.control("Erase")
        app.press("ctrl+s")
        await_save(app, path)
    assert "\nInk=2: " in path.read_text()


def test_student_answers_and_is_led_on():
    path = SCRATCH / "question.stoneflip"
    path.write_text("[Stoneflip Lesson]\nVersion=2\n"
                    "[Slide]\nGame=stones\nPosition=1 2 3 7\nAsk=winner\n")
    with launch("--stones", "40 2") as app:
        app.activate("Lessons")
        app.wait("the first lesson to have the focus", lambda: any(
            node.role == pyatspi.ROLE_MENU_ITEM and has_state(node.element, pyatspi.STATE_FOCUSED)
            for node in app.nodes()))
        app.press("Return")
        app.expect_focus("Stage")
        app.expect_gone("Slide title")
        title = app.active_window().name

        def ends():
            app.press("ctrl+Page_Down", "Right")
            return app.active_window().name != title

        app.wait("the next lesson", ends)
        app.activate("Close Lesson")
        app.expect_text("Stone values", "40 2")
        app.expect("Player 1 wins by 42")

    with launch("--present", path) as app:
        app.expect(containing("Who wins"))
        app.press("Up")
        app.expect_description("Stage", "Tie")
        app.press("Return")
        app.expect(containing("Not quite."))


def test_figure_is_exported():
    path = SCRATCH / "board.svg"
    with launch("--stones", "11 22 33 77") as app:
        app.expect("Player 2 wins by 11")
        app.press("ctrl+b", "ctrl+e")
        app.expect_window("Export Figure")
        app.activate(containing("Save…"))
        app.choose_file("Export", path)
        app.expect("Saved “board.svg”")
    assert {"11", "22", "33", "77"} <= set(ElementTree.parse(path).getroot().itertext())


if __name__ == "__main__":
    harness.main()
