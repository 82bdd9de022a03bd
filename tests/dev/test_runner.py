"""tests/run.py, on a scratch checkout: nothing that went wrong may count as passed."""

import json
import subprocess
import sys
import textwrap

from support import CHECKOUT, ScratchCase

CHECK_SUITE = """
#include <check.h>
#include <stdlib.h>
START_TEST(loops) { ck_assert_msg(_i != 1, "<one> & only"); } END_TEST
START_TEST(crashes) { abort(); } END_TEST
int main(void)
{
    Suite *suite = suite_create("suite");
    TCase *cases = tcase_create("cases");
    tcase_add_loop_test(cases, loops, 0, 3);
    tcase_add_test(cases, crashes);
    suite_add_tcase(suite, cases);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    return srunner_ntests_failed(runner) != 0;
}
"""


class Runner(ScratchCase):
    def expect(self, summary, body="pass", arguments=(), programs=(), sanitized=()):
        runner = self.write("tests/run.py", (CHECKOUT / "tests/run.py").read_text())
        for build, listed in {".": programs, "asan": sanitized, "tsan": sanitized}.items():
            self.write(f"build/{build}/meson/meson-info/intro-tests.json", json.dumps([
                {"name": "suite", "cmd": [str(each)], "env": {}, "timeout": 30, "workdir": None}
                for each in listed]))
        self.write("tests/vm/test_sample.py",
                   "import os, time, unittest\nclass Sample(unittest.TestCase):\n"
                   + textwrap.indent(textwrap.dedent(body), "    "))
        result = self.execute(sys.executable, runner, *arguments)
        self.assertEqual(result.stdout.splitlines()[-1], summary, result.stdout + result.stderr)
        good = ", 0 failed" in summary and summary != "0 passed, 0 failed, 0 skipped"
        self.assertEqual(result.returncode, 0 if good else 1)
        return result.stdout

    def test_failures_are_shown_in_full(self):
        output = self.expect("1 passed, 2 failed, 0 skipped", """
            def test_good(self): pass
            def test_bad(self): print("a clue"); self.fail("the cause")
            def test_parts(self):
                for n in range(3):
                    with self.subTest(n=n): self.assertNotEqual(n, 1)
            """)
        for phrase in ("a clue", "the cause", "(n=1)"):
            self.assertIn(phrase, output)

    def test_only_a_declared_skip_is_a_skip(self):
        output = self.expect("0 passed, 2 failed, 1 skipped", """
            def test_declared(self): self.skipTest("expected: no such chip")
            @unittest.skip("later")
            def test_undeclared(self): pass
            @unittest.expectedFailure
            def test_excused(self): self.fail()
            """)
        self.assertRegex(output, "SKIPPED, NOT TESTED: .*test_declared: no such chip")

    def test_failed_set_up_fails_every_test(self):
        self.assertIn("no boot", self.expect("0 passed, 2 failed, 0 skipped", """
            @classmethod
            def setUpClass(cls): raise OSError("no boot")
            def test_a(self): pass
            def test_b(self): pass
            """))

    def test_failed_tear_down_is_a_failure(self):
        self.expect("1 passed, 1 failed, 0 skipped", """
            @classmethod
            def tearDownClass(cls): raise OSError("left over")
            def test_a(self): pass
            """)

    def test_timeout_keeps_earlier_results(self):
        self.assertIn("timed out after 2 s", self.expect("1 passed, 2 failed, 0 skipped", """
            timeout_seconds = 2
            def test_a(self): pass
            def test_b(self): time.sleep(50)
            def test_c(self): pass
            """))

    def test_quiet_exit_is_a_failure(self):
        self.expect("0 passed, 1 failed, 0 skipped", "def test_a(self): os._exit(0)")

    def test_broken_module_is_a_failure(self):
        self.assertIn("SyntaxError", self.expect("0 passed, 1 failed, 0 skipped", "def ("))

    def test_filter_and_levels(self):
        body = "def test_one(self): pass\ndef test_two(self): pass"
        self.write("tests/vm/full_slow.py",
                   "import unittest\nclass Slow(unittest.TestCase):\n  def test_a(self): pass")
        self.expect("1 passed, 0 failed, 0 skipped", body, ["-k", "Sample*two"])
        self.expect("3 passed, 0 failed, 0 skipped", body, ["full"])
        self.expect("0 passed, 0 failed, 0 skipped", body, ["quick"])

    def test_check_cases_count_one_by_one(self):
        flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "check"], text=True)
        self.assert_succeeds(self.execute("cc", self.write("suite.c", CHECK_SUITE), *flags.split()))
        output = self.expect("2 passed, 2 failed, 0 skipped", programs=[self.scratch / "a.out"])
        self.assertIn("FAIL unit.suite.loops[1]", output)
        self.assertIn("<one> & only", output)

    def test_other_programs_count_by_exit_status(self):
        self.expect("1 passed, 1 failed, 0 skipped", programs=["true", "false"])

    def test_sanitized_suites_run_by_default_or_by_name(self):
        for arguments, count in (([], 1), (["quick"], 0), (["-k", "suite"], 0),
                                 (["quick", "-k", "asan.su"], 1), (["-k", "asan.other"], 0)):
            self.expect(f"{count} passed, 0 failed, 0 skipped", arguments=arguments,
                        sanitized=["true"])

    def test_a_finding_fails_a_suite_that_hides_it(self):
        source = self.write("bad.c", "int main(int n, char **words) { return 0x7fffffff + n; }")
        self.assert_succeeds(self.execute("cc", "-fsanitize=undefined", source))
        suite = self.write("suite", f"#!/bin/sh\n'{self.scratch}/a.out' 2>/dev/null; true", 0o755)
        self.assertIn("signed integer overflow",
                      self.expect("1 passed, 1 failed, 0 skipped", sanitized=[suite]))
