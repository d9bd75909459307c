"""Matches in Play, and their review."""

import re

import harness
from driver import containing, launch

EVALUATION = re.compile("wins by|perfect play|mistake")


def expect_no_evaluation(app):
    assert not app.read(lambda: [n.name for n in app.nodes() if EVALUATION.search(n.name)])


def test_lost_match_is_reviewed_and_won_back():
    with launch("--stones", "1 1 1 1 1 9", "--mode", "play") as app:
        app.expect("Your turn", containing("Choose a move"))
        app.expect_focus("Board")
        app.press("End", "Return")
        app.expect("That would take 6 stones, but this move takes at most 3.")
        app.press("1")
        app.expect("You took 1 stone: 1", "Computer took 1 stone: 1", "Your turn")
        app.expect_description("Board", "Move: Take 1 stone: +1.")
        expect_no_evaluation(app)

        app.press("Return")
        app.expect("You lost", "You lost by 10", containing("A mistake that cost 14"),
                   "The game turned on your 1st move. You could have won by 8.")
        app.activate("Find a Better Move")
        app.expect("Your turn")
        app.expect_focus("Board")
        app.press("2")
        app.expect("Well found: no move is better.", "Computer took 3 stones: 1, 1, 1",
                   "Your turn")
        app.press("Return")
        app.expect("You won", "Player 1 wins by 8", containing("You made no mistake."))

        app.activate("Undo")
        app.expect("Your turn")
        app.activate("Redo")
        app.expect("You won")
        app.activate("Rematch")
        app.expect("Your turn", containing("Choose a move"))
        app.activate("Hints")
        app.expect("With perfect play: Player 1 wins by 8")
        app.expect_description("Board", "Move: Take 2 stones: +2 (Player 1 wins by 8).")


def test_doubter_plays_the_losing_side_and_asks_why():
    with launch("--heaps", "1 2 1000000000000") as app:
        app.activate("Try to Beat It as Player 2")
        app.expect("Your turn", containing("Computer took 999,999,999,997"))
        app.expect_focus("Board")
        app.press("End", "3")
        app.expect("You took a whole heap of 3", "Computer took 1 from a heap of 2", "Your turn")
        app.press("Return")
        app.expect("You lost", containing("lost from the start"))

        app.press("alt+2")
        app.enter_position("Flip string", "++++")
        app.activate("Try to Beat It as Player 2")
        app.expect("Computer flipped cells 1–2", "You have no move left.")
        app.activate("Why?")
        app.expect("Player 1 wins", "Game tree")


def test_split_is_typed_and_two_people_play():
    with launch("--heaps", "1000", "--code", "grundy", "--mode", "play") as app:
        app.expect("Your turn")
        app.press("Return")
        app.expect_focus("Split off how many?")
        app.press("5", "0", "0", "Return")
        app.expect("The two parts must differ in size.")
        app.press("3")
        app.expect_focus("Split off how many?")
        app.press("Return")
        app.expect("You split 1,000 into 3 and 997")

        app.activate("Perfect Computer")
        app.wait("the menu", app.menu_items)
        app.press("Down", "Down", "Return")
        app.expect("Player 1 split 1,000 into 3 and 997")
        app.expect_focus("Board")
        app.press("alt+2")
        app.enter_position("Flip string", "+++++")
        app.press("ctrl+3")
        app.expect("Player 1 to move")
        app.click("Board")
        app.expect("Player 1 flipped cells 2–3", "Player 2 to move")
        app.press("Return")
        app.expect("Player 2 wins", "Player 1 has no move left.")


if __name__ == "__main__":
    harness.main()
