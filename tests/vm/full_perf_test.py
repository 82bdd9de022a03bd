"""Linux's `perf test`: the cases that use a PMU must pass, rather than skip."""

import re
import subprocess

from linux_guest import RunningGuest, Target, define_test
from vpmu_run import BUILD

INTEL, AMD, ARM = (Target("x86_64", "Icelake-Server-v4", "backports"),
                   Target("x86_64", "EPYC-Genoa", "backports"),
                   Target("aarch64", "neoverse-n2", "backports"))
# Fewer samples a second spare perf minutes of reporting. One case asks for 500.
PREPARE = """cd /proc/sys/kernel; echo 0 >kptr_restrict
    echo 99 >perf_cpu_time_max_percent; echo 500 >perf_event_max_sample_rate
    echo 0 >perf_cpu_time_max_percent"""
# Without privileges perf takes a small trace buffer, which fills in the second that a case waits.
UNPRIVILEGED = {"prepare": "echo 0 >/proc/sys/kernel/perf_event_paranoid",
                "launcher": "setpriv --bounding-set=-all --inh-caps=-all"}


class PerfTest(RunningGuest):
    timeout_seconds = 3600
    command_timeout_seconds = 1200
    prepare = PREPARE
    launcher = ""

    @classmethod
    def setUpClass(cls):
        cls.perf = subprocess.check_output(
            [BUILD.parent / "scripts" / "perf-with-symbols.sh", cls.target.arch], text=True).strip()
        super().setUpClass()
        cls.shell.run(cls.prepare)

    def assert_passes(self, case):
        report = self.shell.run(
            f'cd /tmp; PATH={self.perf}:$PATH {self.launcher} perf test -v "{case}" || true')
        verdicts = re.findall(r"(?m)^ *[\d.]+: .*: (Ok|Skip|FAILED)", report)
        self.assertEqual(set(verdicts), {"Ok"}, report[-6000:])


def define_cases(name, target, cases, **settings):
    tests = {re.sub(r"\W+", "_", f"test {case.lower()}"):
             lambda self, case=case: self.assert_passes(case) for case in cases}
    define_test(globals(), type(name, (PerfTest,), tests), target, **settings)


EVERYWHERE = ("Object code reading", "Event times", "mmap interface",
              "Use a dummy software event to keep tracking")
SAMPLED = ("Check branch stack sampling", "Test data symbol")

define_cases("Cases", INTEL, (*EVERYWHERE, *SAMPLED, "perf record LBR tests", "x86 topdown"))
define_cases("Cases", AMD, (*EVERYWHERE, *SAMPLED, "AMD IBS via core pmu",
                            "AMD IBS software filtering", "perf c2c tests"))
define_cases("Cases", ARM, (*EVERYWHERE, "Check branch stack sampling"))
# These give perf one second to start, so the clock must follow instructions.
define_cases("Timed", ARM, ("Check Arm SPE trace data recording", "Check Arm SPE doesn't hang"),
             run_options=("--root", "--repeatable"), **UNPRIVILEGED)
