"""The limits of docs/limits.md that need the whole program, and the memory that it takes to reach them."""

import os
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from support.oracle import BINARY, REFUSED

MIB = 1 << 20


@dataclass
class Ran:
    status: int
    printed: int
    complaint: str
    peak_bytes: int


def run(source, command="run", name="snippet.js", *options):
    with tempfile.TemporaryDirectory() as folder:
        path, out, err = (Path(folder) / part for part in (name, "out", "err"))
        path.write_text(source)
        with out.open("w") as stdout, err.open("w") as stderr:
            process = subprocess.Popen([BINARY, command, path, *options], stdout=stdout, stderr=stderr)
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        with err.open(errors="replace") as stderr:
            return Ran(process.returncode, out.stat().st_size, stderr.readline(1000), usage.ru_maxrss * 1024)


class Limits(unittest.TestCase):
    def answers(self, *arguments):
        ran = run(*arguments)
        self.assertEqual(ran.status, 0, ran.complaint)
        return ran

    def refuses(self, limit, *arguments):
        ran = run(*arguments)
        self.assertEqual(ran.status, REFUSED, ran.complaint)
        self.assertRegex(ran.complaint, limit)
        self.assertLess(ran.peak_bytes, 1024 * MIB)

    def test_ten_million_short_lived_objects_take_under_100_mb(self):
        for loop in (
            "for (let i = 0; i < 1e7; i++) last = {i}",
            "Array(1e4).fill().forEach(() => { for (let i = 0; i < 1e3; i++) last = [i] })",
        ):
            with self.subTest(loop):
                self.assertLess(self.answers(f"let last; {loop}; console.log(last)").peak_bytes, 100e6)

    def test_lines_of_output(self):
        source = "process.stdout.write('\\n'.repeat({}))"
        self.assertEqual(self.answers(source.format(500_000)).printed, 500_000)
        self.refuses("500000 lines of output", source.format(500_001))

    def test_bytes_of_output(self):
        source = "const line = 'x'.repeat(2 ** 20 - 1); for (let i = 0; i < 64; i++) console.log(line);"
        self.assertEqual(self.answers(source).printed, 64 * MIB)
        self.refuses("64 MiB of output", source + "console.log()")

    def test_the_cells_of_a_table(self):
        source = "console.table(Array.from({{length: {}}}, (_, i) => ({{['k' + i]: 1}})))"
        self.answers(source.format(1000))
        self.refuses("a million cells", source.format(1001))

    def test_the_limit_on_steps_can_be_moved(self):
        source = "const all = []; while (all.length < 1e4) all.push(0)"
        self.answers(source, "run", "snippet.js", "--max-steps", "100000")
        self.refuses("more than 5000 steps", source, "run", "snippet.js", "--max-steps", "5000")

    def test_the_size_of_a_page(self):
        self.answers("<br>" * 4900, "run", "page.html")
        self.refuses("5000 tags", "<br>" * 5001, "run", "page.html")
        self.answers("<div>" * 490, "run", "page.html")
        self.refuses("500 nested elements", "<div>" * 501, "run", "page.html")

    def test_what_grows_without_end_is_refused_within_a_gibibyte(self):
        for source in (
            "for (let s = 'x'; ; ) { s += s; s.indexOf('y') }",
            "for (let all = [1]; ; ) all = all.concat(all)",
            "for (let list; ; ) list = {list}",
            "for (;;) Promise.reject(1)",
            "for (let i = 0; ; i++) setTimeout(() => {}, i)",
            "(function twice() { setImmediate(twice); setImmediate(twice) })()",
            "for (let big = 2n; ; ) big *= big",
            "const all = []; for (;;) all.push(new Uint8Array(1e8))",
            "/(a|b)*c/.test('a'.repeat(3e7) + 'xc')",
            "let data = []; for (let i = 0; i < 60; i++) data = [data, data]; JSON.stringify(data)",
        ):
            with self.subTest(source):
                self.refuses("limit reached", source, "explain")
