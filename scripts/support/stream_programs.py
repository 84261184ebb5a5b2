"""Seeded, terminating programs that make a few streams and then use and misuse them. A program is a list of lines."""

import random

HELPERS = """\
const now = (f) => f(), tick = process.nextTick, job = (f) => Promise.resolve().then(f), soon = setImmediate;
const show = (x) => x instanceof Error ? x.code || x.message : Buffer.isBuffer(x) ? `<${x}>` : String(x);
const log = (...parts) => console.log(parts.map(show).join(' '));
const say = (name) => (...parts) => log(name, ...parts);
const attempt = (f) => () => { try { f(); } catch (error) { log('threw', error); } };
const ruler = (name, wait, n = 1) => wait(() => { log(name + n); if (n < 8) ruler(name, wait, n + 1); });
process.on('uncaughtException', (error) => log('uncaught', error));
process.on('unhandledRejection', (error) => log('unhandled', error));
"""
OPENING = (
    "const { Readable, Writable, Duplex, Transform, PassThrough, pipeline, finished } = require('stream');\n" + HELPERS
)
WAITS = ("now", "now", "now", "tick", "job", "soon")
READ_EVENTS = ("end", "close", "error", "pause", "resume")
WRITE_EVENTS = ("finish", "close", "error", "drain", "unpipe")


