"""Times workloads under Cachegrind, on the host."""

import os
import subprocess
import time
from pathlib import Path

from configurations import CACHEGRIND
from guest import ENVIRONMENT, BenchError
from workloads import Workload

VALGRIND = ("valgrind", "-q", "--tool=cachegrind", "--cache-sim=yes", "--branch-sim=yes",
            "--trace-children=yes", "--cachegrind-out-file=/dev/null")


class Cachegrind:
    configuration = CACHEGRIND

    def __init__(self, inputs: Path) -> None:
        self.inputs = inputs

    def seconds(self, command: str) -> float:
        start = time.monotonic()
        result = subprocess.run([*VALGRIND, *command.split()], cwd=self.inputs, text=True,
                                env=os.environ | ENVIRONMENT, stdout=subprocess.DEVNULL,
                                stderr=subprocess.PIPE, check=False)
        if result.returncode:
            raise BenchError(f"Cachegrind failed on `{command}`: {result.stderr.strip()}")
        return time.monotonic() - start

    def time(self, workload: Workload) -> float | None:
        """Leaves out Valgrind's start-up, as a guest's time leaves out its boot."""
        if not workload.idle_command:
            return None
        return self.seconds(workload.command) - self.seconds(workload.idle_command)
