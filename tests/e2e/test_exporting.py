"""Exports by the real file chooser: the names of files, and what is said about them."""

import pyatspi

import harness
from driver import SCRATCH, containing, has_state, launch

# GTK 4.22 names no item of a menu, so it is found by its place.
WORKSHEETS_ITEM = 9


def answer_chooser(app, suggested, path=None):
    """Waits for a file chooser that suggests this name, and accepts that or `path`."""
    def find_field():
        for node in app.nodes():
            if node.role == pyatspi.ROLE_TEXT and has_state(node.element, pyatspi.STATE_FOCUSED):
                text = node.element.queryText()
                if text.getText(0, text.characterCount) == suggested:
                    return node.element
        return None

    field = app.wait(f"a file chooser with {suggested!r}", find_field)
    if path:
        field.queryEditableText().setTextContents(str(path))
    app.control(containing("Save"))
    app.press("Return")


def test_a_name_is_completed_without_replacing_a_file_unasked():
    old = SCRATCH / "old.svg"
    old.write_text("mine")
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.press("ctrl+e")
        app.expect_window("Export Figure")
        app.activate(containing("Save…"))
        answer_chooser(app, "tree.svg", SCRATCH / "fig.jpg")
        answer_chooser(app, "fig.svg", SCRATCH / "old")
        answer_chooser(app, "old.svg")
        app.control(containing("Replace"))
        assert old.read_text() == "mine"
        app.activate(containing("Replace"))
        app.wait("the figure", lambda: "<svg" in old.read_text())
    assert not any(SCRATCH.glob("fig*")) and not (SCRATCH / "old").exists()


def test_sheets_are_saved_with_their_key():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        app.press("F10")
        item = app.wait("the main menu", lambda: app.menu_items()[WORKSHEETS_ITEM])
        item.element.queryAction().doAction(0)
        app.expect_window("Worksheets")
        app.press("alt+s")
        answer_chooser(app, "worksheets.pdf", SCRATCH / "monday")
        app.wait("both to be saved", lambda: (
            "Saved “monday.pdf” and its answer key “monday-key.pdf”" in app.names()))
        app.expect_window("Worksheets")
        app.press("alt+k")
        answer_chooser(app, "answer-key.pdf", SCRATCH / "key.pdf")
        app.wait("the key to be saved", lambda: "Saved “key.pdf”" in app.names())
    first, second = (harness.output("pdftotext", SCRATCH / name, "-")
                     for name in ("monday-key.pdf", "key.pdf"))
    assert first == second and "Answers to worksheet 25" in first


if __name__ == "__main__":
    harness.main()
