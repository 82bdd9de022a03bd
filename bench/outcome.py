"""How every benchmark ends: 1 for a missed limit, and 2 if it could not measure."""

import signal
import subprocess
import sys
from collections.abc import Callable
from typing import NoReturn


class BenchError(Exception):
    pass


def run_main(main: Callable[[], int]) -> NoReturn:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"./dev bench: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
