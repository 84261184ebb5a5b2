"""Seeded, terminating Node programs that nest the scheduling APIs, and smaller versions of them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace

# In a template, BODY is the nested statements, N the statement's own number, T an earlier timer or immediate, and
# D a delay. The number before it is its weight.
LEAVES = (
    (6, "console.log('N');"),
    (1, "clearTimeout(timers[T]);"),
    (1, "clearImmediate(immediates[T]);"),
    (0.5, "if (timers[T] && !timers[T].again) timers[T].refresh().again = true;"),
    (0.5, "if (timers[T]) timers[T].unref();"),
    (0.3, "if (immediates[T]) immediates[T].unref();"),
    (0.6, "spin(D);"),
    (0.4, "Promise.reject(new Error('N'));"),
    (0.4, "if (loaded) throw new Error('N');"),
)
NESTS = (
    (6, "timers[N] = setTimeout(() => { BODY }, D);"),
    (1, "{ let n = 0; const t = timers[N] = setInterval(() => { if (++n === 2) clearInterval(t); BODY }, D); }"),
    (4, "immediates[N] = setImmediate(() => { BODY });"),
    (3, "process.nextTick(() => { BODY });"),
    (2, "Promise.resolve().then(() => { BODY });"),
    (1, "Promise.resolve().then(() => Promise.resolve()).finally(() => { BODY });"),
    (1, "Promise.reject().catch(() => { BODY });"),
    (1, "(async () => { await null; BODY })();"),
    (1, "(async () => { await (async () => Promise.resolve())(); BODY })();"),
    (1, "(async () => { await new Promise((resolve) => setTimeout(resolve, D)); BODY })();"),
    (0.5, "(async () => { for await (const x of (async function* () { yield 1; })()) { BODY } })();"),
    (0.5, "Promise.all([1, new Promise(setImmediate)]).then(() => { BODY });"),
    (0.5, "Promise.race([{ then: (resolve) => process.nextTick(resolve) }]).then(() => { BODY });"),
    (0.5, "fs.readFile(__filename, () => { BODY });"),
    (0.5, "fs.stat(__filename, () => { BODY });"),
    (0.3, "{ const e = new EventEmitter(); e.once('e', () => { BODY }); process.nextTick(() => e.emit('e')); }"),
    (0.2, "process.once('beforeExit', () => { BODY });"),
    (0.2, "process.once('exit', () => { BODY });"),
)
OLD_RUNTIMES = ("node10", "node12")
# What those lack.
NEWER_NESTS = (
    (1, "queueMicrotask(() => { BODY });"),
    (0.5, "require('timers/promises').setTimeout(D).then(() => { BODY });"),
    (0.3, "require('timers/promises').setImmediate().then(() => { BODY });"),
    (0.3, "fs.promises.stat(__filename).then(() => { BODY });"),
    (0.3, "fs.promises.readFile(__filename).then(() => { BODY });"),
    (0.2, "require('crypto').pbkdf2('a', 'b', 1, 8, 'sha256', () => { BODY });"),
    (0.3, "{ const { port1: a, port2: b } = new MessageChannel(); a.once('message', () => { a.close(); BODY }); "
          "b.postMessage(1); }"),
)  # fmt: skip
DELAYS = (0, 0, 0, 1, 1, 2, 3, 5, 10, 10, 20)
MOST_DEPTH = 3

OPENING = """\
const fs = require('fs');
const EventEmitter = require('events');
const timers = {}, immediates = {};
let loaded = false;
function spin(ms) { const end = Date.now() + ms; while (Date.now() < end); }
process.on('uncaughtException', (error) => console.log('caught', error.message));
process.on('unhandledRejection', (error) => console.log('unhandled', error.message));
"""
STALL = "{{ const end = process.hrtime.bigint() + {}000000n; while (process.hrtime.bigint() < end); }}"


@dataclass(frozen=True)
class Statement:
    number: int
    template: str
    delay: int
    target: int
    body: tuple["Statement", ...] = ()


Program = tuple[Statement, ...]
Templates = tuple[tuple[float, str], ...]
# Milliseconds to stall after the statement of each number, the first time that it runs.
Stalls = dict[int, int]


def generate(seed: int, runtime: str) -> Program:
    return generate_from(seed, LEAVES, NESTS + (() if runtime in OLD_RUNTIMES else NEWER_NESTS))


def generate_from(seed: int, leaves: Templates, nests: Templates) -> Program:
    rng = random.Random(seed)
    count = 0
    size = rng.randint(4, 14)

    def block(depth: int, length: int) -> Iterator[Statement]:
        nonlocal count
        while length > 0 and count < size:
            length -= 1
            count += 1
            number = count
            weights, templates = zip(*(leaves + nests if depth < MOST_DEPTH else leaves), strict=True)
            template = rng.choices(templates, weights)[0]
            body = tuple(block(depth + 1, rng.randint(0, 3))) if "BODY" in template else ()
            yield Statement(number, template, rng.choice(DELAYS), rng.randint(1, number), body)

    return tuple(block(0, size))


def walk(program: Program) -> Iterator[Statement]:
    for statement in program:
        yield statement
        yield from walk(statement.body)


def random_stalls(program: Program, seed: int) -> Stalls:
    rng = random.Random(seed)
    numbers = [statement.number for statement in walk(program)]
    return {number: rng.randint(1, 4) for number in rng.sample(numbers, min(len(numbers), 2))}


def text_of(statement: Statement, stalls: Stalls, indent: str) -> str:
    text = statement.template
    for name, value in (("N", statement.number), ("T", statement.target), ("D", statement.delay)):
        for before, after in (("[", "]"), ("'", "'"), ("(", ")"), (" ", ")")):
            text = text.replace(before + name + after, f"{before}{value}{after}")
    inner = indent + "  "
    body = "".join(text_of(nested, stalls, inner) for nested in statement.body)
    text = text.replace(" BODY ", f"\n{inner}console.log('{statement.number}');\n{body}{indent}")
    if statement.number in stalls:
        stall = STALL.format(stalls[statement.number])
        text += f" if (!timers.stalled{statement.number}) {stall} timers.stalled{statement.number} = true;"
    return f"{indent}{text}\n"


def source_of(program: Program, stalls: Stalls | None = None) -> str:
    return OPENING + "".join(text_of(statement, stalls or {}, "") for statement in program) + "loaded = true;\n"


def smaller(program: Program) -> Iterator[Program]:
    """Each way to drop one statement, or to replace one by its body."""
    for index, statement in enumerate(program):
        before, after = program[:index], program[index + 1 :]
        yield before + after
        if statement.body:
            yield before + statement.body + after
        for body in smaller(statement.body):
            yield (*before, replace(statement, body=body), *after)
