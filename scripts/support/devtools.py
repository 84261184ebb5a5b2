"""Starts headless Chromium, which is $CHROMIUM or else on the PATH, and drives a tab through the DevTools protocol."""

import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

FLAGS = (
    "--headless",
    "--hide-scrollbars",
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
# Chromium reads the protocol from descriptor 3, and writes it to 4.
LAUNCHER = ("sh", "-c", 'exec "$@" 3<&0 4>&1 >/dev/null 2>&1', "sh")
PATIENCE_S = 60

Message = dict[str, Any]


class Tab:
    def __init__(self, commands: int, answers: int) -> None:
        self.commands, self.answers = commands, answers
        self.unread = b""
        self.last_id = 0
        # Those since the last page began to load.
        self.events: list[Message] = []
        self.on_event: Callable[[str, Message], None] | None = None
        self.attachment: Message = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.attachment = self.call("Target.attachToTarget", flatten=True, **target)
        self.call("Runtime.enable")
        self.call("Page.enable")

    def load(self, url: str) -> None:
        self.events.clear()
        self.call("Page.navigate", url=url)
        while not self.seen("Page.loadEventFired"):
            self.expect_message()

    def seen(self, method: str) -> list[Message]:
        return [event["params"] for event in self.events if event["method"] == method]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in answer:
            sys.exit(f"{expression} threw {answer['result'].get('description')}")
        return answer["result"].get("value")

    def send(self, method: str, **params: Any) -> int:
        self.last_id += 1
        command = {"id": self.last_id, "method": method, "params": params, **self.attachment}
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
        if "method" in message:
            self.events.append(message)
            if self.on_event:
                self.on_event(message["method"], message.get("params", {}))
        return message


def command_for(profile: str) -> list[str]:
    program = shutil.which(os.environ.get("CHROMIUM", "chromium")) or sys.exit("chromium is not on the PATH")
    # Chromium will not start as root with its sandbox on.
    flags = [*FLAGS, "--no-sandbox"] if os.geteuid() == 0 else FLAGS
    return [program, *flags, f"--user-data-dir={profile}"]


@contextmanager
def open_tab() -> Iterator[Tab]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        command = [*LAUNCHER, *command_for(profile), "--remote-debugging-pipe"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            try:
                yield Tab(process.stdin.fileno(), process.stdout.fileno())
            finally:
                process.terminate()
