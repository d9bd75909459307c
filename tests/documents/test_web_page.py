"""Usage: test_web_page.py STONEFLIP-CLI

Uses exported pages in a browser, on a laptop and on a phone.
"""

import functools
import sys

from browser import LAPTOP, PHONE, SCRATCH, Page, start
from harness import TOP, assert_equal, main, output

MARKUP = "</script></title><img src=x onerror=alert(1)> <!-- &amp; \"' $& ${x}"
LESSON = f"""[Stoneflip Lesson]
Version=2
Title={MARKUP}

[Slide]
Kind=text
Title={MARKUP}
Note=**Bold** `{MARKUP}` <script>alert(2)</script> ![a](a.png) [b](javascript:b())\
\\n\\n---\\n\\nMore
PrivateNote=Only mine

[Slide]
Title=Ask
Game=stones
Position=1 2 3 7
Ask=winner

[Slide]
Title=Step
Game=stones
Position=1 2 3 7
Solver=memo
Mode=step
Step=3
Stops=16

[Slide]
Title=Play
Game=heaps
Position=1 2 4
Mode=play
"""


def export(name, *arguments):
    start()
    output(sys.argv[1], "export", *arguments, "--output", SCRATCH / name)
    return SCRATCH / name


@functools.cache
def lesson():
    (SCRATCH / "a.stoneflip").write_text(LESSON)
    return export("a.html", SCRATCH / "a.stoneflip")


def test_markup_stays_text():
    with Page(lesson(), PHONE) as page:
        assert_equal(page.driver.title, MARKUP)
        assert_equal(page.labels("h1"), [MARKUP])
        assert_equal(page.text("option"), "1. " + MARKUP)
        assert_equal(page.labels("strong, code"), ["Bold", MARKUP])
        assert "<script>alert(2)</script> a b" in page.text(".words")
        assert_equal(page.run("return document.querySelectorAll('img, a, main script').length"), 0)
    assert "Only mine" not in lesson().read_text()


def test_keyboard_pages_and_goes_back():
    with Page(lesson(), LAPTOP) as page:
        places = []
        for key in ["ArrowRight", " ", "PageDown", "ArrowRight", "ArrowLeft", "PageUp", "End",
                    "ArrowRight", "Home"]:
            page.press(key)
            places.append(page.place())
        assert_equal(places, ["#1.2", "#2", "#2.2", "#3", "#2.2", "#2", "#4", "#4", "#1"])


def test_finger_pages_by_button_and_swipe():
    with Page(lesson(), PHONE) as page:
        page.tap("#on")
        assert_equal(page.text(".words").strip(), "More")
        page.swipe(-150)
        assert_equal(page.place(), "#2")
        page.swipe(150)
        page.swipe(20)
        assert_equal(page.place(), "#1.2")


def test_question_is_answered_and_explained():
    for device in LAPTOP, PHONE:
        with Page(lesson(), device, "#2") as page:
            assert "wins by" not in page.text("main")
            page.tap("[data-go]", "Player 1")
            assert_equal(page.text(".headline"), "Not quite. Player 2 wins by 1")
            assert "Not quite" in page.text("#spoken")
            page.tap("#back")
            page.tab_to("Player 2")
            page.press("Enter")
            assert_equal(page.text(".headline"), "Right. Player 2 wins by 1")
            page.press("ArrowRight")
            assert_equal(page.place(), "#3")


def test_replay_has_every_step_between_its_stops():
    for device in LAPTOP, PHONE:
        with Page(lesson(), device, "#3") as page:
            def step():
                return page.text("#step").removeprefix("Memoization, step ")

            assert_equal(step(), "3 of 29")
            page.tap("#step-back")
            assert_equal(step(), "2 of 29")
            page.press(*["ArrowRight"] * 3, shift=True)
            assert_equal(step(), "5 of 29")
            page.tap("#on")
            assert_equal((step(), page.text(".headline")),
                         ("16 of 29", "lead(3) is already in the table"))
            page.tap("#slider")
            assert_equal(step(), "15 of 29")
            page.run("document.querySelector('#slider').focus()")
            page.press("End")
            assert "Player 2 wins by 1" in page.text(".words")
            page.tap("#on")
            assert_equal(page.place(), "#4")