class Writer:
    def __init__(self, seed: int, is_modern: bool) -> None:
        self.rng = random.Random(seed)
        self.is_modern = is_modern
        self.lines: list[str] = []
        self.sources: list[str] = []
        self.sinks: list[str] = []

    def pick(self, *choices: str) -> str:
        return self.rng.choice(choices)

    def maybe(self, odds: float, text: str) -> str:
        return text if self.rng.random() < odds else ""

    def hook(self, name: str, method: str, parameters: str, result: str = "") -> str:
        """A method that reports its call, and calls back at once or later, and now and then with an error."""
        answer = self.maybe(0.07, f"new Error('{name} {method}')") or result
        shown = ", chunk" if "chunk" in parameters else ""
        body = f"log('{name} {method}'{shown}); {self.pick(*WAITS)}(() => done({answer}));"
        return f"{method}({parameters}done) {{ {body} }}, "

    def shared_options(self, name: str) -> str:
        return (
            self.maybe(0.4, f"highWaterMark: {self.pick('0', '1', '1', '2', '3', '5')}, ")
            + self.maybe(0.3, "objectMode: true, ")
            + self.maybe(0.1, f"autoDestroy: {self.pick('true', 'false')}, ")
            + self.maybe(0.1, self.hook(name, "construct", ""))
            + self.maybe(0.15, self.hook(name, "destroy", "error, ", "error"))
        )

    def reading(self, name: str) -> str:
        items = self.pick("null", "'a', null", "'a', 'bc', null", "'a', 'bc', 'def', 'g', null", "'a', 'b'", "")
        self.lines.append(f"const {name}Items = [{items}];")
        push = f"{name}Items.length && log('{name} push', this.push({name}Items.shift()))"
        return f"read() {{ log('{name} read'); {self.pick(*WAITS)}(() => {{ {push}; {self.maybe(0.2, push)} }}); }}, "

    def writing(self, name: str) -> str:
        several = self.maybe(0.15, self.hook(name, "writev", "list, "))
        return self.hook(name, "write", "chunk, _, ") + several + self.maybe(0.3, self.hook(name, "final", ""))

    def transforming(self, name: str) -> str:
        flush = self.maybe(0.4, self.hook(name, "flush", "", self.pick("", "null, 'z'")))
        return self.hook(name, "transform", "chunk, _, ", self.pick("null, chunk", "null, chunk + '!'", "")) + flush

    def iterable(self, name: str) -> str:
        failure = self.maybe(0.15, "throw new Error('iterator');")
        body = f"try {{ yield 'a'; log('{name} next'); yield 'bc'; {failure} }} finally {{ log('{name} closed'); }}"
        return self.pick(
            "['a', 'bc', 'd']", "[]", f"(function* () {{ {body} }})()", f"(async function* () {{ {body} }})()"
        )

    def add_stream(self, name: str, kind: str) -> None:
        options = self.shared_options(name)
        if kind in ("Readable", "Duplex"):
            options += self.reading(name)
        if kind in ("Writable", "Duplex"):
            options += self.writing(name)
        if kind == "Duplex":
            options += self.maybe(0.3, "allowHalfOpen: false")
        if kind == "Transform":
            options += self.transforming(name)
        made = f"Readable.from({self.iterable(name)})" if kind == "from" else f"new {kind}({{ {options} }})"
        self.lines.append(f"const {name} = {made};")
        events: set[str] = set()
        if kind != "Writable":
            self.sources.append(name)
            events.update(READ_EVENTS)
        if kind not in ("Readable", "from"):
            self.sinks.append(name)
            events.update(WRITE_EVENTS)
        for event in sorted(events):
            listener = f"() => log('{name} unpipe')" if event == "unpipe" else f"say('{name} {event}')"
            self.lines.append(self.maybe(0.85, f"{name}.on('{event}', {listener});"))

    def use_of_source(self, name: str) -> str:
        uses = [
            *[f"{name}.on('data', say('{name} data'))"] * 4,
            f"{name}.once('data', () => {{ {name}.pause(); {self.pick(*WAITS)}(() => {name}.resume()); }})",
            f"{name}.on('readable', () => {{ for (let x; (x = {name}.read()) !== null; ) log('{name} got', x); }})",
            f"{name}.once('readable', () => log('{name} readable', {name}.read({self.pick('', '1', '2')})))",
            f"log('{name} gives', {name}.read({self.pick('', '', '0', '1', '3')}))",
            f"{name}.{self.pick('pause()', 'resume()', 'resume()', 'unpipe()', 'push(null)')}",
            f"log('{name} takes', {name}.{self.pick('push', 'push', 'unshift')}(Buffer.from('p')))",
            f"log({name}.readable, {name}.readableFlowing, {name}.readableLength, {name}.isPaused(), {name}.destroyed)",
        ]
        if self.is_modern:
            uses.append(f"{name}.toArray().then(say('all'), say('failed'))")
            body = f"log('{name} item', x); {self.pick('', '', 'break;', 'await new Promise(soon);')}"
            uses += [
                f"(async () => {{ for await (const x of {name}) {{ {body} }} }})().then(say('done'), say('failed'))"
            ] * 2
        return self.pick(*uses)

    def use_of_sink(self, name: str) -> str:
        write = (
            f"log('{name} room', {name}.write('{self.pick('x', 'yy', 'zzzz')}'{self.maybe(0.5, ', say(`written`)')}))"
        )
        end = f"{name}.end({self.pick('', '`e`', 'say(`ended`)', '`e`, say(`ended`)')})"
        state = f"log({name}.writable, {name}.writableLength, {name}.writableEnded, {name}.writableFinished)"
        corked = f"{name}.cork(); {write}; {write}; {self.pick(*WAITS)}(() => {name}.uncork())"
        return self.pick(write, write, f"{write}; {write}", f"{write}; {end}", end, state, corked)

    def chain(self) -> str:
        first, last = self.pick(*self.sources), self.pick(*self.sinks)
        middle = [name for name in self.sources if name in self.sinks and name not in (first, last)]
        if first == last:
            return f"{first}.resume()"
        stages = [first, *middle[: self.rng.randint(0, 1)], last]
        if self.rng.random() < 0.5:
            return first + "".join(f".pipe({stage})" for stage in stages[1:])
        if self.is_modern:
            stages[0] = self.maybe(0.15, self.iterable("source")) or first
            stages[-1] = self.maybe(0.15, "async (all) => { for await (const x of all) log('last', x); }") or last
            if self.rng.random() < 0.2:
                stages.insert(1, "async function* (all) { for await (const x of all) yield x + '?'; }")
            if self.rng.random() < 0.3:
                return f"require('stream/promises').pipeline({', '.join(stages)}).then(say('piped'), say('broke'))"
        return f"pipeline({', '.join(stages)}, say('pipeline'))"

    def use(self) -> str:
        name = self.pick(*self.sources, *self.sinks)
        uses = [
            f"{name}.destroy({self.pick('', 'new Error(`destroyed`)')})",
            f"finished({name}, say('{name} finished'))",
        ]
        if self.sources:
            uses += [self.use_of_source(self.pick(*self.sources)) for _ in range(4)]
        if self.sinks:
            uses += [self.use_of_sink(self.pick(*self.sinks)) for _ in range(4)]
        if self.sources and self.sinks:
            uses += [self.chain() for _ in range(3)]
        return self.pick(*uses)


def generate(seed: int, is_modern: bool) -> list[str]:
    """`is_modern` allows what Node 10 and 12 lack."""
    writer = Writer(seed, is_modern)
    for name in "abc"[: writer.rng.randint(1, 3)]:
        writer.add_stream(
            name, writer.pick("Readable", "from", "Writable", "Writable", "Duplex", "Transform", "PassThrough")
        )
    for _ in range(writer.rng.randint(1, 5)):
        writer.lines.append(f"{writer.pick('now', 'now', *WAITS)}(attempt(() => {{ {writer.use()}; }}));")
    writer.lines += ["ruler('tick ', tick);", "ruler('job ', job);", "ruler('immediate ', soon);"]
    return [line for line in writer.lines if line]
