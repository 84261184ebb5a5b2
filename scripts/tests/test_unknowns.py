"""Random numbers, clock readings and file contents: what forks, what stays unknown, and what is refused."""

import itertools
import json
import re
import subprocess
import unittest

from support import real
from support.oracle import BINARY, REFUSED

READ = "const text = require('fs').readFileSync('a.txt', 'utf8');"


def tickorder(command, source, *options):
    return subprocess.run([BINARY, command, "-e", source, *options], capture_output=True, text=True, timeout=120)


class Case(unittest.TestCase):
    def answer(self, source, *options):
        result = tickorder("orders", source, "--format", "json", *options)
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)

    def conditions(self, source):
        return {order["stdout"].strip(): order["when"] for order in self.answer(source)["orders"]}

    def assert_outputs(self, source, *outputs):
        self.assertCountEqual(self.conditions(source), outputs)

    def assert_refused(self, source, words):
        result = tickorder("orders", source)
        self.assertEqual(result.returncode, REFUSED, result.stdout)
        self.assertIn(words, result.stderr.partition("\n")[0])

    def assert_checks(self, source, right, wrong, *options):
        for answer, status in [(text, 0) for text in right] + [(text, 1) for text in wrong]:
            with self.subTest(answer=answer, options=options):
                self.assertEqual(tickorder("check", source, "--answer", answer, *options).returncode, status)


class RandomNumbers(Case):
    def test_three_random_timers_give_six_orders(self):
        source = "for (const name of 'abc') setTimeout(() => console.log(name), Math.random() * 100)"
        self.assert_outputs(source, *map("\n".join, itertools.permutations("abc")))

    def test_the_condition_says_which_way_a_branch_went(self):
        self.assertEqual(
            self.conditions("console.log(Math.random() < 0.3 ? 'fail' : 'ok')"),
            {"fail": "Math.random() on line 1 is below 0.3", "ok": "Math.random() on line 1 is at least 0.3"},
        )

    def test_tests_of_one_draw_agree(self):
        source = "const r = Math.random(); console.log(r < 0.3, r * 10 < 6)"
        self.assert_outputs(source, "true true", "false true", "false false")

    def test_a_printed_number_is_never_invented_and_keeps_its_range(self):
        source = "console.log(Math.floor(Math.random() * 500) * 2 + 10)"
        self.assert_outputs(source, "‹random›")
        self.assert_checks(source, ["10", "1008"], ["8", "11", "1010", "10.5"])

    def test_a_remainder_forks_once_however_many_values_there_are(self):
        source = "const n = Math.floor(Math.random() * 1e6); console.log(n % 2 === 0, n % 2)"
        self.assert_outputs(source, "true 0", "false 1")

    def test_a_test_that_would_decide_a_tested_remainder_is_refused(self):
        source = "const n = Math.floor(Math.random() * 1000); console.log(n % 2 === 0, n === 7)"
        self.assert_refused(source, "after a test of its remainder")

    def test_retries_fork_at_each_attempt(self):
        source = """(async () => {
          for (let attempt = 1; attempt <= 2; attempt++) {
            await new Promise((resolve) => setTimeout(resolve, attempt * 10 + Math.random() * 10));
            if (Math.random() > 0.7) return console.log('ok', attempt);
          }
          console.log('gave up');
        })()"""
        self.assert_outputs(source, "ok 1", "ok 2", "gave up")

    def test_a_retry_loop_with_no_limit_ends(self):
        source = "(function go() { Math.random() < 0.9 ? setTimeout(go) : console.log('ok') })()"
        self.assert_outputs(source, "ok")

    def test_an_object_of_unknown_width_is_still_checked(self):
        source = "console.log([1, 2].map((id) => ({ id, delay: Math.random() })))"
        right = [
            "[ { id: 1, delay: 0.5 }, { id: 2, delay: 0.25 } ]\n",
            real.run("node26", "a.js", source.encode()).stdout,
        ]
        wrong = [
            "[ { id: 2, delay: 0.5 }, { id: 1, delay: 0.25 } ]\n",
            "[ { id: 1, delay: 3 }, { id: 2, delay: 0.25 } ]\n",
        ]
        self.assert_checks(source, right, wrong)
        self.assert_checks(source, right, wrong, "--exact")


