"""Holds the modules under src/, each a .c file with its .h, to the rules that all of them keep."""

import posixpath
import re
from graphlib import CycleError, TopologicalSorter

from harness import TOP, assert_equal, main

SRC = TOP / "src"
SOURCES = {path.relative_to(SRC).as_posix(): path.read_text() for path in SRC.rglob("*.[ch]")}


def opens_with_comment(text):
    return re.match(r"#pragma once\s+/\* \S", text) is not None


def find_circle(sources):
    """The modules of one include circle, or None."""
    includes = {}
    for path, text in sources.items():
        module = path[:-2]
        for header in re.findall(r'^\s*#\s*include\s*"(.+?)"', text, re.MULTILINE):
            beside = posixpath.normpath(posixpath.join(posixpath.dirname(path), header))
            other = (beside if beside in sources else header)[:-2]
            if other != module:
                includes.setdefault(module, set()).add(other)
    try:
        TopologicalSorter(includes).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return None


def test_headers_say_what_they_are_for():
    headers = sorted(path for path in SOURCES if path.endswith(".h"))
    faults = [f"src/{path}" for path in headers if not opens_with_comment(SOURCES[path])]
    assert headers
    assert not faults, "no comment follows #pragma once in:\n" + "\n".join(faults)


def test_no_include_circle():
    circle = find_circle(SOURCES)
    assert not circle, " includes ".join(circle)


def test_faults_are_noticed():
    assert not opens_with_comment("#pragma once\n\n#include <glib.h>\n\n/* Late. */\n")
    circle = find_circle({
        "x/a.c": '#include "x/a.h"\n#include "x/b.h"\n',
        "x/a.h": "",
        "x/b.c": '#include "a.h"\n',
        "x/b.h": "",
    })
    assert_equal(set(circle), {"x/a", "x/b"})


main()
