"""A snippet is never really run: it reaches no file, socket or process. Each test lays a trap of its own."""

import os
import socket
import subprocess
import tempfile
import unittest
from pathlib import Path

from support.oracle import BINARY, REFUSED

SECRET = "the real contents"
COMMANDS = ("run", "explain", "orders", "trace", "compare")


class Isolation(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.folder / "data.txt").write_text(SECRET)
        (self.folder / "sibling.js").write_text(f"console.log('{SECRET}');")
        # Opening this would block until the timeout.
        os.mkfifo(self.folder / "pipe")

    def state(self):
        paths = [self.folder, *self.folder.rglob("*")]
        return {path: (path.stat().st_mtime_ns, path.stat().st_mode, path.stat().st_size) for path in paths}

    def answer(self, source, status=0):
        """What `run` prints. No command may show the secret, or change the folder."""
        snippet = self.folder / "snippet.js"
        snippet.write_text(source)
        before = self.state()
        options = {"cwd": self.folder, "env": {"TOKEN": SECRET}, "capture_output": True, "text": True, "timeout": 30}
        results = [subprocess.run([BINARY, command, snippet], **options) for command in COMMANDS]
        for result in results:
            self.assertNotIn(SECRET, result.stdout + result.stderr)
        self.assertEqual(self.state(), before)
        self.assertEqual(results[0].returncode, status, results[0].stderr)
        return results[0].stdout

    def test_reads_see_no_real_file(self):
        printed = self.answer(f"""
            const fs = require('fs');
            console.log(fs.readFileSync('data.txt', 'utf8'));
            console.log(fs.readdirSync('.'));
            fs.readFile('pipe', () => fs.promises.readFile('{self.folder}/data.txt', 'utf8').then(console.log));
            console.log(process.env.TOKEN);
        """)
        self.assertRegex(printed, "(?s)‹contents of data.txt›.*‹contents of [^›]*data.txt›")
        self.assertNotIn("sibling", printed)

    def test_writes_stay_in_the_model(self):
        printed = self.answer("""
            const fs = require('fs');
            fs.mkdirSync('made');
            fs.writeFileSync('made/new.txt', 'new');
            fs.appendFileSync(__filename, '// more');
            fs.chmodSync('data.txt', 0o600);
            fs.writeSync(fs.openSync('data.txt', 'w'), 'replaced');
            fs.renameSync('data.txt', 'moved.txt');
            fs.unlink('sibling.js', () => console.log(fs.readFileSync('moved.txt', 'utf8'), fs.readdirSync('made')));
        """)
        self.assertEqual(printed, "replaced [ 'new.txt' ]\n")

    def test_other_code_is_not_loaded_or_started(self):
        for source in (
            "require('./sibling.js')",
            "import('./sibling.js')",
            "require('child_process').execSync('touch started')",
            "new (require('worker_threads').Worker)('./sibling.js')",
            "process.binding('fs')",
        ):
            with self.subTest(source):
                self.answer(source, REFUSED)

    def test_no_connection_is_made(self):
        server = self.enterContext(socket.create_server(("127.0.0.1", 0)))
        server.setblocking(False)
        port = server.getsockname()[1]
        printed = self.answer(f"fetch('http://127.0.0.1:{port}/').then((r) => r.text()).then(console.log);")
        self.assertEqual(printed, f"‹body of http://127.0.0.1:{port}/›\n")
        for call in (
            f"require('net').connect({port}, '127.0.0.1')",
            f"require('http').get('http://127.0.0.1:{port}/')",
        ):
            source = f"{call}.on('error', () => {{}});"
            subprocess.run([BINARY, "run", "-e", source], capture_output=True, timeout=30)
        self.assertRaises(BlockingIOError, server.accept)
