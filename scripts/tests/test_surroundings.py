"""What a snippet takes from outside: files through --file and --missing, and fetch, with the test's own server."""

import http.server
import json
import subprocess
import threading
import time
import unittest

from support import nodes, real
from support.oracle import BINARY, REFUSED

BODY = '{"items":[1,2]}'
SITE = "https://example.com"


def orders(source, *options):
    result = subprocess.run([BINARY, "orders", "--format", "json", "-e", source, *options], capture_output=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def outputs(source, *options):
    return {order["stdout"] for order in orders(source, *options)["orders"]}


def refusal(source):
    result = subprocess.run([BINARY, "run", "-e", source], capture_output=True, text=True)
    assert result.returncode == REFUSED, result.stdout
    return result.stderr


class Files(unittest.TestCase):
    READ = "require('fs').readFile('in/a.txt', 'utf8', (error, text) => console.log(error ? error.code : text));"
    LIST = "console.log(require('fs').readdirSync('in'));"

    def test_a_file_exists_with_unknown_contents_unless_an_option_says_otherwise(self):
        self.assertEqual(outputs(self.READ), {"‹contents of in/a.txt›\n"})
        self.assertIn("--missing", " ".join(orders(self.READ)["assumptions"]))
        self.assertEqual(outputs(self.READ, "--file", "./in/a.txt=x=1"), {"x=1\n"})
        self.assertEqual(outputs(self.READ, "--missing", "*.txt"), {"ENOENT\n"})
        self.assertEqual(outputs(self.READ, "--missing", "*", "--file", "in/a.txt=given"), {"given\n"})

    def test_a_folder_lists_the_files_that_were_given(self):
        self.assertEqual(outputs(self.LIST), {"‹names in in›\n"})
        self.assertEqual(outputs(self.LIST, "--file", "in/b=", "--file", "in/a/c="), {"[ 'a', 'b' ]\n"})

    def test_a_read_races_with_the_removal_of_its_file(self):
        source = self.READ + "require('fs').unlinkSync('in/a.txt');"
        self.assertEqual(outputs(source, "--file", "in/a.txt=kept"), {"kept\n", "ENOENT\n"})

    def test_a_write_that_races_with_a_removal_is_refused(self):
        source = "const fs = require('fs'); fs.writeFile('a', '', () => {}); fs.unlink('a', () => {});"
        self.assertIn("in flight", refusal(source))


class Server(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        time.sleep(0.05 if self.path == "/slow" else 0)
        self.wfile.write(BODY.encode())

    def log_message(self, *arguments):
        pass


class Fetch(unittest.TestCase):
    TURNS = "let turns = Promise.resolve(); for (const n of [1, 2, 3, 4]) turns = turns.then(() => console.log(n));"
    LIKE_REAL = {
        "/": """fetch(URL).then(async (response) => {
                  console.log(response.ok, response.status, response.url === URL, response.bodyUsed);
                  console.log(await response.json(), response.bodyUsed);
                  await response.text().catch((error) => console.log(error.message));
                });
                setImmediate(() => console.log('immediate'));""",
        "/slow": """fetch(URL).then((response) => {
                      setImmediate(() => console.log('immediate'));
                      process.nextTick(() => console.log('tick'));
                      return response.text();
                    }).then(console.log);""",
        "/aborted": "fetch(URL, { signal: AbortSignal.abort() }).catch((error) => console.log(error.name));" + TURNS,
        "/cancelled": """const controller = new AbortController();
                         fetch(URL, { signal: controller.signal }).catch((error) => console.log(error.message));
                         controller.abort();"""
        + TURNS,
    }

    def test_real_node_prints_one_of_the_orders(self):
        server = self.enterContext(http.server.ThreadingHTTPServer(("127.0.0.1", 0), Server))
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.shutdown)
        for path, code in self.LIKE_REAL.items():
            with self.subTest(path):
                url = f"http://127.0.0.1:{server.server_port}{path}"
                source = code.replace("URL", repr(url))
                printed = real.run(nodes.NEWEST, "snippet.js", source.encode()).stdout
                self.assertIn(printed, outputs(source, "--file", f"{url}={BODY}"))

    def test_the_body_is_unknown_and_success_is_an_assumption(self):
        answer = orders(f"fetch('{SITE}/a').then((r) => r.json()).then((data) => console.log(data.id));")
        self.assertEqual([order["stdout"] for order in answer["orders"]], [f"‹JSON from {SITE}/a.id›\n"])
        self.assertIn("200 OK", " ".join(answer["assumptions"]))

    def test_an_unknown_body_can_be_stringified(self):
        source = f"fetch('{SITE}/a').then((r) => r.json()).then((data) => console.log(JSON.stringify(data)));"
        self.assertEqual(outputs(source), {f"‹JSON from {SITE}/a›\n"})

    def test_responses_come_in_any_order(self):
        source = f"for (const n of [1, 2, 3]) fetch('{SITE}/' + n).then((r) => r.text()).then(() => console.log(n));"
        self.assertEqual(len(outputs(source)), 6)

    def test_a_url_can_be_made_to_fail(self):
        source = f"fetch('{SITE}/a').then(() => console.log('ok'), (error) => console.log(`${{error}}`));"
        self.assertEqual(outputs(source, "--missing", "https://*"), {"TypeError: fetch failed\n"})
        self.assertEqual(outputs(source, "--missing", "*"), {"ok\n"})
