"""A quick slice of scripts/fuzz-printing. docs/printing.md has the full run."""

import re
import subprocess
import unittest

from support.nodes import ROOT
from support.oracle import BINARY


class GeneratedValues(unittest.TestCase):
    def equal_values(self, runtime, count):
        command = [ROOT / "scripts" / "fuzz-printing", BINARY, "--runtime", runtime, "--count", str(count)]
        result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return int(re.search(r"(\d+) equal", result.stdout)[1])

    def test_print_as_in_the_newest_node(self):
        self.assertGreaterEqual(self.equal_values("node26", 250), 240)

    def test_print_as_in_the_oldest_node_or_are_refused(self):
        self.assertGreaterEqual(self.equal_values("node10", 60), 45)
