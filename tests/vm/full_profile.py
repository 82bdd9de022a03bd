# SPDX-License-Identifier: MIT
"""Profiles of a Linux guest that profiles itself, and of KVM guests under the arbiter."""

import json

import test_profile
from lab_arbiter import NO_BPF, ArbiterTest
from lab_profile import PERIOD, Profiles
from linux_guest import HIDE_KERNEL_SYMBOLS, RECORD, Target, parse_counts
from profilers import HALF_INSTRUCTIONS, read_report, total, vms_called
from vpmu_run import command_line

X86 = Target("x86_64", "host")
TURNS, OWN_PERIOD = 10**8, 2_000_003


def profiling_itself(loop):
    """A guest's script, whose output is for assert_undisturbed()."""
    return f"""perf stat -x, -e instructions:u {loop} {TURNS} 2>&1
        {RECORD} -o own.data -e instructions:u -c {OWN_PERIOD} {loop} {TURNS}
        perf script -i own.data -F ip,sym | grep -c turn"""


def assert_undisturbed(test, output):
    instructions = X86.loop_instructions(TURNS)
    test.assertEqual(parse_counts(output), [instructions, instructions // OWN_PERIOD])


class EmulatedLinux(test_profile.ProfileTest):
    def test_a_guest_profiles_itself_meanwhile(self):
        stat, record = self.stat("--json"), self.record(period=PERIOD)
        result = self.vpmu(*command_line(
            f"{HIDE_KERNEL_SYMBOLS}; {profiling_itself(X86.program('loop'))}",
            ["--name", "a", "--root"])[1:], check=True)
        assert_undisturbed(self, result.stdout)
        counted = sum(map(self.instructions, json.loads(stat.stop())["vms"]))
        record.stop()
        self.assertGreater(counted, 4 * TURNS)
        self.assertAlmostEqual(total(read_report(self.file), "a", "guest-user") * PERIOD / counted,
                               1, delta=0.05)


class Arbitrated(Profiles, ArbiterTest):
    kind = "perf"

    def setUp(self):
        self.use_arbiter(NO_BPF)

    def test_a_vm_that_migrates_keeps_its_work(self):
        period = 100_003
        record = self.record("--vm", "a", "-e", "instructions", "-c", str(period))
        source = self.boot("pmu-counters=3", ["-name", "a"])
        source.begin("paused-count")
        uri = f"unix:{self.host.directory}/migration"
        destination = self.qemu("pmu-counters=3", ["-name", "a", "-incoming", "defer"])
        destination.start_migration("migrate-incoming", uri)
        source.start_migration("migrate", uri)
        self.assertEqual(destination.await_migration(), "completed")
        source.close()
        self.assert_turns(destination.finish())
        destination.close()
        # Each process has a period of its own under way on each of the two CPUs.
        self.assertAlmostEqual(total(self.report(record), "a", "guest-user"),
                               2 * HALF_INSTRUCTIONS / period, delta=4)

    def test_profilers_share_what_a_guest_leaves(self):
        machine = self.boot("pmu-counters=3", ["-name", "web"])
        machine.begin("paused-count")
        view = self.host.run("vpmu top -n 1 -c 2000003").stdout
        self.assertRegex(view, r"% +\d+ +web +host-kernel\n")
        self.assertRegex(view, r"\n\d+ +guest +held +3 .* web\n")
        self.assertRegex(view, r"\n\d+ +system +held +2 .* vpmu profiler\n")

        # The host's own two events would fill the two counters that are left.
        counts = json.loads(self.host.run("vpmu stat --json -- sleep 10").stdout)
        for row in (vms_called("web", counts)[0]["layers"]["guest-kernel"], counts["host"]):
            self.assertGreater(row["cycles"].get("count", 0), 0, counts)
            self.assertLess(row["cycles"]["coverage"], 1)
        self.assertRegex(counts["notes"][0], "guest web .* holds 3")
        self.assert_turns(machine.finish())
        self.assert_no_loss(machine)
