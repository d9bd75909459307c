"""The private desktop that the window's tests run on."""

import os
import subprocess
from pathlib import Path

from harness import TOP, assert_equal, main, output

HEADLESS = TOP / "build-aux/headless"


def test_input_and_status_pass_through():
    result = subprocess.run([HEADLESS, "sh", "-c", 'read -r code; exit "$code"'], input=b"7\n")
    assert_equal(result.returncode, 7)


def test_screen_has_the_size_asked_for():
    env = {**os.environ, "SCREEN": "1024x600"}
    assert_equal(output(HEADLESS, "xdotool", "getdisplaygeometry", env=env), "1024 600\n")


def test_nothing_outlives_a_stopped_command():
    command = [HEADLESS, "sh", "-c", 'echo $$ "$XDG_CONFIG_HOME"; exec sleep 100']
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as desktop:
        process, folder = desktop.stdout.readline().split()
        assert Path(folder).is_dir()
        desktop.terminate()
    assert not Path(folder).exists()
    assert not Path("/proc", process).exists()


main()
