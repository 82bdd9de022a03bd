"""Times workloads in guests on our QEMU, as ratios to stock QEMU from the same source.

Exits with 1 if a limit is missed, and with 2 if it could not measure.
"""

import argparse
import contextlib
import json
import random
import signal
import sys
import tempfile
from collections import defaultdict
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import NoReturn

from cachegrind import Cachegrind
from configurations import BASELINE, CACHEGRIND, CONFIGURATIONS, Configuration
from guest import MODELS, BenchError, Guest
from ratios import Ratio, Timings, compare, pooled_median, shared_rounds
from workloads import WORKLOADS, write_inputs

PEER_ROUNDS = 3


@dataclass(frozen=True)
class Plan:
    arch: str
    workloads: list[str]
    configurations: list[Configuration]
    boots: int
    rounds: int


@dataclass(frozen=True)
class Result:
    workload: str
    configuration: str
    against: str
    ratio: Ratio
    limit: float | None
    seconds: Timings
    against_seconds: Timings

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.ratio.median > self.limit

    def verdict(self) -> str:
        if self.limit is None:
            return ""
        low, high = self.ratio.interval_95
        doubt = ", within noise" if low <= self.limit < high else ""
        return f"{self.limit:.3f}  {'MISSED' if self.missed else 'met'}{doubt}"


def progress(message: str) -> None:
    print(f"vpmu: {message}...", file=sys.stderr, flush=True)


def measure_boot(plan: Plan, inputs: Path, boot: int) -> dict[tuple[str, str], list[float]]:
    """Boots every configuration once. Only one works at a time."""
    label = f"boot {boot + 1} of {plan.boots}"
    wanted = [each for each in (BASELINE, *plan.configurations) if boot == 0 or not each.peer]
    seconds = defaultdict(list)
    with contextlib.ExitStack() as stack:
        progress(f"{label}: starting guests")
        guests = [stack.enter_context(contextlib.closing(Guest(each, plan.arch, inputs)))
                  for each in wanted if each is not CACHEGRIND]
        for guest in guests:
            guest.prepare()
        runners: list[Guest | Cachegrind] = [*guests]
        runners += [Cachegrind(inputs)] if CACHEGRIND in wanted else []
        for workload in plan.workloads:
            progress(f"{label}: {workload}")
            # Unrecorded, to fill the page cache and translate the code.
            for guest in guests:
                guest.time(WORKLOADS[workload])
            for turn in range(plan.rounds):
                for runner in random.sample(runners, len(runners)):
                    if turn >= PEER_ROUNDS and runner.configuration.peer:
                        continue
                    if (elapsed := runner.time(WORKLOADS[workload])) is not None:
                        seconds[workload, runner.configuration.name].append(elapsed)
        for guest in guests:
            guest.finish()
    return seconds


def measure(plan: Plan) -> list[Result]:
    with tempfile.TemporaryDirectory(prefix="vpmu-bench-") as inputs:
        write_inputs(Path(inputs), plan.arch)
        boots = [measure_boot(plan, Path(inputs), boot) for boot in range(plan.boots)]
    results = []
    for configuration in plan.configurations:
        for against in dict.fromkeys([BASELINE.name, *configuration.limits]):
            for workload in plan.workloads:
                ours, theirs = shared_rounds([boot[workload, configuration.name] for boot in boots],
                                             [boot[workload, against] for boot in boots])
                if ours:
                    results.append(Result(workload, configuration.name, against,
                                          compare(ours, theirs),
                                          configuration.limits.get(against), ours, theirs))
    return results


def print_table(plan: Plan, results: list[Result]) -> None:
    print(f"Run time as a multiple of another's: {plan.arch}, {MODELS[plan.arch]}, "
          f"median of {plan.boots} x {plan.rounds} pairs (boots x rounds)")
    for configuration in plan.configurations:
        print(f"\n{configuration.name}: {configuration.description}")
        print("  workload  against                ratio  95% interval   quartiles      limit")
        for result in results:
            if result.configuration == configuration.name:
                interval = "{:.3f}-{:.3f}".format(*result.ratio.interval_95)
                quartiles = "{:.3f}-{:.3f}".format(*result.ratio.quartiles)
                print(f"  {result.workload:9} {result.against:10} "
                      f"{pooled_median(result.against_seconds):7.3f}s  {result.ratio.median:7.3f}  "
                      f"{interval:13}  {quartiles:13}  {result.verdict()}".rstrip())


def print_json(plan: Plan, results: list[Result]) -> None:
    print(json.dumps({
        "arch": plan.arch, "cpu": MODELS[plan.arch], "boots": plan.boots, "rounds": plan.rounds,
        "results": [asdict(result) | {"missed": result.missed} for result in results],
    }))


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}; see {self.prog} --help\n")


def list_from(allowed: Collection[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        names = list(dict.fromkeys(text.split(",")))
        for name in names:
            if name not in allowed:
                raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(allowed)}")
        return names
    return parse


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of 1 or more")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = Parser(prog="./dev bench", description=__doc__)
    parser.add_argument("--arch", choices=MODELS, default="x86_64")
    parser.add_argument("--workloads", type=list_from(WORKLOADS), default=list(WORKLOADS),
                        metavar="LIST", help=f"some of {','.join(WORKLOADS)}")
    parser.add_argument("--configs", type=list_from(CONFIGURATIONS), metavar="LIST",
                        help=f"some of {','.join(CONFIGURATIONS)}")
    parser.add_argument("--boots", type=positive, default=5, metavar="N",
                        help="boots of each configuration (default %(default)s)")
    parser.add_argument("--rounds", type=positive, default=8, metavar="N",
                        help="timed runs of each workload in each boot (default %(default)s)")
    parser.add_argument("--json", action="store_true", help="print JSON, with every timing")
    parser.add_argument("--print-arch", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()

    possible = [name for name, each in CONFIGURATIONS.items() if each.exists_on(arguments.arch)]
    arguments.configs = arguments.configs or possible
    for name in arguments.configs:
        if name not in possible:
            parser.error(f"{arguments.arch} has no '{name}': choose from {', '.join(possible)}")
    peers = [against for name in arguments.configs for against in CONFIGURATIONS[name].limits
             if against in possible]
    arguments.configs = list(dict.fromkeys(arguments.configs + peers))
    return arguments


def main() -> int:
    arguments = parse_arguments()
    if arguments.print_arch:
        print(arguments.arch)
        return 0
    plan = Plan(arguments.arch, arguments.workloads,
                [CONFIGURATIONS[name] for name in arguments.configs],
                arguments.boots, arguments.rounds)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        results = measure(plan)
    except (BenchError, OSError) as error:
        print(f"./dev bench: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    (print_json if arguments.json else print_table)(plan, results)
    return 1 if any(result.missed for result in results) else 0


if __name__ == "__main__":
    sys.exit(main())
