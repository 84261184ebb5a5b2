"""Run snippets in one headless Chromium, served on loopback and watched through the DevTools protocol."""

import json
import re
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from support.devtools import PATIENCE_S, Message, Tab, open_tab

STDERR_METHODS = ("error", "warning", "assert", "trace")
# Resolves when a timer, a frame and an idle period have all had a turn.
SETTLE = "new Promise((done) => setTimeout(() => requestAnimationFrame(() => requestIdleCallback(done))))"
CENTRE = "(box => [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%s).getBoundingClientRect())"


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

    def __init__(self, tab: Tab, server: PageServer) -> None:
        self.tab, self.server = tab, server
        self.lines: list[str] = []
        self.version = "Chromium " + tab.call("Browser.getVersion")["product"].split("/")[1].split(".")[0]
        tab.on_event = self.note

    def run(self, name: str, source: str, quiet_s: float) -> str:
        """What the snippet prints to stdout, up to the first `quiet_s` seconds in which it prints nothing."""
        self.server.page = page_for(name, source)
        self.lines = []
        self.tab.load(f"http://127.0.0.1:{self.server.server_port}/{self.tab.last_id}")
        if selector := click_of(source):
            self.wait_until_quiet(quiet_s)
            x, y = self.tab.evaluate(CENTRE % json.dumps(selector))
            for kind in ("mousePressed", "mouseReleased"):
                self.tab.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.wait_until_quiet(quiet_s)
        return "".join(line + "\n" for line in self.lines)

    def wait_until_quiet(self, quiet_s: float) -> None:
        give_up = time.monotonic() + PATIENCE_S
        while time.monotonic() < give_up:
            while self.tab.receive(quiet_s) and time.monotonic() < give_up:
                pass
            printed = len(self.lines)
            self.tab.evaluate(SETTLE)
            if len(self.lines) == printed:
                return
        sys.exit(f"the page was still printing after {PATIENCE_S} s")

    def note(self, event: str, params: Message) -> None:
        if event == "Runtime.consoleAPICalled" and params["type"] not in STDERR_METHODS:
            self.lines.append(" ".join(text_of(argument) for argument in params["args"]))
        elif event == "Page.javascriptDialogOpening":
            self.lines.append(params["message"])
            self.tab.send("Page.handleJavaScriptDialog", accept=True)


@contextmanager
def launch() -> Iterator[Chromium]:
    with open_tab() as tab, PageServer() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield Chromium(tab, server)
        finally:
            server.shutdown()
