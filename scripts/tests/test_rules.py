"""The catalogue in docs/rules: each page is complete, its examples are true, and the program and the manual show it."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from support import nodes, real
from support.nodes import ROOT
from support.oracle import BINARY

PAGES = {page.stem: page.read_text() for page in sorted((ROOT / "docs" / "rules").glob("*.md"))}
EXAMPLE = re.compile(
    r"(?:<!-- tickorder: (?P<settings>[^\n]*) -->\n)?```(?P<label>[mc]?js|html)\n(?P<code>(?:(?!```).*\n)*)```\n"
    r"(?P<outputs>(?:\n```output\n(?:(?!```).*\n)*```\n)+)"
)


def tickorder(*arguments):
    return subprocess.run([BINARY, *arguments], capture_output=True, text=True)


def examples(rule):
    """Each example's block number, its match, and the outputs that the page lists for it."""
    for number, example in enumerate(EXAMPLE.finditer(PAGES[rule]), 1):
        yield number, example, re.findall(r"```output\n(.*?)```", example["outputs"], re.DOTALL)


def answer_to(rule, number):
    page = ROOT / "docs" / "rules" / f"{rule}.md"
    result = tickorder("orders", page, "--block", str(number), "--format", "json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


class Rules(unittest.TestCase):
    def test_every_page_has_all_its_parts(self):
        for rule, page in PAGES.items():
            with self.subTest(rule):
                self.assertRegex(page, r"\A# [^\n]+\n\n[^#]")
                sections = re.findall(r"^## (.*)\n\n[^#\n]", page, re.MULTILINE)
                self.assertEqual(sections, ["Usual mistake", "Example", "Versions", "Source"])
                self.assertEqual(
                    len(list(examples(rule))), len(re.findall(r"^```(?:[mc]?js|html)$", page, re.MULTILINE))
                )
                self.assertTrue(list(examples(rule)))

    def test_every_example_lists_exactly_its_orders(self):
        for rule in PAGES:
            for number, _, outputs in examples(rule):
                with self.subTest(rule, example=number):
                    self.assertCountEqual({order["stdout"] for order in answer_to(rule, number)["orders"]}, outputs)

    def test_real_node_prints_what_the_examples_say(self):
        # A busy machine can stall a run into an order that no page lists, so each gets a few tries.
        for rule in PAGES:
            for number, example, outputs in examples(rule):
                if answer_to(rule, number)["runtime"] != nodes.NEWEST or re.search("‹|fetch", example[0]):
                    continue
                with self.subTest(rule, example=number):
                    name, code = f"example.{example['label']}", example["code"].encode()
                    self.assertTrue(any(real.run(nodes.NEWEST, name, code).stdout in outputs for _ in range(8)))

    def test_the_model_cites_every_page(self):
        code = "".join(path.read_text() for path in (ROOT / "model").rglob("*.[ch]*") if "tests" not in path.parts)
        self.assertEqual([rule for rule in PAGES if f'"{rule}"' not in code], [])
        of_jobs = re.findall(r'JobKind::\w+,\s*[^,{}]+,\s*"([a-z]+(?:-[a-z]+)+)"', code)
        of_remarks = re.findall(r'\bremark\(\s*[^,"]+,\s*"([^"]+)"', code)
        of_differences = re.findall(r'Difference k\w+\{[^"]+"([^"]+)"', code)
        self.assertTrue(of_jobs and of_remarks and of_differences)
        self.assertEqual({*of_jobs, *of_remarks, *of_differences} - set(PAGES), set())

    def test_the_program_holds_the_same_pages(self):
        listed = json.loads(tickorder("rules", "--format", "json").stdout)["rules"]
        self.assertEqual({rule["id"]: rule["page"] for rule in listed}, PAGES)
        self.assertIn("\n  prints\n    a1\n    b1\n", tickorder("rules", "chains-alternate").stdout)

    def test_an_unknown_id_gets_suggestions(self):
        result = tickorder("rules", "unref")
        self.assertEqual(result.returncode, 2)
        self.assertIn("unref-does-not-keep-alive", result.stderr)

    def test_the_manual_has_every_rule(self):
        manual = Path(BINARY).with_name("tickorder-rules.7")
        wide_enough_for_links = {**os.environ, "MANWIDTH": "200"}
        result = subprocess.run(
            ["man", "--warnings", "-l", manual], env=wide_enough_for_links, capture_output=True, text=True
        )
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertEqual([rule for rule in PAGES if f"\n{rule}\n" not in result.stdout], [])
