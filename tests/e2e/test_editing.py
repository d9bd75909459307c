"""The ways to enter a position, good and bad."""

import random

import harness
from driver import SCRATCH, clipboard, containing, launch


def describe_winner(stones):
    lead = [0] * (len(stones) + 1)
    for i in reversed(range(len(stones))):
        ends = range(i + 1, min(i + 3, len(stones)) + 1)
        lead[i] = max(sum(stones[i:end]) - lead[end] for end in ends)
    return f"Player {1 if lead[0] > 0 else 2} wins by {abs(lead[0])}" if lead[0] else "Tie"


def test_invalid_text_is_explained_and_undone():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.expect_focus("Stone values")
        app.press("End")
        app.type("x")
        app.expect(containing("“7x” is not a"), containing("Out of date"))
        app.expect_description("Stone values", "“7x” is not a")
        app.press("ctrl+z")
        app.expect_text("Stone values", "1 2 3 7")
        app.expect_gone(containing("Out of date"))
        app.expect("Player 2 wins by 1")


def test_board_is_edited():
    with launch("--stones", "1, 2, 3, 7") as app:
        app.expect("Player 2 wins by 1")
        app.press("ctrl+b", "End", "Return")
        app.expect_focus("Value")
        app.type("-9")
        app.press("Return")
        app.expect_text("Stone values", "1, 2, 3, -9")
        app.expect(describe_winner([1, 2, 3, -9]))
        app.expect_focus("Board")
        app.press("Home", "Delete", "Right", "Insert")
        app.expect_text("Stone values", "2, 1, 3, -9")
        app.expect(describe_winner([2, 1, 3, -9]))
        app.press("ctrl+z")
        app.expect_text("Stone values", "2, 3, -9")

        app.press("alt+2")
        app.enter_position("Flip string", "+++++")
        app.expect("Player 2 wins", containing("g(5) = "))
        app.press("ctrl+b", "Home", "space")
        app.expect_text("Flip string", "-++++")
        app.expect("Player 1 wins")
        app.press("End", "Delete")
        app.expect_text("Flip string", "-+++")
        app.click("Board")
        app.expect_text("Flip string", "-+-+")

        app.press("alt+3")
        app.enter_position("Heap sizes", "3, 5, 7")
        app.expect(containing("heap of 3"))
        app.press("ctrl+b", "End", "minus")
        app.expect_text("Heap sizes", "3, 5, 6")
        app.expect("Player 2 wins")
        app.press("Down", "Return")
        app.expect_text("Heap sizes", "3, 5, 6, 1")
        app.press("Home", "Delete", "plus")
        app.expect_text("Heap sizes", "6, 6, 1")
        app.press("4")
        app.expect_focus("Size of the heap")
        app.press("0", "Return")
        app.expect_text("Heap sizes", "40, 6, 1")
        app.expect_focus("Board")
        app.press("ctrl+g")
        app.expect_focus("Go to Index")
        app.press("1", "Return")
        app.expect_description("Board", "The 2nd heap has 6 counters.")


def test_judge_input_is_pasted_whole_and_bad_input_is_refused():
    stones = random.Random(1).choices(range(-1000, 1001), k=50_000)
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.expect_focus("Stone values")
        with clipboard(f"{len(stones)}\n{' '.join(map(str, stones))}\n"):
            app.press("ctrl+a", "ctrl+v")
            app.expect(describe_winner(stones))
        app.press("ctrl+b", "End")
        app.expect_description("Board", f"Cell 49999 holds {stones[-1]}.".replace("-", "−"))

        with clipboard("4 5\n6 seven\n"):
            app.press("ctrl+v")
            app.expect(containing("“seven”"), containing("The position stays as it was."))
        app.expect(describe_winner(stones))


def test_position_file_is_opened():
    first, second = SCRATCH / "first.txt", SCRATCH / "second.json"
    first.write_text("1\n2\n3\n7\n")
    second.write_text("[5, -2, 8, 1, 30]")
    with launch(first) as app:
        app.expect("Player 2 wins by 1")
        app.press("ctrl+o")
        app.choose_file("Open", second)
        app.expect(describe_winner([5, -2, 8, 1, 30]))


if __name__ == "__main__":
    harness.main()
