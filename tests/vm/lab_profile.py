# SPDX-License-Identifier: MIT
"""Profiles of KVM guests and their host, to mix into an x86 lab.LabTest."""

import json
import subprocess

import lab
from lab_checks import Checks
from profilers import (LOOP_INSTRUCTIONS, Profiler, bare_symbols, hottest, read_report, total,
                       vms_called)

LAYERS = ("guest-user", "guest-kernel", "vmm", "host-kernel")
PERIOD = 500_009
POLLING = "/sys/module/kvm/parameters/halt_poll_ns"


class Profiles(Checks):
    def stat(self, *options):
        return Profiler(self, self.host.popen, ["stat", "--json", *options])

    def record(self, *options):
        return Profiler(self, self.host.popen, ["record", *bare_symbols(), *options])

    def folded(self, *options):
        return subprocess.check_output([lab.BUILD / "bin" / "vpmu", "report", "--format", "folded",
                                        *options], cwd=self.host.directory, text=True)

    def report(self, record):
        record.stop()
        return read_report(self.host.directory / "vpmu.data")

    def total_so_far(self, stat, figure):
        """`stat` has -I."""
        return sum(figure(vm["layers"]) for line in stat.output.text().split("\n")[:-1]
                   for vm in json.loads(line)["vms"])

    def await_total(self, stat, figure, least):
        """Time says nothing in a lab, so this waits for work."""
        lab.wait_for(lambda: self.total_so_far(stat, figure) >= least, "the guest's work")

    def shares(self, machine, load):
        """Of each layer in the VM's cycles, counted and sampled at once. `load` is running."""
        machine.execute("stop")
        stat = self.stat("--vm", "a", "-e", "cycles", "-I", "500")
        record = self.record("--vm", "a", "-c", str(PERIOD))
        machine.execute("cont")
        self.await_total(stat, lambda layers: sum(layers[each]["cycles"]["count"]
                                                  for each in LAYERS), 400 * PERIOD)
        machine.execute("stop")
        intervals = [json.loads(line)["vms"][0]["layers"] for line in stat.stop().splitlines()]
        report = self.report(record)
        machine.execute("cont")

        counts = {layer: sum(each[layer]["cycles"]["count"] for each in intervals)
                  for layer in LAYERS}
        counted = {layer: count / sum(counts.values()) for layer, count in counts.items()}
        sampled = {layer: total(report, "a", layer, "share") for layer in LAYERS}
        # The guest has its own event, so chance plays no part here. Among the host's it does.
        for layer in ("guest-user", "guest-kernel"):
            self.assertAlmostEqual(counted[layer], sampled[layer], delta=0.02,
                                   msg=f"{load}: {counted} {sampled} {report['notes']}")
        return counted


class PerfProfiles(Profiles):
    def test_profile_gives_each_vm_its_instructions(self):
        """The idle guest is there before, the busy one comes meanwhile, and QEMU is stock."""
        idle = self.boot(options=["-name", "guest=idle,,1,debug-threads=on"], stock=True)
        idle.begin("long-naps")
        stat = self.stat("-e", "instructions", "-I", "500")
        busy = self.boot(options=["-name", "busy"], stock=True)
        lab.wait_for(lambda: '"busy"' in stat.output.text(), "the new guest")
        busy.run("user-loop")
        busy.execute("stop")
        intervals = [json.loads(line) for line in stat.stop().splitlines()]
        a, b = ([vm for each in intervals for vm in vms_called(name, each)]
                for name in ("busy", "idle,1"))

        def instructions(vms, layer):
            return sum(vm["layers"][layer]["instructions"]["count"] for vm in vms)

        self.assertEqual({vm["mode"] for vm in a + b}, {"kvm"})
        self.assertEqual((instructions(a, "guest-user"), instructions(b, "guest-user")),
                         (LOOP_INSTRUCTIONS, 0))
        self.assertLess(instructions(b, "guest"), LOOP_INSTRUCTIONS / 100)
        # Stock QEMU does not wait to be found, and its first figures say so.
        self.assertEqual([vm["layers"]["guest"]["instructions"]["coverage"] < 1
                          for vm in (a[0], a[-1], b[0])], [True, False, False])
        self.assertGreater(sum(vm["exits"]["reasons"].get("hlt", 0) for vm in b), 0)
        self.assertGreater(min(instructions(a, "vmm"), instructions(a, "host-kernel"),
                               sum(each["host"]["instructions"]["count"] for each in intervals)), 0)

        record = self.record("-e", "instructions", "-c", str(PERIOD))
        busy.execute("cont")
        busy.run("user-loop")
        self.assert_turns(self.paused_count(busy))
        busy.close()
        report = self.report(record)
        # Each of the two CPUs has a period of its own under way.
        self.assertAlmostEqual(total(report, "busy", "guest-user"),
                               (LOOP_INSTRUCTIONS + 4_000_000) / PERIOD, delta=4)
        self.assertLessEqual(total(report, "idle,1", "guest"), 1)
        self.assertEqual(hottest(report, "busy", "guest-user"), "spin")
        folded = self.folded()
        self.assertRegex(folded, r"(?m)^busy;host-kernel;.*;kvm_cpu_exec;.*;kvm_vcpu_ioctl;")
        self.assertRegex(folded, r"(?m)^host;")

    def load_shares(self, machine, load):
        machine.begin(load)
        shares = self.shares(machine, load)
        machine.finish()
        return shares

    def test_profile_shares_agree_and_polling_is_the_hosts(self):
        machine = self.boot(options=["-name", "a"])
        self.assertGreater(self.load_shares(machine, "kernel-loop")["guest-kernel"], 0.5)
        self.assertGreater(self.load_shares(machine, "short-naps")["host-kernel"], 0.5)

        # In a lab, a nap of 10 microseconds is over before KVM could start to poll.
        for name in (POLLING, f"{POLLING}_grow_start"):
            self.addCleanup(self.host.run, f"echo {self.host.run(['cat', name]).stdout.strip()} "
                                           f">{name}")
            self.host.run(f"echo 200000000 >{name}")
        self.assertLess(self.load_shares(machine, "long-naps")["guest-kernel"], 0.01)
        folded = self.folded("--samples")
        self.assertGreater(sum(int(line.split()[-1]) for line in folded.splitlines()
                               if line.startswith("a;host-kernel;") and "kvm_vcpu_halt" in line),
                           200)


class MediatedProfiles(Profiles):
    def test_profile_lets_a_guest_start_and_names_its_hot_function(self):
        stat, record = self.stat("-I", "500"), self.record("-F", "99")
        machine = self.boot(options=["-name", "a"])
        self.assert_turns(self.paused_count(machine))
        machine.begin("kernel-loop")

        def guest_time(layers):
            return layers["guest"]["cpu-clock"]["count"]

        # On a busy machine the firmware is slow, and the loop must outweigh it.
        self.await_total(stat, guest_time, 2 * self.total_so_far(stat, guest_time) + 2 * 10**9)
        machine.execute("stop")
        intervals = [json.loads(line) for line in stat.stop().splitlines()]
        report = self.report(record)

        vm, = vms_called("a", intervals[-1])
        self.assertEqual(vm["mode"], "mediated")
        self.assertIn("mediated host", vm["layers"]["guest-kernel"]["cycles"]["unavailable"])
        self.assertGreater(sum(vm["layers"]["host-kernel"]["cycles"].get("count", 0)
                               for each in intervals for vm in each["vms"]), 0)
        self.assertEqual(report["event"], "cpu-clock")
        self.assertEqual(hottest(report, "a", "guest-kernel"), "spin")
