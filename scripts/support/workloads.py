"""The generated inputs of scripts/benchmark."""

from collections.abc import Callable

# Each is a command, a size, and the snippet of any size.
SCALING: dict[str, tuple[str, int, Callable[[int], str]]] = {
    "timers of one delay": (
        "explain",
        100_000,
        lambda n: f"let n = 0; for (let i = 0; i < {n}; i++) setTimeout(() => ++n === {n} && console.log(n), 5);",
    ),
    "timers of ascending delays": (
        "explain",
        10_000,
        lambda n: f"for (let i = 1; i <= {n}; i++) setTimeout(() => console.log(i), i);",
    ),
    "chained timers": (
        "explain",
        10_000,
        lambda n: f"(function next(i) {{ console.log(i); if (i < {n}) setTimeout(next, 0, i + 1); }})(1);",
    ),
    "reads joined by Promise.all": (
        "explain",
        1_000,
        lambda n: (
            "const { readFile } = require('fs/promises');\n"
            f"Promise.all(Array.from({{ length: {n} }}, (_, i) => readFile(i + '.txt')))"
            ".then((all) => console.log(all.length));"
        ),
    ),
    "explained lines": (
        "explain",
        100_000,
        lambda n: f"(async () => {{ for (let i = 0; i < {n}; i++) console.log(await i); }})();",
    ),
    "short-lived objects": (
        "run",
        10_000_000,
        lambda n: (
            f"let sum = 0; for (let i = 0; i < {n}; i++) {{ const p = {{ x: i }}; sum += p.x; }} console.log(sum);"
        ),
    ),
}

# Each is a snippet with very many orders, and one of the less likely.
RACES = {
    "twelve racing reads": (
        "for (let i = 0; i < 12; i++) require('fs').readFile(i + '.txt', () => console.log('read' + i));",
        ", ".join(f"read{i ^ 1}" for i in range(12)),
    ),
    "twenty independent races": (
        "for (let i = 1; i <= 20; i++) setTimeout(() => setImmediate(() => {\n"
        "  setTimeout(() => console.log('timeout' + i));\n"
        "  setImmediate(() => console.log('immediate' + i));\n"
        "}), i * 100);",
        ", ".join(f"timeout{i}, immediate{i}" if i % 3 else f"immediate{i}, timeout{i}" for i in range(1, 21)),
    ),
}


def question(number: int) -> tuple[str, list[str]]:
    """A usual interview question, and its answer."""
    source = """\
async function save@() {
  console.log('save @');
  await null;
  console.log('saved @');
}
setTimeout(() => console.log('timeout @'), 0);
save@();
Promise.resolve().then(() => console.log('then @'));
process.nextTick(() => console.log('tick @'));
console.log('end @');
"""
    answer = [f"{word} {number}" for word in ("save", "end", "tick", "saved", "then", "timeout")]
    return source.replace("@", str(number)), answer


def tutorial(count: int) -> str:
    def section(number: int) -> str:
        source, answer = question(number)
        return f"## Question {number}\n\n```js\n{source}```\n\nOutput:\n\n```\n" + "\n".join(answer) + "\n```\n"

    return "\n".join(section(number) for number in range(count))
