"""Asks a tickorder binary about a snippet."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support.nodes import ROOT

REFUSED = 3
# The binary under test. CTest names it.
BINARY = os.environ.get("TICKORDER", str(ROOT / "build" / "tickorder"))


@dataclass(frozen=True)
class Oracle:
    binary: str
    runtime: str
    source: str
    name: str = "snippet.js"
    click: str | None = None

    def call(self, command: str, *options: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / self.name
            path.write_text(self.source)
            arguments = [self.binary, command, str(path), "--runtime", self.runtime, "--missing", "*", *options]
            arguments += ["--click", self.click] if self.click else []
            return subprocess.run(arguments, input=stdin, capture_output=True, text=True, timeout=600)

    def orders(self, *options: str) -> dict[str, Any] | None:
        """The answer as JSON, or None for a refusal."""
        result = self.call("orders", "--format", "json", *options)
        if result.returncode == REFUSED:
            return None
        result.check_returncode()
        answer: dict[str, Any] = json.loads(result.stdout)
        return answer

    def allows(self, stdout: str, jitter: int | str) -> bool | None:
        """Whether `stdout` is a possible output. None if it cannot tell."""
        result = self.call("check", "-q", "--exact", "--answer-file", "-", "--jitter", str(jitter), stdin=stdout)
        if result.returncode not in (0, 1, REFUSED):
            result.check_returncode()
        return None if result.returncode == REFUSED else result.returncode == 0
