"""Usage: bench_checker.py STONEFLIP-CLI

Whole runs of `check`, by the wall clock, beside the start of the Python that it runs.
"""

import os
import shutil
import statistics
import subprocess
import time
from functools import partial

from checking import CLI, EXTENSIONS, TOOLS, check, run

WRONG = """\
class Solution:
    def stoneGameIII(self, row: List[int]) -> str:
        @cache
        def lead(i):
            gains = enumerate(accumulate(row[i:i + 2]), i + 1)
            return max((gain - lead(j) for j, gain in gains), default=0)

        return "Alice" if lead(0) > 0 else "Bob" if lead(0) < 0 else "Tie"
"""
RIGHT = WRONG.replace("i + 2", "i + 3")
RIGHT_IN_C = """\
char *stoneGameIII(int *row, int n) {
    int lead[n + 1];
    for (int i = n; i >= 0; i--) {
        lead[i] = i == n ? 0 : INT_MIN;
        for (int j = i, gain = 0; j < n && j < i + 3; j++)
            lead[i] = fmax(lead[i], (gain += row[j]) - lead[j + 1]);
    }
    return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
}
"""


def measure(function, n_runs):
    """The median in milliseconds, and the last result."""
    times = []
    for _ in range(n_runs):
        start = time.perf_counter()
        result = function()
        times.append(1e3 * (time.perf_counter() - start))
    return statistics.median(times), result


def judge(met):
    return "met" if met else "missed"


def report(name, file, text, verdict, most_starts=0):
    figure, found = measure(partial(check, file, text), 5 if most_starts else 3)
    assert found["verdict"] == verdict and (verdict != "passed" or found["cases"] >= 10_000), found
    starts = figure / START
    target = f"; target at most {most_starts}: {judge(starts <= most_starts)}" * (most_starts > 0)
    print(f"{name}, {found['cases']} cases: {figure:.0f} ms, or {starts:.0f} starts{target}")


def report_folder():
    files = {f"class/{i}.py": RIGHT if i % 10 == 0 else WRONG for i in range(100)}
    cores = os.sched_getaffinity(0)
    times = []
    for allowed in {min(cores)}, cores:
        os.sched_setaffinity(0, allowed)
        figure, result = measure(partial(run, files, "class"), 1)
        assert result.stdout.endswith("10 of 100 programs passed.\n"), result
        times.append(figure)
    gain = times[0] / times[1]
    print(
        f"A folder of 100 on {len(cores)} cores: {times[1]:.0f} ms; on one: {times[0]:.0f} ms; "
        f"{gain:.2f} times as fast; target at least 1.6: {judge(gain >= 1.6)}"
    )


START, _ = measure(partial(subprocess.run, ["/usr/bin/python3", "-c", "pass"], check=True), 41)
print(f"Starting Python: {START:.1f} ms")
report("A wrong program in Python, shrunk", "a.py", WRONG, "wrong", 30)
report("A right program in Python", "a.py", RIGHT, "passed", 300)
report("A right program in c", "a.c", RIGHT_IN_C, "passed")
for language, extension in EXTENSIONS.items():
    if language in TOOLS and not shutil.which(TOOLS[language]):
        print(f"{language}: left out, as there is no {TOOLS[language]}")
        continue
    command = [CLI, "code", "--problem", "leetcode-1406", "--language", language]
    listing = subprocess.check_output(command)
    report(f"The listing in {language}", f"a.{extension}", listing, "passed")
report_folder()
