"""The ways in which a teacher's work could be lost, and is not."""

import os
from pathlib import Path

import harness
from driver import SCRATCH, clipboard, containing, launch

CONFLICT = "Keep Both Versions?"


def slide(title):
    return f"\n# About {title}\n[Slide]\nTitle={title}\nGame=stones\nPosition=1, 2, 3, 7\n"


def write_lesson(name):
    path = SCRATCH / name / "week.stoneflip"
    path.parent.mkdir()
    path.write_text("[Stoneflip Lesson]\nVersion=1\n" + slide("One"))
    return path


def append_slide(path, title):
    with path.open("a") as file:
        file.write(slide(title))


def add_slide(app, title):
    app.press("ctrl+d")
    app.expect_focus("Slide title")
    app.type(title)
    app.expect_text("Slide title", title)


def test_changes_on_disk_are_reloaded_or_both_kept():
    path = write_lesson("both")
    copy = path.with_name("week (copy).stoneflip")
    with launch(path) as app:
        app.expect("1 of 1")
        append_slide(path, "Two")
        app.expect("1 of 2", "The lesson was reloaded from its file")

        add_slide(app, "Mine")
        append_slide(path, "Theirs")
        app.expect(CONFLICT)
        app.activate(containing("Cancel"))
        app.control("Slide title")
        app.press("ctrl+s")
        app.expect(CONFLICT)
        app.activate(containing("Keep Both"))
        app.expect_window("Save Lesson")
        app.activate(containing("Save"))
        app.wait("the copy", lambda: copy.exists() and "•" not in app.active_window().name)

    assert "Theirs" in path.read_text() and "Mine" not in path.read_text()
    assert "Mine" in copy.read_text() and slide("Two") in copy.read_text()


def test_closing_asks_once_the_file_is_deleted():
    path = write_lesson("deleted")
    with launch(path) as app:
        app.expect("1 of 1")
        path.unlink()
        app.expect(containing("was moved or deleted"))
        app.press("ctrl+w")
        app.expect("Save Changes?")
        app.press("Return")
        app.wait("the program to end", app.has_ended)
    assert slide("One") in path.read_text()


def test_a_change_to_the_window_is_saved_with_its_slide():
    path = write_lesson("position")
    with launch(path) as app:
        app.expect("1 of 1")
        app.enter_position("Stone values", "9")
        app.expect("Player 1 wins by 9")
        app.press("ctrl+z")
        app.expect("Player 2 wins by 1")
        app.press("ctrl+shift+z")
        app.expect("Player 1 wins by 9")
        app.press("ctrl+w")
        app.expect("Save Changes?")
        app.press("Return")
        app.wait("the program to end", app.has_ended)
    assert "Version=1\n" in path.read_text() and "Position=9\n" in path.read_text()


def test_quitting_finishes_the_saves():
    path = write_lesson("queued")
    with launch(path) as app:
        app.expect("1 of 1")
        app.press("--delay", "0", *["ctrl+d", "ctrl+s"] * 5, "ctrl+q")
        app.wait("the program to end", app.has_ended)
    assert path.read_text().count("[Slide]") == 6


def test_opening_a_file_recovers_its_unsaved_changes():
    path = write_lesson("crash")
    copies = Path(os.environ["XDG_STATE_HOME"], "stoneflip", "unsaved")
    with launch(path) as app:
        app.expect("1 of 1")
        add_slide(app, "Unsaved")
        app.wait("a recovery copy",
                 lambda: any("Unsaved" in copy.read_text() for copy in copies.glob("*.stoneflip")))
        app.kill()
        app.status = 0

    with launch(path) as app:
        app.expect("An unsaved lesson was recovered", "1 of 2")
        app.press("ctrl+s")
        app.wait("the save", lambda: "Unsaved" in path.read_text())


def test_a_paste_past_the_limit_keeps_what_was_typed():
    path = write_lesson("note")
    with launch(path) as app, clipboard("x" * 200_000):
        app.expect("1 of 1")
        add_slide(app, "Two")
        app.press("Tab")
        app.type("typed words")
        app.press("ctrl+a", "ctrl+v")
        app.expect(containing("limit of 2,000 characters"))
        app.press("ctrl+s")
        app.wait("the save", lambda: "Note=typed words\n" in path.read_text())


if __name__ == "__main__":
    harness.main()
