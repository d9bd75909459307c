"""A teacher's way from preparing a lesson to presenting it and taking a figure from it."""

import xml.etree.ElementTree as ElementTree

import pyatspi

import harness
from driver import SCRATCH, containing, has_state, launch


def add_slide(app, place, title):
    app.press("ctrl+d")
    app.expect(place)
    app.expect_focus("Slide title")
    app.press("ctrl+a")
    app.type(title)
    app.expect_text("Slide title", title)


def test_lesson_is_prepared_saved_reopened_and_presented():
    path = SCRATCH / "monday.stoneflip"
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        add_slide(app, "1 of 1", "Take <three> & lose")
        app.press("alt+2")
        app.enter_position("Flip string", "++++")
        app.expect("Player 1 wins")
        add_slide(app, "2 of 2", "Four pluses")

        app.press("ctrl+w")
        app.expect("Save Changes?")
        app.activate(containing("Cancel"))
        app.control("Slide title")
        app.press("ctrl+s")
        app.choose_file("Save Lesson", path)
        app.wait("the lesson to be saved",
                 lambda: path.exists() and "•" not in app.active_window().name)

    with launch(path) as app:
        app.expect("1 of 2", "Take <three> & lose", "Player 2 wins by 1")
        app.press("F5")
        app.expect("Stop Presenting")
        app.press("Page_Down")
        app.expect("2 of 2", "Four pluses", "Player 1 wins")
        app.press("Page_Up")
        app.expect("1 of 2", "Player 2 wins by 1")


def test_built_in_lesson_lets_the_class_guess_first():
    with launch() as app:
        app.activate("Lessons")
        app.wait("the first lesson to have the focus", lambda: any(
            node.role == pyatspi.ROLE_MENU_ITEM and has_state(node.element, pyatspi.STATE_FOCUSED)
            for node in app.nodes()))
        app.press("Return")
        app.expect("Which end would you take?", "Who wins?")
        app.activate("Show Answers")
        app.expect("Player 1 wins by 1")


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
