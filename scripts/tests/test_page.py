"""Drives the page of `--format html` in headless Chromium.

With SCREENSHOTS set to a folder, it also keeps light, dark and phone pictures there.
"""

import base64
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any, ClassVar

from support.devtools import Tab, open_tab
from support.nodes import ROOT
from support.oracle import BINARY

QUESTIONS = ROOT / "testdata" / "questions"
SHIFT = 8


class PageTest(unittest.TestCase):
    folder: ClassVar[Path]
    browser: ClassVar[Tab]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = cls.enterClassContext(open_tab())
        cls.browser.call("Network.enable")

    def open(self, *arguments: str, size: tuple[int, int] = (1100, 680), scheme: str = "light", step: int = 1) -> None:
        page = self.folder / f"{self.id()}-{size[0]}-{scheme}.html"
        page.write_bytes(subprocess.check_output([BINARY, *arguments, "--format", "html"], cwd=QUESTIONS))
        width, height = size
        self.browser.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=1, mobile=width < 500
        )
        self.browser.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-color-scheme", "value": scheme}])
        self.browser.load(f"{page.as_uri()}#{step}")

    def tearDown(self) -> None:
        self.assertEqual(self.browser.seen("Runtime.exceptionThrown"), [])
        requests = [event["request"]["url"] for event in self.browser.seen("Network.requestWillBeSent")]
        self.assertEqual([url.split(":")[0] for url in requests], ["file"])

    def value(self, expression: str) -> Any:
        return self.browser.evaluate(expression)

    def texts(self, selector: str) -> Any:
        return self.value(f"[...document.querySelectorAll('{selector}')].map((element) => element.textContent)")

    def press(self, key: str, times: int = 1, modifiers: int = 0) -> None:
        for _ in range(times):
            self.browser.call("Input.dispatchKeyEvent", type="keyDown", key=key, modifiers=modifiers)

    def screenshot(self, name: str) -> None:
        if folder := os.environ.get("SCREENSHOTS"):
            picture = self.browser.call("Page.captureScreenshot")["data"]
            Path(folder, f"{name}.png").write_bytes(base64.b64decode(picture))

    def test_keys_step_forward_and_back(self) -> None:
        self.open("chains-alternate.js")
        self.assertEqual(self.texts("#output li"), [])
        self.press("ArrowRight", times=2, modifiers=SHIFT)
        self.assertEqual(self.texts("#output li"), ["a1", "b1"])
        self.assertEqual(self.texts("#source .lit"), ["  .then(() => console.log('b1'))"])
        self.assertIn("line 5", self.texts("#why")[0])
        self.assertEqual(self.texts("#queues span"), [".then callback of line 3"])
        self.press("ArrowLeft")
        self.assertEqual(self.texts("#output li"), ["a1"])
        self.press("End")
        self.assertEqual(self.texts("#output li"), ["a1", "b1", "a2", "b2"])
        self.press("Home")
        self.value("document.getElementById('next').click()")
        self.assertRegex(self.texts("#count")[0], r"^2 / ")

    def test_the_switch_picks_among_the_orders(self) -> None:
        self.open("timeout-vs-immediate.js")
        endings = []
        for _ in self.texts("#order option"):
            self.press("End")
            endings.append((self.texts("#output li"), self.texts("#ring .now")))
            self.press("o")
        self.assertCountEqual(endings, [(["immediate", "timeout"], ["timers"]), (["timeout", "immediate"], ["check"])])

    def test_the_snippet_stays_text(self) -> None:
        markup = "</script><!--<script><img src=x onerror=document.title=1>{{page.js}}"
        code = f"console.log({json.dumps(markup)})"
        self.open("-e", code)
        self.press("End")
        self.assertEqual(self.texts("#output li"), [markup])
        self.assertEqual(self.texts("#source div"), [code])
        self.assertEqual(self.texts("img"), [])

    def test_a_long_run_is_folded(self) -> None:
        self.open("-e", "for (let i = 0; i < 6000; i++) setImmediate(() => console.log(i))")
        self.assertLess(self.value("Number(document.getElementById('position').max)"), 50)
        self.press("End")
        self.assertEqual(self.texts("#output li")[-1], "… and 1000 more lines")

    def test_light_and_dark(self) -> None:
        backgrounds = {}
        for scheme in ("light", "dark"):
            self.open("interview.js", scheme=scheme)
            self.press("ArrowRight", times=6, modifiers=SHIFT)
            self.screenshot(scheme)
            backgrounds[scheme] = self.value("getComputedStyle(document.body).backgroundColor")
        self.assertNotEqual(backgrounds["light"], backgrounds["dark"])
        self.value("document.getElementById('theme').click()")
        self.assertEqual(self.value("getComputedStyle(document.body).backgroundColor"), backgrounds["light"])

    def test_a_phone_needs_no_sideways_scrolling(self) -> None:
        self.open("interview.js", size=(375, 740), step=20)
        self.screenshot("phone")
        self.assertRegex(self.texts("#count")[0], r"^20 / ")
        self.assertEqual(self.value("document.documentElement.scrollWidth"), 375)
        self.assertEqual(self.value("source.scrollWidth - source.clientWidth"), 0)
        self.assertLessEqual(self.value("document.getElementById('next').getBoundingClientRect().right"), 375)
