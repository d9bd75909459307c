"""Starts the real program and uses it as a person would: by keyboard, through a screen reader.

Nothing here sleeps for a fixed time. A test states what must come to be, and waits for it.
"""

import os
import re
import signal
import subprocess
import time
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path
from unittest import SkipTest

import pyatspi
from gi.repository import GLib

APP_ID = "org.stoneflip.Stoneflip"
PROGRAM = os.environ["STONEFLIP"]
PATIENCE_SECONDS = 150
BUTTONS = (pyatspi.ROLE_PUSH_BUTTON, pyatspi.ROLE_TOGGLE_BUTTON)
MENU_ITEMS = (pyatspi.ROLE_MENU_ITEM, pyatspi.ROLE_CHECK_MENU_ITEM, pyatspi.ROLE_RADIO_MENU_ITEM)

# The desktop's own folder goes away with it.
SCRATCH = Path(os.environ["XDG_CACHE_HOME"])

Node = namedtuple("Node", "element role name")

pyatspi.setTimeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)


def set_gtk_settings(**settings):
    path = Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0", "settings.ini")
    path.parent.mkdir(exist_ok=True)
    path.write_text("[Settings]\n" + "".join(
        f"gtk-{name.replace('_', '-')}={value}\n" for name, value in settings.items()))


# Drawing without a GPU is slow, so the window should hold still.
set_gtk_settings(cursor_blink=0, enable_animations=0, font_name="Cantarell 11")


def strict_environment():
    """Makes a warning end the program. GTK's bridge to screen readers leaks, so leaks do not."""
    return {
        "G_DEBUG": "fatal-warnings",
        "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":detect_leaks=0",
    }


def walk(element):
    """The element and all below it, but for the inner parts of labels and scroll bars."""
    if element is None:
        raise LookupError("it went away while it was read")
    role = element.getRole()
    if role != pyatspi.ROLE_SCROLL_BAR:
        yield Node(element, role, element.name)
    if role not in (pyatspi.ROLE_SCROLL_BAR, pyatspi.ROLE_LABEL):
        for index in range(element.childCount):
            yield from walk(element.getChildAtIndex(index))


def has_state(element, *states):
    return all(map(element.getState().contains, states))


def matches(pattern, text):
    """A string must be the whole text, and a compiled pattern must occur in it."""
    return pattern.search(text) if isinstance(pattern, re.Pattern) else pattern == text


def containing(text):
    return re.compile(re.escape(text))


def run(*command, text=True, **options):
    """Runs a command within a deadline, and captures what it prints."""
    return subprocess.run(command, capture_output=True, text=text, timeout=PATIENCE_SECONDS,
                          **options)


def xdotool(*arguments):
    return run("xdotool", *map(str, arguments), check=True).stdout


# In the middle of the screen, the pointer would bring up tooltips and choose menu items.
xdotool("mousemove", 0, 0)


@contextmanager
def clipboard(text):
    xclip = ["xclip", "-selection", "clipboard"]
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "text": True}
    deadline = time.monotonic() + PATIENCE_SECONDS

    with subprocess.Popen([*xclip, "-quiet"], stdin=subprocess.PIPE, **quietly) as owner:
        try:
            owner.stdin.write(text)
            owner.stdin.close()
            while run(*xclip, "-out").stdout != text:
                assert time.monotonic() < deadline, "xclip did not take the selection"
            yield
        finally:
            owner.terminate()


