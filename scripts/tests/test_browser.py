"""The browser: what recordings cannot show, and a slice of the comparison with Chromium in docs/browser.md."""

import json
import re
import subprocess
import unittest

from support import chromium
from support.nodes import ROOT
from support.oracle import BINARY, REFUSED, Oracle

BAD_INPUT = 2


def script(source):
    return Oracle(BINARY, "browser", source)


def page(source, click=None):
    return Oracle(BINARY, "browser", source, "page.html", click)


def marked_orders(oracle):
    return [(order["stdout"].split(), order["only_in_standard"]) for order in oracle.orders()["orders"]]


def tickorder(*arguments):
    return subprocess.run([BINARY, *arguments], capture_output=True, text=True)


class Races(unittest.TestCase):
    MESSAGE_AFTER_TIMER = "onmessage = () => console.log('m'); setTimeout(() => console.log('t')); postMessage(0, '*')"

    def test_an_order_that_only_the_standard_allows_is_last_and_marked(self):
        oracle = script(self.MESSAGE_AFTER_TIMER)
        self.assertEqual(marked_orders(oracle), [(["t", "m"], False), (["m", "t"], True)])
        self.assertIn("Chromium prints only the first", oracle.call("orders").stdout)
        self.assertIn("not in Chromium", oracle.call("explain").stdout)
        self.assertIn("Chromium does not print it", oracle.call("check", "--answer", "m t").stdout)

    def test_a_frame_races_in_chromium_too(self):
        oracle = script("requestAnimationFrame(() => console.log('f')); setTimeout(() => console.log('t'))")
        self.assertEqual(marked_orders(oracle), [(["t", "f"], False), (["f", "t"], False)])

    def test_each_departure_lists_both_sides_and_names_them(self):
        for case in (
            "interval-zero-vs-timeout-zero.js",
            "mutation-childlist-two-observers.js",
            "error-uncaught-page-continues.html",
            "timeout-clamp-through-await.js",
        ):
            with self.subTest(case):
                source = (ROOT / "testdata" / "browser" / case).read_text()
                orders = Oracle(BINARY, "browser", source, case).orders()["orders"]
                self.assertIn("Chromium departs", orders[0]["when"])
                self.assertTrue(any(o["only_in_standard"] and "as the standard says" in o["when"] for o in orders))

    def test_what_the_standard_guarantees_is_fixed(self):
        source = "for (const n of [1, 2]) setTimeout(() => { console.log(n); queueMicrotask(() => console.log(-n)) })"
        self.assertEqual(script(source).orders()["verdict"], "fixed")

    def test_loops_that_never_end_are_proved_to(self):
        for source in ("(function f() { requestAnimationFrame(f) })()", "setInterval(() => {}, 10)"):
            with self.subTest(source):
                self.assertEqual(script(source).orders()["orders"][0]["end"], "endless")

    def test_a_click_reaches_a_page_that_is_never_quiet(self):
        source = (
            "<p id=p></p><script>const t = setInterval(() => {}, 700); onclick = () => alert(clearInterval(t))</script>"
        )
        self.assertEqual(marked_orders(page(source, "#p")), [(["undefined"], False)])


class Names(unittest.TestCase):
    def test_the_runtime_follows_from_the_names_used(self):
        for code, runtime in (
            ("requestAnimationFrame(() => {})", "browser"),
            ("alert(1)", "browser"),
            ("onmessage = null", "browser"),
            ("console.log(typeof window)", "node26"),
            ("const document = {}; console.log(document)", "node26"),
        ):
            with self.subTest(code):
                self.assertEqual(json.loads(tickorder("-e", code, "--format", "json").stdout)["runtime"], runtime)

    def test_nodes_names_give_the_browsers_error_and_a_hint(self):
        for name in ("process", "setImmediate", "require"):
            with self.subTest(name):
                errors = script(f"{name}.length").call("run").stderr
                self.assertIn(f"Uncaught ReferenceError: {name} is not defined", errors)
                self.assertIn("--runtime node", errors)

    def test_what_chromium_has_and_the_model_lacks_is_refused(self):
        for code, named in (
            ("typeof indexedDB", "indexedDB"),
            ("try { new XMLHttpRequest() } catch {}", "XMLHttpRequest"),
            ("var navigator; navigator", "navigator"),
            ("document.cookie", "cookie"),
            ("document.body.offsetWidth", "offsetWidth"),
            ("document.createElement('textarea').value", "value"),
            ("document.querySelector('a ~ b')", "selector"),
            ("document.body.style.top = '1em'; document.body.style.top", "style.top"),
            ("document.body.addEventListener('transitionend', () => {})", "transitionend"),
            ("addEventListener('lo' + 'ad', () => {})", "computed"),
        ):
            with self.subTest(code):
                result = script(code).call("run")
                self.assertEqual(result.returncode, REFUSED)
                self.assertIn(named, result.stderr.splitlines()[0])

    def test_the_browsers_own_objects_print_as_unknowns(self):
        printed = script("console.log(this, document.body, new Event('e'), '%d'); console.log('%d', 1.5)").call("run")
        self.assertEqual(printed.stdout, "Window‹properties› ‹body element› Event‹properties› %d\n1\n")


class Pages(unittest.TestCase):
    def test_faults_name_their_place_in_the_page(self):
        for source, status, named in (
            ("<p>\n<script>\nlet let;</script>", BAD_INPUT, "page.html:3:"),
            ("<p>\n<script src=app.js></script>", REFUSED, "page.html:2:1"),
            ("<p>\n<iframe></iframe>", REFUSED, "page.html:2:1"),
            ("<div>" * 600, REFUSED, "nested elements"),
            ("<br>" * 6000, REFUSED, "tags"),
        ):
            with self.subTest(source[:40]):
                result = page(source).call("run")
                self.assertEqual(result.returncode, status)
                self.assertIn(named, result.stderr.splitlines()[0])

    def test_a_click_needs_its_element(self):
        result = page("<p>", "#absent").call("run")
        self.assertEqual(result.returncode, BAD_INPUT)
        self.assertIn("#absent", result.stderr)


class RealChromium(unittest.TestCase):
    def test_generated_pages_print_only_predicted_orders(self):
        command = [ROOT / "scripts" / "differential-browser", BINARY, "--count", "12", "--runs", "1"]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        self.assertIn("listed first", result.stdout)
        self.assertNotIn("refused", result.stdout)

    def test_it_prints_what_the_rules_examples_say(self):
        tried = 0
        with chromium.launch() as browser:
            for path in sorted((ROOT / "docs" / "rules").glob("*.md")):
                text = path.read_text()
                if "\n## Versions\n\nBrowsers" not in text:
                    continue
                for before, label, code, after in examples_in(text):
                    click = f"<!-- click: {before.partition('click=')[2].split()[0]} -->" if "click=" in before else ""
                    # A busy machine can stall a run into an order that no page lists, so each gets a few tries.
                    printed = (browser.run(f"example.{label}", click + code, quiet) for quiet in (0.1, 0.6, 0.6))
                    with self.subTest(path.stem):
                        self.assertTrue(any(f"```output\n{stdout}```" in after for stdout in printed))
                    tried += 1
        self.assertGreater(tried, 10)


def examples_in(text):
    """The line before each example, its label, its code, and the outputs that follow it."""
    return re.findall(r"(.*)\n```(js|html)\n((?:(?!```).*\n)*)```\n((?:\n```output\n(?:(?!```).*\n)*```\n)+)", text)
