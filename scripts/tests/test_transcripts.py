"""The transcripts in the README and the docs, and the golden explanations in testdata/questions."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from support.nodes import ROOT
from support.oracle import BINARY


def transcripts(*arguments):
    return subprocess.run([ROOT / "scripts" / "transcripts", BINARY, *arguments], capture_output=True, text=True)


class Transcripts(unittest.TestCase):
    def test_every_transcript_is_true(self):
        result = transcripts()
        self.assertEqual(result.returncode, 0, f"{result.stdout}{result.stderr}`scripts/transcripts --update` rewrites")

    def test_a_stale_one_fails_until_it_is_updated(self):
        with tempfile.TemporaryDirectory() as folder:
            page = Path(folder, "page.md")
            page.write_text("```console\n$ tickorder run -e 'console.log(1)'\n2\n```\n")
            self.assertEqual(transcripts(page).returncode, 1)
            transcripts(page, "--update")
            self.assertIn("'\n1\n```", page.read_text())
            self.assertEqual(transcripts(page).returncode, 0)

    def test_every_question_has_a_golden_explanation(self):
        folder = ROOT / "testdata" / "questions"
        goldens = "".join(page.read_text() for page in folder.glob("*.md"))
        for snippet in [*folder.glob("*js"), *folder.glob("*.html")]:
            self.assertIn(f"$ cat {snippet.name}\n", goldens)
