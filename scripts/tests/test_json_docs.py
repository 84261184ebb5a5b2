"""The docs name every member that the program writes."""

import json
import subprocess
import unittest

from support.nodes import ROOT
from support.oracle import BINARY

RACE = """setTimeout(() => console.log('timeout'), 0);
setImmediate(() => console.log('immediate'));
clearTimeout(setTimeout(() => console.log('never'), 5));
for (let i = 0; i < 20; i++) queueMicrotask(() => {});"""
STABLE = "setTimeout(() => console.log(1), 50); setTimeout(() => console.log(2), 20)"
REFUSED = "require('vm').runInNewContext('1')"


def members(value):
    if isinstance(value, dict):
        return set(value) | members(list(value.values()))
    return set().union(*map(members, value)) if isinstance(value, list) else set()


class JsonDocs(unittest.TestCase):
    def test_every_member_is_described(self):
        page = "".join((ROOT / "docs" / name).read_text() for name in ("json.md", "checking.md"))
        for arguments in (
            ["orders", "-e", RACE],
            ["explain", "-e", STABLE],
            ["explain", "-e", REFUSED],
            ["explain", "-e", RACE.replace("setImmediate", "requestAnimationFrame")],
            ["why", "-e", RACE, "timeout", "immediate"],
            ["trace", "-e", RACE],
            ["compare", "-e", RACE],
            ["check", "-e", RACE, "--answer", "timeout"],
            ["rules"],
        ):
            with self.subTest(arguments[0]):
                result = subprocess.run([BINARY, *arguments, "--format", "json"], capture_output=True, text=True)
                written = members([json.loads(line) for line in result.stdout.splitlines()])
                self.assertIn("schema", written)
                self.assertEqual(
                    {name for name in written if f"`{name}`" not in page and f'"{name}"' not in page}, set()
                )
