"""Demanding clients of a PMU, unmodified from Debian 13: rr and bpftrace."""

import re
import subprocess
from pathlib import Path

from linux_guest import RunningGuest, Target, define_test

FETCH_TREE = Path(__file__).resolve().parents[2] / "scripts" / "fetch-tree.sh"
DEBIAN_ARCH = {"x86_64": "amd64", "aarch64": "arm64"}
# rr cannot record RDRAND and RDSEED without CPUID faulting, which the emulator lacks.
NO_RANDOM = "-rdrand,-rdseed"
INTEL, AMD, ARM = (Target("x86_64", f"Icelake-Server-v4,{NO_RANDOM}"),
                   Target("x86_64", f"EPYC-Rome,{NO_RANDOM}"), Target("aarch64", "neoverse-n1"))


class DebianClient(RunningGuest):
    """Runs programs in a tree that has `packages`. They see the guest's /tmp."""

    @classmethod
    def setUpClass(cls):
        cls.tree = subprocess.check_output(
            [FETCH_TREE, DEBIAN_ARCH[cls.target.arch], *cls.packages], text=True).rstrip("\n")
        super().setUpClass()
        for name in "dev", "proc", "sys", "tmp":
            cls.shell.run(f"mount --rbind /{name} {cls.tree}/{name}")

    def in_tree(self, command):
        return self.shell.run(f"HOME=/tmp TMPDIR=/tmp /usr/sbin/chroot {self.tree} {command}")


class Replay(DebianClient):
    packages = ["rr"]
    timeout_seconds = 3600

    def test_threads_and_timer_signals(self):
        self.assertRegex(self.in_tree("rr --version"), r"version 5\.9\.")
        self.shell.run(f"cp {self.target.program('race')} /tmp/race")
        outputs = set()
        for turn in range(self.recordings):
            recorded = self.in_tree(f"rr record -o /tmp/trace /tmp/race {self.signals}")
            self.assertRegex(recorded, rf"\A(signal \w+\n){{{self.signals}}}end \w+ \d+\n\Z")
            self.assertEqual(self.in_tree("rr replay -a /tmp/trace"), recorded)
            if turn == 0:
                self.assertIn("SIGALRM(async)", self.in_tree("rr dump /tmp/trace"))
            self.shell.run("rm -r /tmp/trace")
            outputs.add(recorded)
        self.assertEqual(len(outputs), self.recordings, "the program was not left to chance")


define_test(globals(), Replay, INTEL, recordings=100, signals=4)
for target in (AMD, ARM):
    define_test(globals(), Replay, target, recordings=2, signals=4)


class BpfProfiler(DebianClient):
    packages = ["bpftrace"]

    def test_samples_of_a_hardware_event_fall_in_the_loop(self):
        turns, period = 10**8, 10**6
        self.shell.run(f"cp {self.loop} /tmp/loop")
        counter = {"x86_64": "ip", "aarch64": "pc"}[self.target.arch]
        report = self.in_tree(
            f"bpftrace -q -c '/tmp/loop {turns}' -e 'hardware:instructions:{period} "
            f"/pid == cpid/ {{ @[ctx->regs.{counter}] = count(); }}'")
        symbols = subprocess.check_output(["readelf", "-s", self.loop], text=True)
        turn = int(re.search(r": (\w+) .* turn$", symbols, re.MULTILINE)[1], 16)
        samples = sum(int(count) for address, count in re.findall(r"@\[(\d+)\]: (\d+)", report)
                      if turn <= int(address) <= turn + 4)
        # The kernel's instructions count too, and now and then take a sample from the loop.
        self.assertAlmostEqual(samples, 2 * turns / period, delta=10, msg=report)


for target in (INTEL, AMD, ARM):
    define_test(globals(), BpfProfiler, target)
