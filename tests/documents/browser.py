"""Drives exported web pages in headless Chromium, as a laptop or as a phone."""

import atexit
import functools
import os
import shutil
import tempfile
from pathlib import Path
from unittest import SkipTest

from harness import assert_equal

SCRATCH = Path(tempfile.mkdtemp(prefix="stoneflip-web-"))
atexit.register(shutil.rmtree, SCRATCH, ignore_errors=True)

LAPTOP = {"width": 1366, "height": 680, "deviceScaleFactor": 1, "mobile": False}
PHONE = {"width": 360, "height": 680, "deviceScaleFactor": 2, "mobile": True}
KEY_CODES = {"Tab": 9, "Enter": 13, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36,
             "ArrowLeft": 37, "ArrowRight": 39}
SHIFT = 8


@functools.cache
def start():
    browser, server = shutil.which("chromium"), shutil.which("chromedriver")
    try:
        from selenium import webdriver
        from selenium.webdriver.chrome.service import Service
    except ImportError:
        browser = None
    if not browser or not server:
        assert not os.environ.get("CI"), "CI must have a browser"
        raise SkipTest("needs chromium, chromium-driver and python3-selenium")

    options = webdriver.ChromeOptions()
    options.binary_location = browser
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 f"user-data-dir={SCRATCH / 'profile'}"] + ["no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    driver = webdriver.Chrome(service=Service(server), options=options)
    atexit.register(driver.quit)
    return driver


class Page:
    """A page that is open. Leaving it fails if the browser has complained of anything."""

    def __init__(self, path, device, place="#1", dark=False):
        self.driver = start()
        self.touch = device["mobile"]
        self.send("Emulation.setDeviceMetricsOverride", **device)
        self.send("Emulation.setTouchEmulationEnabled", enabled=self.touch)
        self.send("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-color-scheme", "value": "dark" if dark else "light"}])
        self.driver.get("about:blank")
        self.driver.get(Path(path).as_uri() + place)

    def __enter__(self):
        return self

    def __exit__(self, *problem):
        assert_equal(self.driver.get_log("browser"), [])
        assert_equal(self.run("return performance.getEntriesByType('resource').length"), 0)

    def send(self, command, **parameters):
        return self.driver.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def text(self, selector):
        """Of the first such element, whether it is shown or only spoken."""
        return self.run("return document.querySelector(arguments[0])?.textContent", selector)

    def place(self):
        return self.run("return location.hash")

    def labels(self, selector):
        """Of the elements that are shown."""
        return self.run("return [...document.querySelectorAll(arguments[0])]"
                        ".filter(e => e.checkVisibility()).map(e => e.textContent)", selector)

    def locate(self, selector, label):
        point = self.run("""
            const e = [...document.querySelectorAll(arguments[0])].find(
                e => e.checkVisibility() && e.textContent.includes(arguments[1]));
            e?.scrollIntoView({block: 'center', inline: 'center'});
            const box = e?.getBoundingClientRect();
            return box && {x: box.x + box.width / 2, y: box.y + box.height / 2};""",
                         selector, label)
        assert point, f"no {selector} with {label!r}"
        return point

    def tap(self, selector, label=""):
        """With a finger on a phone, and with the mouse otherwise."""
        point = self.locate(selector, label)
        if self.touch:
            self.send("Input.dispatchTouchEvent", type="touchStart", touchPoints=[point])
            self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ["mousePressed", "mouseReleased"]:
                self.send("Input.dispatchMouseEvent", type=kind, **point, button="left",
                          clickCount=1)

    def swipe(self, right):
        for kind, xs in [("touchStart", [180]), ("touchMove", [180 + right]), ("touchEnd", [])]:
            self.send("Input.dispatchTouchEvent", type=kind,
                      touchPoints=[{"x": x, "y": 30} for x in xs])

    def press(self, *keys, shift=False):
        for key in keys:
            event = dict(key=key, windowsVirtualKeyCode=KEY_CODES[key], modifiers=SHIFT * shift)
            text = {"Enter": "\r", " ": " "}.get(key, "")
            self.send("Input.dispatchKeyEvent", type="keyDown", text=text, **event)
            self.send("Input.dispatchKeyEvent", type="keyUp", **event)

    def tab_to(self, label):
        for _ in range(40):
            self.press("Tab")
            if self.run("return document.activeElement.textContent.trim()") == label:
                return
        raise AssertionError(f"Tab never reaches {label!r}")

    def spoken(self):
        """What a screen reader gets: the role and the name of each node."""
        nodes = {node["nodeId"]: node for node in self.send("Accessibility.getFullAXTree")["nodes"]}

        def read(node):
            if not node["ignored"] and node.get("name", {}).get("value"):
                yield node["role"]["value"], node["name"]["value"].strip()
            for child in filter(None, map(nodes.get, node["childIds"])):
                yield from read(child)

        return list(read(next(iter(nodes.values()))))
