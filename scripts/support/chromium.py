"""Run snippets in one headless Chromium, served on loopback and watched through the DevTools protocol."""

import fcntl
import json
import os
import re
import select
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

FLAGS = (
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-features=BackForwardCache",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
# Chromium reads commands from the first of these descriptors, and answers on the second.
COMMANDS, ANSWERS = 3, 4
PATIENCE_S = 60
STDERR_METHODS = ("error", "warning", "assert", "trace")
# Resolves when a timer, a frame and an idle period have all had a turn.
SETTLE = "new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestIdleCallback(done))))"
CENTRE = "(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%s).getBoundingClientRect())"

Message = dict[str, Any]


def click_of(source: str) -> str | None:
    """The selector of a case's `<!-- click: SELECTOR -->`."""
    found = re.match(r"<!-- click: (.+?) -->", source)
    return found[1] if found else None


def page_for(name: str, source: str) -> str:
    """A script alone ends the body of an empty page, as it does in the model."""
    if name.endswith(".html"):
        return source
    return f"<!doctype html><body><script{' type=module' if name.endswith('.mjs') else ''}>{source}</script>"


def text_of(argument: Message) -> str:
    if argument["type"] == "string":
        return str(argument["value"])
    if argument["type"] in ("object", "function") and argument.get("subtype") != "null":
        sys.exit("DevTools shows an object as a widget, which cannot be recorded: print primitives only")
    return str(argument.get("description") or (json.dumps(argument["value"]) if "value" in argument else "undefined"))


class PageServer(ThreadingHTTPServer):
    """Serves one page, at every path."""

    page = ""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), PageHandler)


class PageHandler(BaseHTTPRequestHandler):
    server: PageServer

    def do_GET(self) -> None:
        body = self.server.page.encode()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        # Chromium drops its request for an icon when it moves on.
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_: Any, **__: Any) -> None:
        pass


class Chromium:
    """One tab, which loads each page in turn."""

    def __init__(self, commands: int, answers: int, server: PageServer) -> None:
        self.commands, self.answers, self.server = commands, answers, server
        self.unread = b""
        self.session: Message = {}
        self.last_id = 0
        self.lines: list[str] = []
        self.has_loaded = False
        self.version = "Chromium " + self.call("Browser.getVersion")["product"].split("/")[1].split(".")[0]
        tab = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **tab)
        self.call("Runtime.enable")
        self.call("Page.enable")

    def run(self, name: str, source: str, quiet_s: float) -> str:
        """What the snippet prints to stdout, up to the first `quiet_s` seconds in which it prints nothing."""
        self.server.page = page_for(name, source)
        self.lines, self.has_loaded = [], False
        self.call("Page.navigate", url=f"http://127.0.0.1:{self.server.server_port}/{self.last_id}")
        while not self.has_loaded:
            self.expect_message()
        if selector := click_of(source):
            self.wait_until_quiet(quiet_s)
            x, y = self.evaluate(CENTRE % json.dumps(selector))
            for kind in ("mousePressed", "mouseReleased"):
                self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.wait_until_quiet(quiet_s)
        return "".join(line + "\n" for line in self.lines)

    def wait_until_quiet(self, quiet_s: float) -> None:
        give_up = time.monotonic() + PATIENCE_S
        while time.monotonic() < give_up:
            while self.receive(quiet_s) and time.monotonic() < give_up:
                pass
            printed = len(self.lines)
            self.evaluate(SETTLE)
            if len(self.lines) == printed:
                return
        sys.exit(f"the page was still printing after {PATIENCE_S} s")

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            sys.exit(f"{expression} threw {answer['result'].get('description')}")
        return answer["result"].get("value")

    def send(self, method: str, **params: Any) -> int:
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.session}
        os.write(self.commands, json.dumps(command).encode() + b"\0")
        return self.last_id

    def call(self, method: str, **params: Any) -> Message:
        asked = self.send(method, **params)
        while (message := self.expect_message()).get("id") != asked:
            pass
        if "error" in message:
            sys.exit(f"{method}: {message['error']['message']}")
        result: Message = message["result"]
        return result

    def expect_message(self) -> Message:
        return self.receive(PATIENCE_S) or sys.exit(f"Chromium said nothing for {PATIENCE_S} s")

    def receive(self, timeout_s: float) -> Message | None:
        while b"\0" not in self.unread:
            if not select.select([self.answers], [], [], timeout_s)[0]:
                return None
            self.unread += os.read(self.answers, 1 << 16) or sys.exit("Chromium has ended")
        text, _, self.unread = self.unread.partition(b"\0")
        message: Message = json.loads(text)
        self.note(message.get("method"), message.get("params", {}))
        return message

    def note(self, event: str | None, params: Message) -> None:
        if event == "Page.loadEventFired":
            self.has_loaded = True
        elif event == "Runtime.consoleAPICalled" and params["type"] not in STDERR_METHODS:
            self.lines.append(" ".join(text_of(argument) for argument in params["args"]))
        elif event == "Page.javascriptDialogOpening":
            self.lines.append(params["message"])
            self.send("Page.handleJavaScriptDialog", accept=True)


@contextmanager
def launch() -> Iterator[Chromium]:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium")) or sys.exit("chromium is not on the PATH")
    # Chromium will not start as root with its sandbox on.
    flags = [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else list(FLAGS)
    (their_commands, commands), (answers, their_answers) = os.pipe(), os.pipe()

    def connect() -> None:
        ends = [fcntl.fcntl(end, fcntl.F_DUPFD, ANSWERS + 1) for end in (their_commands, their_answers)]
        os.dup2(ends[0], COMMANDS)
        os.dup2(ends[1], ANSWERS)

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile, PageServer() as server:
        command = [program, *flags, f"--user-data-dir={profile}"]
        quiet = subprocess.DEVNULL
        # No thread is running yet, so it is safe to run code between fork and exec.
        process = subprocess.Popen(command, preexec_fn=connect, close_fds=False, stdout=quiet, stderr=quiet)
        os.close(their_commands)
        os.close(their_answers)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Chromium(commands, answers, server)
        finally:
            process.terminate()
            process.wait()
            server.shutdown()
