"""Takes the manual's pictures. build-aux/screenshots runs this."""

import sys
import time
from contextlib import contextmanager
from pathlib import Path

from driver import SCRATCH, containing, launch, set_gtk_settings, run

TOP = Path(sys.argv[1])
SETTLING_SECONDS = 1
# The window fills the screen. Without a compositor, GTK draws this border in place of a shadow.
BORDER = "5x5"
WRONG_PROGRAM = """\
class Solution:
    def stoneGameIII(self, row):
        @cache
        def lead(i):
            if i == len(row):
                return 0
            best = -inf
            for k in range(1, 3):
                if i + k <= len(row):
                    s = sum(row[i:i + k])
                    best = max(best, s - lead(i + k))
            return best

        if lead(0) == 0:
            return "Tie"
        return "Alice" if lead(0) > 0 else "Bob"
"""


def grab_screen():
    time.sleep(SETTLING_SECONDS)
    return run("import", "-silent", "-window", "root", "ppm:-", text=False, check=True).stdout


@contextmanager
def picture(name, *arguments, **environment):
    """Takes the picture at the end of the block, once the screen holds still."""
    with launch(*arguments, **environment) as app:
        yield app

        screen = app.wait("the screen to hold still",
                          lambda: (first := grab_screen()) == grab_screen() and first)
        run("convert", "ppm:-", "-shave", BORDER, "+repage", "+dither", "-colors", "255", "-strip",
            f"png8:{TOP}/docs/images/{name}.png", input=screen, text=False, check=True)


set_gtk_settings(cursor_blink=0, enable_animations=0, font_name="Cantarell 11",
                 decoration_layout=":close", xft_antialias=1, xft_hinting=1,
                 xft_hintstyle="hintslight", xft_rgba="none")

with picture("stones", "--stones", "4, -2, 6, 1, -8, 3, 9, 2") as app:
    app.expect("Player 1 wins by 9")

with picture("flip-dark", "--flip", "++++++-++++", ADW_DEBUG_COLOR_SCHEME="prefer-dark") as app:
    app.expect("Player 1 wins")

with picture("heaps", "--heaps", "3, 5, 7") as app:
    app.expect("Player 1 wins", containing("xor marks"))

(SCRATCH / "solution.py").write_text(WRONG_PROGRAM)
with picture("check", SCRATCH / "solution.py") as app:
    app.activate("Check the Program")
    app.expect(containing("Likely cause"))

with picture("step", "--stones", "1, 2, 3, 7", "--solver", "memo", "--mode", "step") as app:
    app.expect("step 1 of 29")
    app.press(*["alt+Right"] * 15)
    app.expect("step 16 of 29", containing("1 look-up"))

with picture("play", "--stones", "4, -2, 6, 1, -8, 3, 9, 2, 5, 7, -3, 6", "--mode", "play") as app:
    app.expect("Your turn")
    app.press("1")
    app.expect(containing("Computer took"), "Your turn")
    app.activate("Hints")
    app.expect(containing("A mistake"))

with picture("present", TOP / "data/lessons/greedy.stoneflip") as app:
    app.expect("1 of 7")
    app.press("F5", "ctrl+Page_Down", "ctrl+Page_Down")
    app.expect("3 of 7", "Stop Presenting")
