"""Usage: test_sandbox.py STONEFLIP-CLI

Programs that misbehave each get a verdict, and nothing is changed or left running. Each is bounded
itself, so that a guard which fails cannot bring the machine down.
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from checking import CLI, check, run, save
from harness import assert_equal, main

# An argument that no other process has.
NAP = f"30.{os.getpid()}"


def method(*lines):
    return "def canWinNim(n):\n" + "".join(f"    {line}\n" for line in ("import os", *lines))


def count_nappers():
    count = 0
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            count += path.read_bytes() == f"sleep\0{NAP}\0".encode()
        except OSError:
            pass
    return count


def wait_until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def assert_stopped(text, words, name="a.py", *flags):
    report = check(name, text, *flags)
    assert report["verdict"] == "crashed" and words in report["message"], report


def test_loops_and_naps_are_slow():
    for line in "for _ in range(10**10): pass", f"os.execlp('sleep', 'sleep', '{NAP}')":
        report = check("a.py", method(line), "--time-limit", "0.1")
        assert_equal((report["verdict"], report["input"]), ("slow", 1))
    assert_equal(count_nappers(), 0)


def test_output_is_limited():
    for stream in "stdout", "stderr":
        flood = f"for _ in range(200): print('x' * 2**20, file=sys.{stream})"
        assert_stopped(method(flood), "printing more than")


def test_memory_is_limited():
    hoard = """
        bool canWinNim(int n) {
            for (int i = 0; i < 48; i++) memset(*(void *volatile *) &(void *){malloc(1 << 26)}, 1, 1 << 26);
            return true;
        }"""  # noqa: E501
    assert_stopped(hoard, "of memory", "a.c")


def test_processes_are_limited():
    forks = method(
        "for _ in range(200):",
        "    try:",
        f"        if os.fork() == 0: os.setsid(), os.execlp('sleep', 'sleep', '{NAP}')",
        "    except OSError: pass",
        "os.wait()",
    )
    assert_stopped(forks, "too many processes")
    assert_equal(count_nappers(), 0)


def test_the_kernel_refuses_further_tasks_even_to_root():
    threads = method(
        "import threading",
        "threading.stack_size(2**16)",
        "for count in range(200):",
        "    try: threading.Thread(target=threading.Event().wait).start()",
        "    except RuntimeError: raise ValueError(count)",
    )
    assert 0 < int(check("a.py", threads)["message"].split()[-1]) < 64


def test_files_outside_cannot_be_read_or_written():
    with tempfile.TemporaryDirectory() as outside:
        os.chmod(outside, 0o777)
        save(outside, {"secret": "marks"})
        os.chmod(f"{outside}/secret", 0o666)
        assert_stopped(method(f"return open('{outside}/secret').read()"), "FileNotFoundError")
        assert_stopped(method(f"open('{outside}/new', 'w')"), "FileNotFoundError")
        assert_equal(os.listdir(outside), ["secret"])

        report = check("a.c", f'#include "{outside}/secret"\nbool canWinNim(int n);\n')
        assert report["verdict"] == "not-built" and "No such file" in report["message"], report


def test_only_its_own_small_folder_is_writable():
    folders = "'/', '/usr', '/etc', '/dev', '/dev/shm', '.'"
    probe = method(f"return str([it for it in ({folders}) if os.access(it, os.W_OK)])")
    assert_equal(check("a.py", probe)["got"], "['.']")
    fill = method("for i in range(20): open(str(i), 'wb').write(bytes(2**24))")
    assert_stopped(fill, "No space left")


def test_the_environment_is_not_passed_on():
    env = {**os.environ, "DISPLAY": ":77", "TOKEN": "marks"}
    probe = method("return str([os.getenv('DISPLAY'), os.getenv('TOKEN')])")
    assert_equal(check("a.py", probe, env=env)["got"], "[None, None]")


def test_a_server_on_loopback_is_out_of_reach():
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        call = method("import socket", f"socket.create_connection({server.getsockname()})")
        assert_stopped(call, "ConnectionRefusedError")
        try:
            server.accept()
        except BlockingIOError:
            return
        raise AssertionError("the program connected")


def test_no_escape_reaches_the_terminal():
    escapes = r"'\x1b[2J\x9b\x07\u202e\r<b>'"
    for last in f"return {escapes}", f"raise ValueError({escapes})":
        name = "a\x1b[1m.py"
        printed = run({name: method(f"print({escapes})", last)}, name).stdout
        assert printed.count("␛[2J") == 2 and printed.replace("\n", "").isprintable(), printed


def test_a_signal_ends_every_process():
    text = method(f"os.system('sleep {NAP}')")
    for number, flags in (signal.SIGKILL, []), (signal.SIGTERM, ["--no-sandbox"]):
        with tempfile.TemporaryDirectory() as folder:
            save(folder, {"a.py": text})
            env = {**os.environ, "TMPDIR": folder}
            with subprocess.Popen([CLI, "check", "a.py", *flags], cwd=folder, env=env) as process:
                wait_until(count_nappers)
                process.send_signal(number)
            assert_equal(process.returncode, -number)
            wait_until(lambda: count_nappers() == 0)
            assert_equal(os.listdir(folder), ["a.py"])


def test_nothing_runs_without_a_sandbox_until_the_user_agrees():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        env = {**os.environ, "PATH": folder}
        files = {"a.py": method(f"open('{folder}/ran', 'w')", "return True")}
        os.symlink(shutil.which("python3", path="/usr/bin"), f"{folder}/python3")

        def assert_refused(words):
            result = run(files, "a.py", env=env)
            assert result.returncode == 1 and not result.stdout, result
            assert words in result.stderr and "--no-sandbox" in result.stderr, result
            assert not os.path.exists(f"{folder}/ran")

        assert_refused("package bubblewrap")
        save(folder, {"bwrap": "#!/bin/sh\necho no namespaces here >&2\nexit 1\n"})
        os.chmod(f"{folder}/bwrap", 0o755)
        assert_refused("no namespaces here")

        assert_equal(check("a.py", files["a.py"], "--no-sandbox", env=env)["input"], 4)
        assert os.path.exists(f"{folder}/ran")


main()
