"""Usage: test_data.py VERSION DESKTOP-ENTRY METAINFO MIME-PACKAGE"""

import configparser
import os
import shutil
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from harness import TOP, assert_equal, main, output

VERSION, DESKTOP_ENTRY, METAINFO, MIME_PACKAGE = sys.argv[1:]
LESSON_TYPE = "application/x-stoneflip-lesson"

entry = configparser.ConfigParser(interpolation=None)
entry.read(DESKTOP_ENTRY, encoding="utf-8")
metainfo = ElementTree.parse(METAINFO)


def content_type(name, text):
    """The type that GIO gives a file, on a system that knows our MIME package."""
    with tempfile.TemporaryDirectory() as folder:
        packages = Path(folder, "mime", "packages")
        packages.mkdir(parents=True)
        shutil.copy(MIME_PACKAGE, packages)
        env = {**os.environ, "XDG_DATA_HOME": folder}
        output("update-mime-database", packages.parent, env=env)
        file = Path(folder, name)
        file.write_text(text)
        return output("gio", "info", "-a", "standard::content-type", file, env=env).split()[-1]


def test_lesson_is_known_by_its_name():
    assert_equal(content_type("monday.stoneflip", "damaged\n"), LESSON_TYPE)


def test_lesson_is_known_by_its_first_group():
    assert_equal(content_type("monday", "[Stoneflip Lesson]\n"), LESSON_TYPE)
    assert_equal(content_type("monday", "# Week 1\n\n[Stoneflip Lesson]\n"), LESSON_TYPE)
    assert_equal(content_type("monday", "Start with\n[Stoneflip Lesson]\n"), "text/plain")


def test_entry_opens_lessons():
    assert_equal(entry["Desktop Entry"]["MimeType"], LESSON_TYPE + ";")
    assert_equal(metainfo.findtext("provides/mediatype"), LESSON_TYPE)
    assert_equal(metainfo.findtext("launchable"), Path(DESKTOP_ENTRY).name)


def test_entry_has_an_action_for_each_game():
    games = {path.name for path in (TOP / "src/games").iterdir() if path.is_dir()}
    assert_equal(set(entry["Desktop Entry"]["Actions"].rstrip(";").split(";")), games)
    for game in games:
        assert_equal(entry[f"Desktop Action {game}"]["Exec"], f"stoneflip --game {game}")


def test_icons_draw():
    name = entry["Desktop Entry"]["Icon"]
    for icon in f"scalable/apps/{name}.svg", f"symbolic/apps/{name}-symbolic.svg":
        assert "<path" in output("rsvg-convert", "--format=svg", TOP / "data/icons/hicolor" / icon)


def test_man_pages_format_without_warnings():
    for program in "stoneflip", "stoneflip-cli":
        assert "SYNOPSIS" in output(
            "groff", "-man", "-ww", "-Tutf8", "-P-cbu", TOP / f"data/man/{program}.1"
        )


def test_versions_agree():
    assert_equal(metainfo.find("releases/release").get("version"), VERSION)
    assert_equal((TOP / "build-aux/debian/changelog").read_text().split()[1], f"({VERSION})")


main()
