"""Loops that are taken in one step, endless loops, and recursion and nesting without bound."""

import random
import subprocess
import unittest

from support.oracle import BINARY, REFUSED


def run(source, *options):
    return subprocess.run([BINARY, "run", "-", *options], input=source, capture_output=True, text=True, timeout=120)


def in_few_steps(source):
    return run(source, "--max-steps", "100000")


def random_loop(rng):
    """A loop of some hundred rounds, with BODY where a statement may be added."""
    start, step, rounds = rng.randint(-50, 50), rng.choice([1, 1, 2, 7]), rng.randint(0, 400)
    end = start + step * rounds
    work = rng.choice(["", "n++;", "n -= 3;", "n += i;", "n += i * i;", "last = i * 2;", "n += i; n++;", "n += 0.1;"])
    form = rng.choice(
        [
            f"for (i = {start}; i < {end}; i += {step}) {{ {work} BODY }}",
            f"for (i = {start}; {end + 0.5} >= i; i = i + {step}) {{ {work} BODY }}",
            f"for (i = {end}; i !== {start}; i -= {step}) {{ {work} BODY }}",
            f"i = {rounds}; while (i--) {{ {work} BODY }}",
            f"i = {start}; while (++i <= {end}) {{ {work} BODY }}",
            f"i = {start}; do {{ i++; {work} BODY }} while (i % {rounds + 1} != 0);",
            f"i = {start}; while (++i % {rounds + 1}) {{ {work} BODY }}",
        ]
    )
    return f"{{ let i, n = 0, last; {form} console.log(i, n, last); }}"


class Counting(unittest.TestCase):
    def test_skipping_rounds_leaves_what_running_them_does(self):
        rng = random.Random(1)
        loops = "\n".join(random_loop(rng) for _ in range(150))
        skipped, stepped = run(loops.replace("BODY", "")), run(loops.replace("BODY", "[];"))
        self.assertEqual(stepped.stdout.count("\n"), 150)
        self.assertEqual(skipped.stdout, stepped.stdout)

    def test_a_sum_that_takes_too_long_is_refused_only_when_it_is_used(self):
        loop = "let sum = 0; for (let i = 0; i < 1e9; i++) sum += Math.sqrt(i);"
        self.assertEqual(in_few_steps(loop + "Promise.resolve(sum).then(() => console.log('done'))").stdout, "done\n")
        for use in ("console.log(sum)", "if (sum > 0) console.log('some')", "console.log(`${Math.round(sum)}`)"):
            with self.subTest(use):
                result = in_few_steps(loop + use)
                self.assertEqual(result.returncode, REFUSED)
                self.assertIn("the number that the loop on line 1 computes", result.stderr)

    def test_a_sum_of_random_numbers_is_unknown(self):
        result = in_few_steps("let sum = 0; for (let i = 0; i < 1e9; i++) sum += Math.random(); console.log(sum)")
        self.assertEqual(result.stdout, "‹total›\n")


class WithoutEnd(unittest.TestCase):
    def test_an_endless_loop_is_an_answer(self):
        for loop in ("while (true) {}", "for (;;);", "let done; setTimeout(() => (done = true)); while (!done);"):
            with self.subTest(loop):
                result = in_few_steps(f"console.log('before'); setImmediate(() => console.log('never')); {loop}")
                self.assertEqual(result.stdout, "before\n")
                self.assertIn("the program never ends", result.stderr)

    def test_unbounded_recursion_is_a_range_error(self):
        for recursion in (
            "const f = () => f(); f()",
            "({ get x() { return this.x; } }).x",
            "const f = () => [0].forEach(f); f()",
            "function* g() { yield* g(); } [...g()]",
            "class A { a = new A(); } new A()",
        ):
            with self.subTest(recursion):
                result = run(f"try {{ {recursion} }} catch (e) {{ console.log(String(e)); }}")
                self.assertEqual(result.stdout, "RangeError: Maximum call stack size exceeded\n")

    def test_callbacks_nest_up_to_the_limit_on_brackets(self):
        def nested(depth):
            return run("process.nextTick(() => {" * depth + "console.log('deep')" + "})" * depth)

        self.assertEqual(nested(249).stdout, "deep\n")
        for depth in (250, 10_000):
            result = nested(depth)
            self.assertEqual(result.returncode, REFUSED)
            self.assertIn("brackets are nested more than 500 deep", result.stderr)
