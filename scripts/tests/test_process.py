"""The program as a process: pipes that close, disks that fill, and terminals."""

import os
import pty
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from support.oracle import BINARY


def read_screen(screen, terminal):
    """All that the terminal has been given."""
    os.write(terminal, b"\0")
    shown = b""
    while not shown.endswith(b"\0"):
        shown += os.read(screen, 65536)
    return shown[:-1]


class Streams(unittest.TestCase):
    def terminal(self):
        ends = pty.openpty()
        for end in ends:
            self.addCleanup(os.close, end)
        return ends

    def test_a_closed_pipe_ends_quietly(self):
        command = [BINARY, "run", "-e", "for (let i = 0; i < 3000; i++) console.log('x'.repeat(100))"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
            self.assertEqual(process.stdout.read(3), b"xxx")
            process.stdout.close()
            self.assertEqual(process.stderr.read(), b"")

    def test_a_full_disk_is_an_error_in_every_command(self):
        for command in ("explain", "run", "orders", "check", "annotate", "trace", "compare", "witness"):
            with self.subTest(command), open("/dev/full", "w") as full:
                arguments = [BINARY, command, "-e", "console.log(1 + 1) // 2"]
                result = subprocess.run(arguments, stdout=full, stderr=subprocess.PIPE, text=True)
                self.assertEqual(result.returncode, 2)
                self.assertIn("No space left on device", result.stderr)

    def test_colour_is_for_terminals_unless_it_is_turned_off(self):
        for no_color, is_coloured in (("", True), ("1", False)):
            screen, terminal = self.terminal()
            environment = {"TERM": "xterm", "NO_COLOR": no_color}
            subprocess.run([BINARY, "-e", "console.log(1)"], stdout=terminal, env=environment, check=True)
            self.assertEqual(b"\x1b[" in read_screen(screen, terminal), is_coloured)

    def check_slowly(self, stderr):
        """The second file is a pipe, which keeps the batch waiting however quick the machine is."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "first.js").write_text("console.log(1 + 1) // 2")
            os.mkfifo(Path(folder, "second.js"))
            command = [BINARY, "check", "first.js", "second.js"]
            with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=stderr) as process:
                with Path(folder, "second.js").open("w") as second:
                    time.sleep(0.6)
                    second.write("console.log(1 + 2) // 3")
                out, err = process.communicate()
        self.assertEqual(out, b"2 right, 0 wrong, 0 undecided, 0 unclaimed\n")
        return err

    def test_a_long_batch_shows_progress_on_a_terminal_alone(self):
        screen, terminal = self.terminal()
        self.check_slowly(terminal)
        self.assertRegex(read_screen(screen, terminal), rb"snippets done; now 1 of 1 in second\.js.*\r\x1b\[K$")
        self.assertEqual(self.check_slowly(subprocess.PIPE), b"")
