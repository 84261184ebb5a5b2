"""Seeded programs in which a server and its own clients talk over loopback. A program is a list of lines.

Immediates count the loop's iterations, so each line of output is tied to one. After the last, the program exits.
"""

import random

from support.stream_programs import HELPERS, WAITS

OPENING = f"""\
const net = require('net'), http = require('http');
{HELPERS}const clock = (n) => soon(() => {{ log('iteration', n); n < 14 ? clock(n + 1) : process.exit(); }});
const later = (f) => soon(() => soon(f));
"""
LONGER_WAITS = (*WAITS, "soon", "later")
SOCKET_EVENTS = ("connect", "end", "finish", "close")


class Writer:
    def __init__(self, seed: int, is_modern: bool) -> None:
        self.rng = random.Random(seed)
        self.is_modern = is_modern
        self.lines: list[str] = []

    def pick(self, *choices: str) -> str:
        return self.rng.choice(choices)

    def maybe(self, odds: float, line: str) -> None:
        if self.rng.random() < odds:
            self.lines.append(line)

    def listen(self, name: str, *events: str) -> None:
        self.lines.append(f"{name}.on('error', say('{name} error'));")
        for event in events:
            self.maybe(0.85, f"{name}.on('{event}', () => {{ log('{name} {event}'); mark(); }});")

    def act(self, name: str, moments: tuple[str, ...], *actions: str) -> None:
        action = f"{self.pick(*LONGER_WAITS)}(attempt(() => {{ {self.pick(*actions)}; }}))"
        moment = self.pick(*moments)
        self.lines.append(f"{name}.once('{moment}', () => {action});" if moment else f"{action};")

    def use_socket(self, name: str, moments: tuple[str, ...]) -> None:
        self.listen(name, *SOCKET_EVENTS)
        self.maybe(0.85, f"{name}.on('data', say('{name} data'));")
        # A held write waits for 40 ms, which no count of iterations can be compared with.
        self.lines.append(f"{name}.setNoDelay();")
        write = f"log('{name} room', {name}.write('{name}', say('{name} wrote')))"
        ends = (
            f"{name}.end()",
            f"{name}.end('bye', say('{name} ended'))",
            f"{name}.destroy()",
            "server.close(say('closed'))",
        )
        others = (f"{name}.pause()", f"{name}.destroy(new Error('own'))", f"log({name}.readyState, {name}.destroyed)")
        for _ in range(self.rng.randint(0, 3)):
            self.act(name, moments, write, write, f"{write}; {write}", *ends, *ends[:2], self.pick(*others))
        self.maybe(0.1, f"{name}.pipe({name});" if name == "s" else "")

    def sockets(self) -> None:
        self.lines.append(
            f"const server = net.createServer({{ allowHalfOpen: {self.pick('false', 'false', 'true')} }}, (s) => {{"
        )
        self.lines.append("log('connection');")
        self.use_socket("s", ("", "", "data", "end"))
        self.lines.append("}).listen(0, '127.0.0.1', () => { const { port } = server.address();")
        for name in "cd"[: self.rng.choice((1, 1, 2))]:
            self.lines.append(f"const {name} = net.connect(port, '127.0.0.1');")
            self.use_socket(name, ("", "connect", "connect", "data", "end"))

    def read_message(self, name: str) -> None:
        self.listen(name, "end", "close", "aborted")
        loop = f"(async () => {{ for await (const x of {name}) log('item', x); }})().then(say('read'), say('unread'))"
        readers = [f"{name}.on('data', say('{name} data'))"] * 3 + [f"{name}.resume()"] + [loop] * self.is_modern
        self.maybe(0.85, f"{self.pick('now', 'now', *WAITS)}(() => {self.pick(*readers)});")

    def write_message(self, name: str, has_body: bool) -> None:
        steps = [self.pick(f"{name}.write('{part}')", f"{name}.write('{part}', say('{name} wrote'))") for part in "xy"]
        steps = steps[: self.rng.randint(0, 2) * has_body]
        ending = self.pick("", f"say('{name} ended')", *["'z'", f"'z', say('{name} ended')"] * has_body)
        text = f"{name}.end({ending});"
        for step in reversed(steps):
            text = f"{step}; {self.pick('now', *LONGER_WAITS)}(() => {{ {text} }});"
        self.lines.append(f"{self.pick('now', 'now', *LONGER_WAITS)}(attempt(() => {{ {text} }}));")

    def mishap(self, name: str, *actions: str) -> None:
        if self.is_modern and self.rng.random() < 0.15:
            self.act(name, ("",), f"{name}.destroy()", f"{name}.destroy(new Error('own'))", *actions)

    def request(self, name: str) -> None:
        method = self.pick("GET", "GET", "POST", "POST", "HEAD")
        agent = self.pick("undefined", "undefined", "undefined", "false", "agent")
        self.lines.append(
            f"const {name} = http.request({{ port, host: '127.0.0.1', method: '{method}', agent: {agent} }}, (m) => {{"
        )
        self.lines.append(
            f"log('{name} response', m.statusCode, Object.keys(m.headers), m.headers.connection); mark();"
        )
        self.read_message("m")
        self.mishap("m", f"{name}.destroy()")
        self.maybe(0.3, f"m.on('end', () => {self.pick(*LONGER_WAITS)}(() => server.close(say('closed'))));")
        again = "http.get({ port, host: '127.0.0.1' }, (r) => log(r.resume().statusCode)).on('error', say('lost'))"
        self.maybe(0.2, f"m.on('end', () => {self.pick(*LONGER_WAITS)}(() => {again}));")
        self.lines.append("});")
        self.listen(name, "socket", "finish", "close")
        self.write_message(name, method == "POST")
        self.mishap(name, f"{name}.abort()")

    def exchanges(self) -> None:
        self.lines.append(f"const agent = new http.Agent({{ {self.pick('keepAlive: true', 'maxSockets: 1')} }});")
        self.lines.append("const server = http.createServer((req, res) => {")
        self.lines.append("log('request', req.method, Object.keys(req.headers), req.headers.connection); mark();")
        self.read_message("req")
        self.listen("res", "finish", "close")
        self.maybe(0.3, f"res.writeHead({self.pick('201', '204', '404, { Connection: `close` }')});")
        self.write_message("res", True)
        self.mishap("res", "req.destroy()", "req.socket.destroy()")
        self.maybe(0.1, "server.close(say('closed'));")
        self.lines.append("}).on('connection', (s) => s.setNoDelay() && log('connection'))")
        self.lines.append(".listen(0, '127.0.0.1', () => { const { port } = server.address();")
        for name in "cd"[: self.rng.choice((1, 1, 2))]:
            self.request(name)


def generate(seed: int, is_modern: bool, speaks_http: bool) -> list[str]:
    """`is_modern` allows what is not modelled for Node 10 and 12."""
    writer = Writer(seed, is_modern)
    writer.lines.append("const mark = () => { tick(say('tick')); job(() => log('job')); };")
    (writer.exchanges if speaks_http else writer.sockets)()
    return [*filter(None, writer.lines), "});", "clock(1);"]
