"""Usage: test_translations.py XGETTEXT-OPTION…

Keeps every translation complete for the sources as they are now.
"""

import gettext
import io
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from harness import TOP, assert_equal, main, output

CATALOGUES = sorted((TOP / "po").glob("*.po"))

# Marks that the program acts on, and that msgfmt does not check.
MARKS = {
    "the gaps between the entries of a legend": r"(?<=\S) {4}(?=\S)",
    "the flags": r"--[a-z]+(?:-[a-z]+)*",
}


def messages_of(catalogue):
    """Pairs of an English string and its translation, without plurals."""
    compiled = subprocess.check_output(["msgfmt", "--output-file=-", catalogue])
    pairs = gettext.GNUTranslations(io.BytesIO(compiled))._catalog.items()
    return [(english, text) for english, text in pairs if english and isinstance(english, str)]


def test_every_catalogue_is_built():
    listed = re.findall(r"^\w\S*", (TOP / "po/LINGUAS").read_text(), re.MULTILINE)
    assert CATALOGUES
    assert_equal(listed, [catalogue.stem for catalogue in CATALOGUES])


def test_nothing_is_untranslated_or_fuzzy():
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "stoneflip.pot")
        output("xgettext", *sys.argv[1:], "--files-from=po/POTFILES", "-o", template, cwd=TOP)
        for catalogue in CATALOGUES:
            # Not output(), since msgcmp also warns of entries that are merely unused.
            subprocess.run(["msgcmp", "--no-fuzzy-matching", catalogue, template], check=True)


def test_placeholders_plurals_and_mnemonics_are_sound():
    for catalogue in CATALOGUES:
        output("msgfmt", "--check", "--check-accelerators=_", "--output-file=/dev/null", catalogue)


def test_marks_are_kept():
    for catalogue in CATALOGUES:
        for english, text in messages_of(catalogue):
            for name, pattern in MARKS.items():
                kept = sorted(re.findall(pattern, text)) == sorted(re.findall(pattern, english))
                assert kept, f"{catalogue.name}: {text!r} changes {name}"


main()
