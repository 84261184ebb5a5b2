"""The default view on a real terminal, and at a size that only a pipe would take."""

import fcntl
import os
import pty
import re
import struct
import subprocess
import termios
import unittest

from support.nodes import ROOT
from support.oracle import BINARY

QUESTIONS = ROOT / "testdata" / "questions"
COLOUR = re.compile(r"\x1b\[[\d;]*m")


def on_terminal(columns, *options, **environment):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
    shown = b""
    command = [BINARY, "interview.js", *options]
    with subprocess.Popen(command, cwd=QUESTIONS, stdout=theirs, env={"TERM": "xterm", **environment}):
        os.close(theirs)
        try:
            while chunk := os.read(ours, 1 << 16):
                shown += chunk
        except OSError:
            pass  # Linux reports the end of a terminal's output as an error.
    os.close(ours)
    return shown.decode().replace("\r\n", "\n")


class Terminal(unittest.TestCase):
    def test_colour_changes_nothing_else(self):
        coloured = on_terminal(90)
        self.assertRegex(coloured, COLOUR)
        self.assertEqual(COLOUR.sub("", coloured), on_terminal(90, NO_COLOR="1"))
        self.assertEqual(COLOUR.sub("", coloured), on_terminal(90, "--color", "never"))

    def test_it_takes_the_width_of_the_terminal(self):
        for columns in (50, 110):
            widest = max(map(len, on_terminal(columns, NO_COLOR="1").splitlines()))
            self.assertIn(widest, range(columns - 10, columns + 1))

    def test_a_pipe_gets_a_hundred_thousand_lines_each_with_its_reason(self):
        code = "(async () => { for (let i = 0; i < 1e5; i++) console.log(await i) })()"
        view = subprocess.check_output([BINARY, "-e", code], env={}, text=True)
        self.assertNotRegex(view, COLOUR)
        self.assertEqual(view.count("the await on line 1 resumes"), 100_000)