class App:
    """A running child process. Leaving its `with` block quits it, which must go well."""

    def __init__(self, pid):
        self.pid = pid
        self.status = None
        self.root = None

    def __enter__(self):
        try:
            self.root = self.wait("the program on the accessibility bus", self.find_root)
            self.wait("an active window", self.active_window)
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, failure, *details):
        try:
            if not failure:
                self.quit()
        finally:
            self.kill()

    def has_ended(self):
        if self.status is None:
            pid, status = os.waitpid(self.pid, os.WNOHANG)
            self.status = os.waitstatus_to_exitcode(status) if pid else None
        return self.status is not None

    def kill(self):
        if not self.has_ended():
            os.kill(self.pid, signal.SIGKILL)
            self.status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])

    def ask(self, action):
        """Activates an action of the application, whichever window has the keyboard."""
        run("gapplication", "action", APP_ID, action)

    def quit(self):
        self.ask("quit")
        self.wait("the program to end", self.has_ended)
        assert self.status == 0, f"the program ended with status {self.status}"

    def wait(self, what, find):
        """Returns the first true result of `find`."""
        start = time.monotonic()
        while True:
            ended = self.has_ended()
            try:
                if found := find():
                    return found
            except (GLib.Error, LookupError):
                pass  # the window changed while it was read
            assert not ended, f"the program ended with status {self.status}, before {what}"
            waited = time.monotonic() - start
            assert waited < PATIENCE_SECONDS, f"waited in vain for {what} among {self.names()}"
            time.sleep(min(0.01 + waited / 8, 1))

    def read(self, reader):
        """Returns what `reader` does, once the window holds still for long enough."""
        return self.wait("the window to hold still", lambda: [reader()])[0]

    def find_root(self):
        for root in pyatspi.Registry.getDesktop(0):
            if root is not None and root.get_process_id() == self.pid:
                return root
        return None

    def active_window(self):
        windows = [window for window in self.root if window is not None]
        for window in windows:
            if has_state(window, pyatspi.STATE_ACTIVE):
                return window

        # GTK 4.8 never calls a dialog active, so the window manager is asked.
        title = run("xdotool", "getactivewindow", "getwindowname").stdout.rstrip("\n")
        for window in reversed(windows):
            if window.getRole() != pyatspi.ROLE_FRAME and window.name == title:
                return window
        raise LookupError("no window is active")

    def nodes(self):
        return walk(self.active_window())

    def names(self):
        return [node.name for node in walk(self.root) if node.name] if self.root else []

    def menu_items(self):
        return [node for node in self.nodes() if node.role in MENU_ITEMS]

    def find(self, name, accept=lambda node: True):
        """Waits for something of this name in the active window."""
        def search():
            return next((n for n in self.nodes() if matches(name, n.name) and accept(n)), None)

        return self.wait(repr(name), search).element

    def control(self, name, *states, role=None):
        """Waits for something that can be used, as opposed to a heading of the same name."""
        def accept(node):
            return (node.role in role if role else node.role != pyatspi.ROLE_LABEL) and has_state(
                node.element, pyatspi.STATE_FOCUSABLE, pyatspi.STATE_SENSITIVE, *states)

        return self.find(name, accept)

    def expect(self, *names):
        def shows_all():
            missing = names
            for node in self.nodes():
                if not (missing := [name for name in missing if not matches(name, node.name)]):
                    return True
            return False

        self.wait(repr(names), shows_all)

    def expect_gone(self, name):
        self.wait(f"{name!r} to go", lambda: not any(matches(name, n.name) for n in self.nodes()))

    def expect_window(self, title):
        self.wait(f"the window {title!r}", lambda: matches(title, self.active_window().name))

    def expect_focus(self, name):
        self.control(name, pyatspi.STATE_FOCUSED)

    def expect_text(self, name, text):
        field = self.control(name).queryText()
        self.wait(f"{text!r} in {name}", lambda: field.getText(0, field.characterCount) == text)

    def expect_description(self, name, text):
        view = self.control(name)
        self.wait(f"{name} to say {text!r}", lambda: text in view.description)

    def activate(self, name):
        """Presses a button or a menu item. The effect may follow later."""
        self.control(name).queryAction().doAction(0)

    def click(self, name):
        """Clicks a control with the pointer, which moves the focus as activate() does not."""
        if not self.root.get_toolkit_version().startswith("4.8."):
            raise SkipTest("this GTK misreports the place of a control inside a pane")
        box = self.control(name).queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        xdotool("getactivewindow", "mousemove", "--window", "%1", box.x + box.width // 2,
                box.y + box.height // 2, "click", 1, "mousemove", 0, 0)

    def press(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text)

    def choose_file(self, title, path):
        """Answers the file chooser. The path is set whole, as typing would race its completion."""
        def find_field():
            fields = (n.element for n in self.nodes() if n.role == pyatspi.ROLE_TEXT)
            return next((f for f in fields if has_state(f, pyatspi.STATE_FOCUSED)), None)

        self.expect_window(title)
        if title == "Open":
            self.press("ctrl+l")
        self.wait("the field for a file's name", find_field).queryEditableText().setTextContents(
            str(path))
        self.control(re.compile("(Open|Save)$"), role=BUTTONS)
        self.press("Return")
        self.wait("the file chooser to close", lambda: self.active_window().name != title)

    def enter_position(self, editor, text):
        self.press("ctrl+l")
        self.expect_focus(editor)
        self.press("ctrl+a")
        self.type(text)
        self.expect_text(editor, text)


def launch(*arguments, **environment):
    environment = {**os.environ, **strict_environment(), **environment}
    # What the program prints must stay out of the TAP stream.
    return App(os.posix_spawn(PROGRAM, [PROGRAM, *map(str, arguments)], environment,
                              file_actions=[(os.POSIX_SPAWN_DUP2, 2, 1)]))
