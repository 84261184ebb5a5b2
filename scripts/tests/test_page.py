"""Drives the page of `--format html` in headless Chromium, which is $CHROMIUM or else found on the PATH.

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

from support.nodes import ROOT
from support.oracle import BINARY

QUESTIONS = ROOT / "testdata" / "questions"
CHROMIUM = os.environ.get("CHROMIUM") or "chromium"
FLAGS = """--headless --hide-scrollbars --disable-gpu --disable-quic --no-first-run --disable-background-networking
--disable-component-update --disable-sync --remote-debugging-pipe""".split()
SHIFT = 8


class Browser:
    """One tab, controlled through the DevTools protocol on a pipe."""

    def __init__(self, profile: Path) -> None:
        sandbox = ["--no-sandbox"] if os.geteuid() == 0 else []
        # Chromium reads the protocol from descriptor 3, and writes it to 4.
        launcher = ["sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh", CHROMIUM]
        self.process = subprocess.Popen(
            [*launcher, *FLAGS, *sandbox, f"--user-data-dir={profile}", "about:blank"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
        )
        self.unread = b""
        self.events: list[dict[str, Any]] = []
        self.session: dict[str, str] = {}
        tab = self.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.call("Target.attachToTarget", targetId=tab, flatten=True)
        for domain in ("Page", "Runtime", "Network"):
            self.call(f"{domain}.enable")

    def receive(self) -> dict[str, Any]:
        assert self.process.stdout
        while b"\0" not in self.unread:
            if not (chunk := self.process.stdout.read(1 << 16)):
                raise EOFError("Chromium has ended")
            self.unread += chunk
        text, self.unread = self.unread.split(b"\0", 1)
        message: dict[str, Any] = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, **parameters: object) -> Any:
        assert self.process.stdin
        request = {"id": 1, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(request).encode() + b"\0")
        while "id" not in (reply := self.receive()):
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']}")
        return reply["result"]

    def seen(self, method: str) -> list[Any]:
        return [event["params"] for event in self.events if event["method"] == method]

    def load(self, url: str) -> None:
        self.events.clear()
        self.call("Page.navigate", url=url)
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def close(self) -> None:
        self.session = {}
        self.call("Browser.close")
        self.process.communicate()


class PageTest(unittest.TestCase):
    folder: ClassVar[Path]
    browser: ClassVar[Browser]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        cls.browser = Browser(cls.folder / "profile")
        cls.addClassCleanup(cls.browser.close)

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
        return self.browser.call("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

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
