"""The ways to start the window, and what it remembers."""

import os
import sys
from pathlib import Path

import pyatspi
from gi.repository import Gio, GLib

import harness
from driver import (APP_ID, PROGRAM, SCRATCH, App, clipboard, containing, launch, run,
                    strict_environment, xdotool)
from harness import assert_equal


def install(meson, build_dir, prefix):
    """Returns the prefix inside a scratch DESTDIR."""
    destdir = SCRATCH / "destdir"
    installed = destdir / Path(prefix).relative_to("/")
    # "ninja uninstall" needs the log of the real installation.
    log = Path(build_dir, "meson-logs", "install-log.txt")
    real_log = log.read_bytes() if log.exists() else b""

    try:
        run(meson, "install", "-C", build_dir, "--no-rebuild", "--destdir", destdir, check=True)
    finally:
        log.write_bytes(real_log)
    run("glib-compile-schemas", *installed.glob("*/glib-2.0/schemas"), check=True)
    return installed


def launch_desktop_entry(prefix):
    context = Gio.AppLaunchContext()
    others = os.environ.get("XDG_DATA_DIRS", "/usr/local/share:/usr/share")
    pids = []

    # GLib looks for the entry's program on this process's own PATH.
    os.environ["PATH"] = f"{prefix}/bin:{os.environ['PATH']}"
    for name, value in {**strict_environment(), "PATH": os.environ["PATH"],
                        "XDG_DATA_DIRS": f"{prefix}/share:{others}"}.items():
        context.setenv(name, value)
    context.unsetenv("GSETTINGS_SCHEMA_DIR")

    entry = Gio.DesktopAppInfo.new_from_filename(f"{prefix}/share/applications/{APP_ID}.desktop")
    entry.launch_uris_as_manager([], context,
                                 GLib.SpawnFlags.SEARCH_PATH | GLib.SpawnFlags.DO_NOT_REAP_CHILD,
                                 None, None, lambda entry, pid, data: pids.append(pid), None)
    return App(*pids)


def test_installed_desktop_entry_solves_each_game():
    prefix = install(*sys.argv[1:])
    with launch_desktop_entry(prefix) as app:
        assert Path(f"/proc/{app.pid}/exe").samefile(prefix / "bin/stoneflip")
        app.enter_position("Stone values", "1, 2, 3, 7")
        app.expect("Player 2 wins by 1")
        app.enter_position("Stone values", "1 2 3 6")
        app.expect("Tie")

        app.activate("Flip")
        app.control("Flip", pyatspi.STATE_PRESSED)
        app.enter_position("Flip string", "+++++")
        app.expect("Player 2 wins", containing("No first move wins"))
        app.enter_position("Flip string", "++++")
        app.expect("Player 1 wins")

        app.press("alt+3")
        app.enter_position("Heap sizes", "3 5 6")
        app.expect("Player 2 wins", containing("The heaps are balanced"))


def test_flags_choose_rules_solver_and_mode():
    with launch("--stones", "4 9 1 2", "--take", "1", "--from", "ends", "--solver", "memo") as app:
        app.expect("Player 1 wins by 6", "Memoization", containing("from either end"))
    with launch("--flip", "--++", "--misere", "--mode", "play") as app:
        app.expect("Your turn", containing("Whoever cannot move wins."))


def test_problem_is_chosen_by_flag_and_by_number():
    with launch("--problem", "leetcode-486", "--stones", "1 5 2") as app:
        app.expect("Player 2 wins by 2", containing("the answer is “false”"))
        with clipboard("Input: piles = [2,7,9,4,4]\nOutput: 10"):
            app.press("ctrl+l", "ctrl+a", "ctrl+v")
            app.expect(containing("The rules were not changed"), containing("from either end"))
        app.press("ctrl+f")
        app.expect(containing("Custom Rules"))
        app.type("1140")
        app.expect_gone("Stone Game VII")
        app.press("Return")
        app.expect("Player 2 wins by 6", containing("the answer is “10”"))
        app.expect_gone(containing("The rules were not changed"))


def test_wrong_usage_exits_with_2():
    for arguments, cause in (
        (["--sideways"], "--sideways"),
        (["--mode", "dream"], "dream"),
        (["--stones", "1", "--solver", "grundy"], "grundy"),
        (["--stones", "1", "--flip", "++"], "one position"),
        (["--flip", "++", "--take", "2"], "take"),
        (["--heaps", "3", "--code", "0.18"], "8"),
        (["--problem", "leetcode-1140", "--flip", "++"], "leetcode-1140"),
    ):
        result = run(PROGRAM, *arguments, env={**os.environ, **strict_environment()})
        assert (result.returncode, result.stdout) == (2, "") and cause in result.stderr, result


def test_second_launch_opens_another_window():
    with launch("--stones", "1 2 3 7") as app:
        second = launch("--flip", "++++")
        app.wait("the second program to hand over", second.has_ended)
        assert_equal(second.status, 0)
        app.wait("both answers", lambda: {"Player 2 wins by 1", "Player 1 wins"} <= {*app.names()})
        assert_equal(app.root.childCount, 2)


def get_size():
    return xdotool("getactivewindow", "getwindowgeometry").split()[-1]


def test_positions_and_size_come_back():
    with launch("--stones", "1, 2, 3, 7", GSETTINGS_BACKEND="keyfile") as app:
        app.expect("Player 2 wins by 1")
        xdotool("getactivewindow", "windowsize", 1110, 660)
        app.wait("the new size", lambda: get_size() == "1110x660")
        window = app.read(app.active_window).queryComponent()
        app.wait("the new layout", lambda: window.getExtents(pyatspi.WINDOW_COORDS).width <= 1110)
        app.press("alt+2")
        app.enter_position("Flip string", "+++++")
        app.expect("Player 2 wins", containing("No first move wins"))

    with launch(GSETTINGS_BACKEND="keyfile") as app:
        app.expect_text("Flip string", "+++++")
        app.expect("Player 2 wins", containing("No first move wins"))
        app.wait("the old size", lambda: get_size() == "1110x660")
        app.press("alt+1")
        app.expect_text("Stone values", "1, 2, 3, 7")
        app.expect("Player 2 wins by 1")


if __name__ == "__main__":
    harness.main()
