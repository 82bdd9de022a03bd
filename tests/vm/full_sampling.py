"""Precise samples and branch stacks on every vendor's CPUs, and Linux's own tests of them."""

import re

from linux_guest import RunningGuest, Target, define_test
from sampling_checks import BranchStacks, Ibs, Pebs, SmallCaches, Spe


class Intel(Pebs, BranchStacks):
    pass


class Isolated(Intel):
    run_options = (*Intel.run_options, "--append", "mitigations=auto pti=on retbleed=off")

    def test_page_tables_are_isolated(self):
        self.assertIn("page tables isolation: enabled", self.shell.run("dmesg"))


class Zen4(Ibs, BranchStacks):
    pass


class Arm(Spe, BranchStacks):
    pass


define_test(globals(), Isolated, SmallCaches("x86_64", "Skylake-Server"))
define_test(globals(), Intel, SmallCaches("x86_64", "SapphireRapids"),
            store_levels={"L1 hit", "L2 hit"})
define_test(globals(), Ibs, SmallCaches("x86_64", "EPYC-Rome"), llc="core, same node Any cache hit")
define_test(globals(), Zen4, SmallCaches("x86_64", "EPYC-Genoa"))
define_test(globals(), Arm, SmallCaches("aarch64", "neoverse-n2", "backports"))


class OwnTests(RunningGuest):
    """Linux's `perf test`. Fewer samples a second spare it minutes of reporting."""

    timeout_seconds = 3600

    def test_cases_pass_rather_than_skip(self):
        self.shell.run("""cd /proc/sys/kernel
            echo 99 >perf_cpu_time_max_percent; echo 200 >perf_event_max_sample_rate
            echo 0 >perf_cpu_time_max_percent""")
        for case in self.cases:
            with self.subTest(case):
                self.assertRegex(self.shell.run(f"cd /tmp; perf test -v '{case}' || true"),
                                 rf"(?m){re.escape(case)}.*: Ok$")


define_test(globals(), OwnTests, Target("x86_64", "EPYC-Genoa", "backports"),
            cases=("AMD IBS software filtering", "perf c2c tests"))
define_test(globals(), OwnTests, Target("x86_64", "Icelake-Server-v4"),
            cases=("x86 Sample parsing", "perf record LBR tests"))
# These give perf one second to start, so the clock must follow instructions.
define_test(globals(), OwnTests, Target("aarch64", "neoverse-n2", "backports"),
            run_options=("--root", "--repeatable"),
            cases=("Check Arm SPE trace data recording", "Check Arm SPE doesn"))