def test_match_is_won_by_finger_and_lost_by_keyboard():
    with Page(lesson(), PHONE, "#4") as page:
        page.tap("rect", "take 1 from the heap of 4")
        assert "Computer took" in page.text(".headline")
        while page.labels(".moves button") != ["Play Again"]:
            heaps = page.run("return document.querySelector('figure svg').ariaLabel")
            heaps = [int(size) for size in heaps.split("\n")[1].split(",")]
            total = functools.reduce(int.__xor__, heaps)
            size = next(size for size in heaps if size ^ total < size)
            page.tap("rect", f"take {size - (size ^ total)} from the heap of {size}"
                     if size ^ total else f"take the whole heap of {size}")
        assert "Player 1 wins" in page.text(".headline")
        page.tap(".moves button")
        assert_equal(len(page.labels(".moves button")), 7)

    with Page(lesson(), LAPTOP, "#4") as page:
        page.tab_to("take the whole heap of 4")
        page.press("Enter")
        page.tab_to("take the whole heap of 1")
        page.press(" ")
        assert "Player 2 wins" in page.text(".headline")
        page.press("ArrowLeft", "ArrowLeft")
        assert_equal((page.place(), len(page.labels(".moves button"))), ("#4", 7))


def test_place_is_remembered_and_a_link_goes_before_it():
    with Page(lesson(), LAPTOP, "#3") as page:
        page.press("ArrowRight")
    for link, place in ("", "#3.2"), ("#2", "#2"), ("#99.99", "#4"), ("#<b>", "#1"):
        with Page(lesson(), LAPTOP, link) as page:
            assert_equal(page.place(), place)


def test_dark_style_reaches_the_picture():
    colours = []
    for dark in False, True:
        with Page(lesson(), LAPTOP, dark=dark) as page:
            colours.append(page.run(
                "return [getComputedStyle(document.body).backgroundColor,"
                "getComputedStyle(document.querySelector('.stage text')).fill]"))
    assert_equal(colours, [["rgb(255, 255, 255)", "rgb(36, 31, 49)"],
                           ["rgb(30, 30, 30)", "rgb(246, 245, 244)"]])


def test_screen_reader_gets_each_thing_once():
    for device in LAPTOP, PHONE:
        with Page(lesson(), device, "#2") as page:
            assert_equal(
                [node for node in page.spoken() if node[0] in ("heading", "image", "button")],
                [("heading", "Ask"), ("image", "Board 1, 2, 3, 7"), ("button", "Player 1"),
                 ("button", "Player 2"), ("button", "Tie"), ("button", "Go Back"),
                 ("button", "Go On")])


def test_replay_alone():
    replay = export("replay.html", "flip", "+++++", "--view", "replay", "--solver", "memo")
    with Page(replay, LAPTOP) as page:
        assert_equal(page.labels("#contents"), [])
        page.press("ArrowRight")
        assert "step 2 of" in page.text("#step")
        page.press("End")
        assert_equal(page.text(".headline"), "wins(+++++) returns false")


def test_course_can_be_read_on_a_phone():
    """No click is wider than the screen, or has a figure with text under 9 pixels."""
    for source in sorted((TOP / "data/lessons").glob("*.stoneflip"))[::3]:
        with Page(export("course.html", source), PHONE) as page:
            faults = page.run("""
                const faults = [], on = document.querySelector('#on');
                for (let last; last !== location.hash; on.click()) {
                    last = location.hash;
                    if (document.documentElement.scrollWidth > 360) faults.push(last);
                    for (const text of document.querySelectorAll('figure text'))
                        if (text.getAttribute('font-size') * text.getScreenCTM().a < 9)
                            faults.push(`${last} ${text.textContent}`);
                }
                return [faults, on.ariaDisabled];""")
            assert_equal((source.name, faults), (source.name, [[], "true"]))


main()
