"""Usage: test_programs.py STONEFLIP-CLI LANGUAGE…

Checks the right and wrong programs of programs/LANGUAGE.txt, and every listing in that language.
Each program follows a line with its name, the fields that its report must have, and any flags.
"length" is that of the input, "fewest" bounds the cases, and "says" is part of the report in words.
"""

import json
import re
import sys
from functools import partial
from pathlib import Path

from checking import CLI, EXTENSIONS, assert_all, check, require, run
from harness import TOP, main, output

# A memo on whole strings is exponential too, as the judge allows three runs of 20.
EXPONENTIAL = re.compile("recursion|alpha-beta|294-memo")


def find_fault(language, program):
    name, fields, flags, text = program
    wanted = {"language": language, **json.loads(fields)}
    report = check(name, text, *flags.split())
    if "length" in wanted:
        report["length"] = len(report.get("input", ""))
    if report["cases"] >= wanted.get("fewest", 0):
        wanted.pop("fewest", None)
    if "says" in wanted and wanted["says"] in run({name: text}, name, *flags.split()).stdout:
        del wanted["says"]
    if any(report.get(field) != value for field, value in wanted.items()):
        return f"{name}: {report} lacks some of {wanted}"[:1000]


def check_programs(language):
    require(language)
    text = Path(__file__).with_name("programs").joinpath(f"{language}.txt").read_text()
    programs = re.findall(r"^==== (\S+) (\{.*\})(.*)\n((?:(?!==== ).*\n)*)", text, re.MULTILINE)
    assert len(programs) == text.count("==== ")
    assert_all(partial(find_fault, language), programs)


def find_fault_in_listing(language, path):
    problem, solver = re.fullmatch(r"([a-z]+-\d+)-(.*)", path.stem).groups()
    text = output(CLI, "code", "--problem", problem, "--solver", solver, "--language", language)
    slow = EXPONENTIAL.search(path.stem)
    wanted = {"problem": problem, "verdict": "slow" if slow else "passed", "fewest": 20}
    # A lower limit makes for fewer cases. Only one listing takes seconds on its largest.
    flags = f"--time-limit {0.15 if slow else 6 if problem == 'leetcode-1510' else 1.5}"
    return find_fault(language, (path.name, json.dumps(wanted), flags, text))


def check_listings(language):
    require(language)
    paths = sorted(TOP.glob(f"src/games/*/code/*.{EXTENSIONS[language]}"))
    assert_all(partial(find_fault_in_listing, language), paths)


for language in sys.argv[2:]:
    globals()[f"test_programs_in_{language}"] = partial(check_programs, language)
    if language in EXTENSIONS:
        globals()[f"test_listings_in_{language}"] = partial(check_listings, language)

main()
