"""What a recording cannot show of sockets and HTTP: servers that wait for ever, reasons, and refusals."""

import unittest

from support.oracle import BINARY, REFUSED, Oracle

SERVER = "const http = require('http'), net = require('net');\nconst server = http.createServer({});\n"


def oracle(handler, rest, runtime="node26"):
    return Oracle(BINARY, runtime, SERVER.format(handler) + rest)


class Sockets(unittest.TestCase):
    def test_a_server_with_no_client_waits_for_ever(self):
        rest = "server.listen(8080, () => console.log('up'));\nsetTimeout(() => console.log('timer'), 5000);"
        for runtime in ("node10", "node26"):
            with self.subTest(runtime):
                idle = oracle("() => console.log('request')", rest, runtime)
                (order,) = idle.orders()["orders"]
                self.assertEqual((order["stdout"], order["end"]), ("up\ntimer\n", "idle"))
                view = idle.call("explain").stdout
                self.assertIn("waits in poll for ever", view)
                self.assertRegex(view, r"Never ran:\n +the 'request' listener of line 2")

    def test_each_line_has_its_phase_and_names_its_cause(self):
        source = """const net = require('net');
const server = net.createServer((socket) => {
  socket.on('close', () => console.log('close'));
  socket.end(() => { console.log('pending'); socket.destroy(); });
  server.close();
}).listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1', () => console.log('poll'));
});"""
        (order,) = Oracle(BINARY, "node26", source).orders()["orders"]
        lines = {line["text"]: line for line in order["lines"]}
        self.assertEqual((lines["poll"]["phase"], lines["poll"]["rule"]), ("poll", "sockets-are-polled"))
        self.assertEqual((lines["pending"]["phase"], lines["pending"]["queue"]), ("pending", "nextTick"))
        self.assertEqual((lines["close"]["phase"], lines["close"]["rule"]), ("close", "close-phase"))
        self.assertIn("destroy on line 4", lines["close"]["why"])

    def test_closing_inside_the_handler_waits_for_the_idle_connection(self):
        # Real Node 20 to 26 take four seconds over this, which is why it is not a recorded case.
        handler = "(req, res) => { res.end(); server.close(() => console.log('closed')); }"
        rest = """server.listen(8080, () => http.get('http://127.0.0.1:8080', (res) => res.resume()));
setTimeout(() => console.log('3 s'), 3000);
setTimeout(() => console.log('5 s'), 5000);"""
        for runtime, expected in (("node18", "closed\n3 s\n5 s\n"), ("node26", "3 s\nclosed\n5 s\n")):
            with self.subTest(runtime):
                self.assertEqual(oracle(handler, rest, runtime).call("run").stdout, expected)

    def test_what_is_not_modelled_is_refused_by_name(self):
        for client, name in (
            ("http.get('http://example.com/')", "the host 'example.com'"),
            ("net.connect(8080).write('GET / HTTP/1.1\\r\\n\\r\\n')", "raw bytes"),
            ("net.connect(8080).write('x'.repeat(40000))", "32 KiB"),
            ("http.request('http://localhost:8080')", "times out"),
            ("http.get({ port: 8080, headers: { Expect: '100-continue' } })", "the header Expect"),
            ("net.connect('/tmp/socket')", "port"),
        ):
            with self.subTest(client):
                result = oracle("(req, res) => res.end()", f"server.listen(8080, () => {client});").call("run")
                self.assertEqual(result.returncode, REFUSED)
                self.assertIn(name, result.stderr)
