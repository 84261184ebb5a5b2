"""Runs a snippet on real Node, in an empty folder."""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from support import nodes

SECONDS_PER_RUN = 30


@dataclass(frozen=True)
class Printed:
    stdout: str
    exit: int


def run_in(folder: Path, command: list[str], name: str, source: bytes, environment: dict[str, str]) -> Printed:
    (folder / name).write_bytes(source)
    result = subprocess.run(
        [*command, name],
        cwd=folder,
        env={"PATH": os.environ["PATH"], "TZ": "UTC", **environment},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=SECONDS_PER_RUN,
    )
    return Printed(result.stdout.decode(errors="replace"), result.returncode)


def run(runtime: str, name: str, source: bytes) -> Printed:
    with tempfile.TemporaryDirectory() as folder:
        return run_in(Path(folder), [nodes.binary(runtime)], name, source, {})


def run_observed(runtime: str, name: str, source: bytes, observer: str) -> tuple[Printed, Any]:
    """Preloads one of the scripts in this folder, and also gives what it reports."""
    command = [nodes.binary(runtime), "--require", str(Path(__file__).with_name(observer))]
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile("r") as report:
        printed = run_in(Path(folder), command, name, source, {"REPORT_FILE": report.name})
        return printed, json.loads(report.read() or "null")


def run_with_queues(runtime: str, name: str, source: bytes) -> tuple[Printed, list[str | None]]:
    """Also gives, for each line of stdout, the queue or phase that async_hooks reports."""
    printed, sources = run_observed(runtime, name, source, "queues.cjs")
    return printed, sources or []


def run_with_stall(runtime: str, name: str, source: bytes) -> tuple[Printed, float]:
    """Also gives the milliseconds for which the machine held Node up."""
    printed, waited = run_observed(runtime, name, source, "waited.cjs")
    return printed, waited or 0
