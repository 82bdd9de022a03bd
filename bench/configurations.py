"""What is compared, and the limits."""

from dataclasses import dataclass, field

EVENTS = ("instructions", "cycles", "branches")
COUNT = f"stat -x, -o counts -e {','.join(EVENTS)}"
RECORD = "record -N -B -o samples"


@dataclass(frozen=True)
class Configuration:
    name: str
    description: str
    # The most that it may take, as a multiple of another configuration.
    limits: dict[str, float] = field(default_factory=dict)
    stock: bool = False
    perf: str | None = None  # the arguments of the perf that watches the workloads
    watchdog: bool = False
    cycles: str = "static"
    slow: bool = False  # it runs only once
    x86_only: bool = False

    @property
    def samples(self) -> bool:
        return (self.perf or "").startswith(RECORD)

    def exists_on(self, arch: str) -> bool:
        return arch == "x86_64" or not self.x86_only


BASELINE = Configuration("stock", "stock QEMU", stock=True)
CACHEGRIND = Configuration("cachegrind", "Cachegrind on the host, with caches and branches",
                           x86_only=True)
PLUGIN = Configuration("plugin", "stock QEMU with its cache plugin, with L2", stock=True,
                       slow=True)
CONFIGURATIONS = {each.name: each for each in (
    Configuration("control", "stock QEMU again, to show the noise", stock=True),
    Configuration("idle", "pmu=on, nothing counting", {"stock": 1.02}),
    Configuration("counting", f"perf stat -e {','.join(EVENTS)}", {"stock": 1.15}, perf=COUNT),
    Configuration("software", "stock QEMU, with perf stat on three software events", stock=True,
                  perf="stat -o counts -e page-faults,cpu-migrations,alignment-faults"),
    Configuration("watchdog", "only the NMI watchdog counting", watchdog=True, x86_only=True),
    Configuration("sampling", "perf record -e cycles -F 1000", {"stock": 1.3},
                  perf=f"{RECORD} -e cycles -F 1000"),
    Configuration("lbr", "perf record -e cycles:pp -F 128 --call-graph lbr", {"stock": 2.0},
                  perf=f"{RECORD} -e cycles:pp -F 128 --call-graph lbr", x86_only=True),
    Configuration("model", "counting, with the whole timing model",
                  {"cachegrind": 1.0, "plugin": 1 / 6}, perf=COUNT, cycles="modelled"),
    CACHEGRIND,
    PLUGIN,
)}
