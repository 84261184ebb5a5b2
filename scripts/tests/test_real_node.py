"""Quick slices of the comparisons with real Node. docs/accuracy.md has the full runs."""

import subprocess
import unittest

from support.nodes import ROOT
from support.oracle import BINARY


class RealNode(unittest.TestCase):
    def script(self, name, *options):
        result = subprocess.run([ROOT / "scripts" / name, BINARY, *options], capture_output=True, text=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def test_generated_programs_print_only_predicted_orders(self):
        report = self.script("differential", "--count", "40")
        self.assertIn("queues agree", report)
        self.assertNotIn("refused", report)

    def test_the_oldest_node_prints_only_predicted_orders(self):
        self.assertIn("listed", self.script("differential", "--count", "15", "--runtime", "node10"))

    def test_programs_with_streams_and_sockets_print_their_one_order(self):
        report = self.script("differential-streams", "--count", "8", "--runtime", "node10,node26")
        self.assertEqual(report.count("right"), 6)

    def test_witnesses_bring_their_orders_about(self):
        self.assertIn("reproduced", self.script("try-witnesses", "--count", "10", "--most-orders", "4", "--min", "70"))
