"""What a screen reader is told, and where the keyboard gets to."""

import re

import pyatspi

import harness
from driver import BUTTONS, containing, has_state, launch, walk
from harness import assert_equal

CONTROLS = (
    *BUTTONS, pyatspi.ROLE_CHECK_BOX, pyatspi.ROLE_RADIO_BUTTON, pyatspi.ROLE_COMBO_BOX,
    pyatspi.ROLE_TEXT, pyatspi.ROLE_ENTRY, pyatspi.ROLE_SPIN_BUTTON, pyatspi.ROLE_SLIDER,
)
VIEWS = ("Board", "DP table", "Game tree", "Call tree")

# GTK 4.8 gives a control without a name that of its class.
NO_NAME = re.compile(r"((Gtk|Adw|Sf)[A-Z]\w+)?")

# The key of each mode, and words that show it is ready.
MODES = {"ctrl+1": " calls, ", "ctrl+2": "1 of ", "ctrl+3": "Your turn"}
GAMES = {
    "Stone values": ("--stones", "1 2 3 7"),
    "Flip string": ("--flip", "+++++-+"),
    "Heap sizes": ("--heaps", "1 2 3"),
}


def list_controls(app):
    return [node for node in app.nodes() if (node.role in CONTROLS or node.name in VIEWS)
            and has_state(node.element, pyatspi.STATE_FOCUSABLE)]


def check_names(app):
    def list_nameless():
        return [(node.element.getRoleName(), [near.name for near in walk(node.element.parent)])
                for node in list_controls(app) if NO_NAME.fullmatch(node.name)]

    assert_equal(app.read(list_nameless), [])


def tour_by_tab(app):
    """Yields each control that has the focus, and presses Tab, until it has gone round."""
    stops = []
    visited = []

    # Reading the whole window for each key would be slow, and the next stop is the likeliest.
    def find_new_focus():
        if visited and has_state(visited[-1], pyatspi.STATE_FOCUSED):
            return None
        start = stops.index(visited[-1]) + 1 if visited and visited[-1] in stops else 0
        for stop in stops[start:] + stops[:start]:
            if [stop] != visited[-1:] and has_state(stop, pyatspi.STATE_FOCUSED):
                return [stop]
        stops[:] = [node.element for node in app.nodes()
                    if has_state(node.element, pyatspi.STATE_FOCUSABLE)]
        return None

    while True:
        [focus] = app.wait(f"Tab to leave stop {len(visited)}", find_new_focus)
        if focus in visited:
            assert focus == visited[0], f"Tab is caught at {focus.name}"
            return
        visited.append(focus)
        yield focus
        app.press("Tab")


def check_tab(app, hidden):
    def list_usable():
        return {node for node in list_controls(app)
                if has_state(node.element, pyatspi.STATE_SENSITIVE)}

    before = app.read(list_usable)
    visited = list(tour_by_tab(app))
    missed = {node.name for node in before & app.read(list_usable) if node.element not in visited}
    assert_equal(missed - {"Minimize", "Maximize", "Close", *hidden}, set())


def tab_to(app, name):
    assert app.control(name) in tour_by_tab(app), f"Tab does not reach {name}"


def test_every_mode_has_names_and_a_way_round_by_tab():
    for editor, position in GAMES.items():
        with launch(*position, "--solver", "memo") as app:
            app.expect(containing("Player 2 wins"))
            app.expect_focus(editor)
            app.press("F9")
            app.control("Add Slide")
            for key, ready in MODES.items():
                app.press(key)
                app.expect(containing(ready))
                app.press("ctrl+b")
                app.expect_focus("Board")
                check_names(app)
                # GTK 4.8 also lists the editors of the other games, which are hidden.
                check_tab(app, GAMES.keys() - {editor})


def test_check_has_names_and_a_way_round_by_tab():
    with launch("--stones", "1 2 3 7", "--mode", "check") as app:
        for subject, editor in ("Table", "Your table"), ("Program", "Your program"):
            app.activate(subject)
            app.expect_focus(editor)
            check_names(app)
            check_tab(app, set())


def test_views_describe_what_has_the_focus():
    with launch("--stones", "1 2 3 7", "--solver", "memo") as app:
        app.expect("Player 2 wins by 1")
        app.press("ctrl+b", "End")
        app.expect_focus("Board")
        app.expect_description("Board", "Cell 3 holds 7. It goes to Player 2.")
        tab_to(app, "DP table")
        app.press("Up")
        app.expect_description("DP table", "Row 2, column dp[i]: +10.")
        tab_to(app, "Game tree")
        app.press("Home", "Down")
        app.expect_description("Game tree", "Move: take")

        app.press("ctrl+2")
        app.expect("step 1 of 29")
        app.press("alt+End", "ctrl+b")
        app.expect_focus("Board")
        app.expect_description("Call tree", "The call lead(0) returns −1.")
        tab_to(app, "Call tree")
        app.press("Down")
        app.expect_description("Call tree", "The call lead(1) is under way.")


def check_popover(app, button, inside):
    app.activate(button)
    app.control(inside)
    check_names(app)
    app.press("Escape")
    app.expect_gone(inside)


def open_menu(app, button):
    """Returns the items' names. GTK 4.22 names no item of any menu, which leaves none."""
    app.activate(button)
    items = [item.name for item in app.wait(f"the menu of {button}", app.menu_items)]
    assert not any(items) or not any(map(NO_NAME.fullmatch, items)), items
    return list(filter(None, items))


def close_menu(app):
    app.press("Escape")
    app.wait("the menu to close", lambda: not app.menu_items())


def check_dialog(app, title):
    app.expect_window(title)
    check_names(app)
    app.press("Escape")
    app.expect_window("Stoneflip")


def test_menus_and_popovers_have_names():
    with launch("--stones", "1 2 3 7", "--mode", "step") as app:
        app.expect("step 1 of 44")
        for button in "Main Menu", "Lessons", "Code menu", "1×":
            open_menu(app, button)
            close_menu(app)
        app.activate("Board menu")
        app.wait("the menu", app.menu_items)[0].element.queryAction().doAction(0)
        app.control("Seed")
        check_names(app)
        app.press("Escape")
        app.expect_gone("Seed")
        check_popover(app, "Rules", containing("Coins in a Line"))
        app.press("ctrl+g")
        app.expect_focus("Go to Index")
        check_names(app)
        app.press("Escape")
        app.expect_focus("Board")

        app.press("alt+2", "ctrl+3")
        app.expect("Your turn")
        check_popover(app, "Rules", "Ring")
        app.press("alt+3")
        check_popover(app, "Rules", "Octal code")
        open_menu(app, "Perfect Computer")
        close_menu(app)


def test_dialogs_have_names():
    with launch("--stones", "1 2 3 7") as app:
        app.expect("Player 2 wins by 1")
        for key, title in (("ctrl+k", "Compare Solvers"), ("ctrl+e", "Export Figure"),
                           ("F1", "Help")):
            app.press(key)
            check_dialog(app, title)

        if open_menu(app, "Main Menu"):
            app.activate("Make Worksheets…")
            check_dialog(app, "Worksheets")
        else:
            close_menu(app)

        # The controls of these two are the toolkit's own, so they only have to open cleanly.
        app.press("ctrl+question")
        app.wait("the shortcuts", lambda: app.root.childCount == 2)
        app.ask("about")
        app.wait("the About window", lambda: app.root.childCount == 3)


if __name__ == "__main__":
    harness.main()
