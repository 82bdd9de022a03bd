# SPDX-License-Identifier: MIT
"""Profiles of Linux guests, emulated and in both labs; and profilers under the arbiter."""

import json

import lab
import test_profile
from lab_arbiter import NO_BPF, ArbiterTest
from lab_profile import PERIOD, Profiles
from linux_guest import HIDE_KERNEL_SYMBOLS, RECORD, Target, parse_counts
from linux_machine import MigratingGuest
from profilers import HALF_INSTRUCTIONS, read_report, total, vms_called
from vpmu_run import KERNELS, command_line

X86 = Target("x86_64", "host")
TURNS, OWN_PERIOD = 10**8, 2_000_003


def guest_kernel_rows(report):
    return [row for row in report["symbols"] if row["layer"] == "guest-kernel"]


def profiling_itself(loop):
    """A guest's script, whose output is for assert_undisturbed()."""
    return f"""perf stat -x, -e instructions:u {loop} {TURNS} 2>&1
        {RECORD} -o own.data -e instructions:u -c {OWN_PERIOD} {loop} {TURNS}
        perf script -i own.data -F ip,sym | grep -c turn"""


def assert_undisturbed(test, output):
    instructions = X86.loop_instructions(TURNS)
    test.assertEqual(parse_counts(output), [instructions, instructions // OWN_PERIOD])


class EmulatedLinux(test_profile.ProfileTest):
    def test_symbols_from_the_image_are_the_guests_own(self):
        for arch in ("x86_64", "aarch64"):
            for kernel in KERNELS:
                with self.subTest(arch=arch, kernel=kernel):
                    self.vpmu("record", "--vm", "a", "--", *command_line(
                        "grep -v ']$' /proc/kallsyms >kallsyms",
                        ["--name", "a", "--arch", arch, "--kernel", kernel, "--root"]), check=True)
                    found, given = (
                        guest_kernel_rows(read_report(self.file, *options))
                        for options in ([], ["--guest-symbols", self.directory / "kallsyms"]))
                    self.assertEqual(found, given)
                    self.assertIn("kallsyms_expand_symbol", str(found))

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


class PerfLinux(Profiles, MigratingGuest, lab.LabTest):
    target, cpus, qemu_options = X86, 1, ("-accel", "kvm", "-name", "a")
    timeout_seconds = 2400

    @classmethod
    def setUpClass(cls):
        # First the lab, and then the guest in it.
        super(MigratingGuest, cls).setUpClass()
        super().setUpClass()

    @classmethod
    def start_machine(cls, *options):
        return super().start_machine(*options, popen=cls.host.popen)

    def test_a_busy_vm_has_its_instructions_and_an_idle_one_almost_none(self):
        self.boot(options=["-name", "b"]).begin("long-naps")
        stat = self.stat("--vm", "a", "--vm", "b", "-e", "instructions")
        self.shell.run(f"loop {TURNS}")
        a, b = (vm["layers"] for vm in json.loads(stat.stop())["vms"])
        self.assertEqual(a["guest-user"]["instructions"]["coverage"], 1)
        # The rest is the shell's.
        self.assertAlmostEqual(a["guest-user"]["instructions"]["count"] / (2 * TURNS), 1.005,
                               delta=0.005)
        self.assertLess(b["guest"]["instructions"]["count"], 2 * TURNS / 100)

    def test_counted_and_sampled_shares_agree(self):
        shares = []
        for load in (f"loop {10**15}", "nap"):
            pid = self.shell.run(f"{load} & echo $!").strip()
            shares.append(self.shares(self.machine, load))
            self.shell.run(f"kill {pid}")
        spinning, napping = shares
        self.assertGreater(spinning["guest-user"], 10 * napping["guest-user"], shares)
        self.assertGreater(napping["host-kernel"], spinning["host-kernel"], shares)

    def test_a_guest_profiles_itself_meanwhile(self):
        """The host wants more counters than there are, and the guest still gets its own."""
        stat, record = self.stat(), self.record("-c", str(OWN_PERIOD))
        assert_undisturbed(self, self.shell.run(profiling_itself("loop")))
        vm, = json.loads(stat.stop())["vms"]
        self.assertLess(vm["layers"]["guest-user"]["cycles"]["coverage"], 1)
        self.assertGreater(total(self.report(record), "a", "guest-user"), 0)


class MediatedLinux(lab.LabTest):
    kind = "mediated"
    timeout_seconds = 2400

    def test_hot_function_is_named_while_the_guest_profiles_itself(self):
        script = f"""{HIDE_KERNEL_SYMBOLS}; {profiling_itself(X86.program('loop'))}
            dd if=/dev/urandom of=/dev/null bs=1M count=300"""
        result = self.host.run(
            ["vpmu", "record", "--vm", "a", "-F", "49", "--", "vpmu", "run", "--name", "a",
             "--root", "--mode", "mediated", "--memory", "256M", "--", "sh", "-c", script])
        assert_undisturbed(self, result.stdout)
        rows = guest_kernel_rows(read_report(self.host.directory / "vpmu.data"))
        self.assertRegex(" ".join(row["symbol"] for row in rows[:3]), "chacha")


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
