"""Holds every #include under src/ against the table of layers."""

import posixpath
import re

from harness import TOP, assert_equal, main

SRC = TOP / "src"

# Each layer may include those that it names here, and all that they may include. "games" is the
# list of games, and "a game" the folder of any one of them.
BUILT_ON = {
    "base": [],
    "input": ["base"],
    "game": ["input"],
    "engine": ["game"],
    "teach": ["engine"],
    "scene": ["teach"],
    "a game": ["scene"],
    "games": ["a game"],
    "checker": ["games"],
    "session": ["checker"],
    "lessons": ["session"],
    "render": ["scene", "Cairo", "Pango"],
    "export": ["lessons", "render"],
    "stage": ["export"],
    "documents": ["stage"],
    "cli": ["documents"],
    "ui": ["documents", "GTK"],
}


def layers_under(layer, found=frozenset()):
    for below in set(BUILT_ON.get(layer, [])) - found:
        found = layers_under(below, found | {below})
    return found


# Only the list of games sees a game.
MAY_INCLUDE = {
    layer: layers_under(layer) - ({"a game"} if layer != "games" else set()) for layer in BUILT_ON
}

LIBRARIES = {"GTK": "gtk|gdk|gsk|graphene|adwaita", "Cairo": "cairo", "Pango": "pango"}


def place_of(path):
    """The layer of a path under src/, and the game if it is in one's folder."""
    *folders, _name = path.split("/")
    if not folders:
        return "ui", None  # the window's main.c
    if folders[0] == "games" and len(folders) > 1:
        return "a game", folders[1]
    return folders[0], None


def place_of_header(header, source):
    """Like place_of, or None for a header that is open to all."""
    if header.startswith(".") or (SRC / source).parent.joinpath(header).is_file():
        return place_of(posixpath.normpath(posixpath.join(posixpath.dirname(source), header)))
    if header.split("/")[0] in MAY_INCLUDE:
        return place_of(posixpath.normpath(header))
    for library, prefixes in LIBRARIES.items():
        if re.match(prefixes, header):
            return library, None
    return None


def forbidden_includes(source, text):
    own = place_of(source)
    assert own[0] in MAY_INCLUDE, f"src/{source} is in no known layer"
    return [
        header
        for header in re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', text, re.MULTILINE)
        if (place := place_of_header(header, source))
        and place != own
        and place[0] not in MAY_INCLUDE[own[0]]
    ]


def test_sources_keep_to_their_layers():
    sources = [path.relative_to(SRC).as_posix() for path in SRC.rglob("*.[ch]")]
    faults = [
        f"src/{source} may not include {header}"
        for source in sources
        for header in forbidden_includes(source, (SRC / source).read_text())
    ]
    assert sources
    assert not faults, "\n".join(faults)


def test_faults_are_noticed():
    for source, header in [
        ("input/a.c", "game/sf-game.h"),
        ("engine/a.c", "games/sf-games.h"),
        ("games/flip/a.c", "games/stones/sf-stones.h"),
        ("games/flip/a.c", "../stones/sf-stones.h"),
        ("scene/a.c", "pango/pango.h"),
        ("session/a.c", "adwaita.h"),
        ("export/a.c", "ui/shell/sf-window.h"),
        ("cli/a.c", "gtk/gtk.h"),
        ("ui/a.c", "games/flip/sf-flip.h"),
    ]:
        assert_equal(forbidden_includes(source, f'#include "{header}"\n'), [header])


main()