class Clocks(Case):
    def test_a_timer_that_a_busy_wait_delays_prints_that_bound(self):
        source = """const start = new Date();
          setTimeout(() => console.log('late by', new Date() - start), 200);
          while (new Date() - start < 300);"""
        self.assert_outputs(source, "late by ‹≥300›")
        self.assert_checks(source, ["late by 300", "late by 4000"], ["late by 200"])

    def test_waits_count_in_full_from_an_earlier_reading(self):
        source = """const start = Date.now();
          function block(ms) { const from = Date.now(); while (Date.now() - from < ms); }
          setImmediate(() => { block(100); block(200); setImmediate(() => console.log(Date.now() - start)) })"""
        self.assert_outputs(source, "‹≥300›")

    def test_chained_timeouts_take_a_second_and_immediates_far_less(self):
        def bound(schedule):
            source = f"let i = 0; console.time(); (function f() {{ i++ < 1000 ? {schedule}(f) : console.timeEnd() }})()"
            (output,) = self.conditions(source)
            return float(re.fullmatch(r"default: ‹≥([\d.]+)ms›", output)[1])

        self.assertAlmostEqual(bound("setTimeout"), 1000, delta=10)
        self.assertLess(bound("setImmediate"), 50)

    def test_rounded_readings_keep_their_distance(self):
        source = """const now = () => Math.round(performance.now()); const start = now();
          setTimeout(() => console.log(now() - start), 100)"""
        self.assert_checks(source, ["100", "103"], ["50", "100.5"])

    def test_a_measure_is_the_time_between_its_marks(self):
        source = """performance.mark('a');
          setTimeout(() => { performance.mark('b'); console.log(performance.measure('m', 'a', 'b').duration) }, 50)"""
        self.assert_checks(source, ["51.25"], ["20.5"])

    def test_later_seconds_agree_with_earlier_ones(self):
        source = """const early = () => new Date().getSeconds() < 10; const first = early();
          setTimeout(() => console.log(first, early()), 50)"""
        self.assert_outputs(source, "true true", "true false", "false false")

    def test_the_parity_of_the_clock_forks(self):
        self.assert_outputs("console.log(Date.now() % 2 ? 'odd' : 'even')", "odd", "even")

    def test_an_iso_date_keeps_its_form(self):
        source = r"console.log(new Date().toISOString().replace(/T/, ' ').replace(/\..+/, ''))"
        self.assert_checks(source, ["2024-01-31 12:00:59\n"], ["2024-01-31T12:00:59\n"], "--exact")

    def test_no_digit_of_an_iso_date_is_invented(self):
        self.assert_refused("console.log(new Date().toISOString().includes(1))", "includes() of ‹date›")
        self.assert_refused("console.log(new Date().toISOString().match(/[12]/))", "match() of ‹date›")
        self.assert_refused(r"new Date().toISOString().match(/(\d)/); console.log(RegExp.$1)", "unknown text")

    def test_what_real_node_prints_is_accepted(self):
        source = """const start = Date.now(), precise = process.hrtime(), big = process.hrtime.bigint();
          console.time('all');
          setTimeout(() => {
            const now = new Date();
            console.log(now, { now }, `${now}`, now.toLocaleTimeString(), now.toISOString().slice(11, 23));
            console.log(`${Date.now() - start}ms`, performance.now().toFixed(2), process.hrtime.bigint() - big);
            console.log(process.hrtime(precise)[1] / 1e6, Math.random().toString(36).slice(2));
            console.timeEnd('all');
          }, 20);"""
        self.assert_checks(source, [real.run("node26", "a.js", source.encode()).stdout], [], "--exact")


class FileContents(Case):
    def test_a_test_of_the_contents_forks(self):
        self.assertEqual(
            self.conditions(READ + "console.log(text.trim() === 'yes')"),
            {"true": '‹contents of a.txt›.trim() is "yes"', "false": '‹contents of a.txt›.trim() is not "yes"'},
        )

    def test_later_tests_agree_with_earlier_ones(self):
        source = READ + "console.log(text.startsWith('hello'), text.includes('ell'), !text)"
        self.assert_outputs(source, "true true false", "false true false", "false false false", "false false true")

    def test_tests_that_cannot_be_related_are_refused(self):
        self.assert_refused(READ + "console.log(text.includes('a'), text.toUpperCase().includes('A'))", "includes()")

    def test_parsing_them_is_an_assumption(self):
        answer = self.answer(READ + "console.log(JSON.parse(text).name)")
        self.assertEqual(answer["orders"][0]["stdout"], "‹JSON.parse(contents of a.txt).name›\n")
        self.assertTrue(any("valid JSON" in sentence for sentence in answer["assumptions"]))
