# SPDX-License-Identifier: MIT
"""A perf-backed guest with every default, in the x86 lab. full_kernels.py has the other labs."""

from lab_arbiter import ArbiterTest
from lab_defaults import Counters, X86Migrations


class NewGuests(Counters, ArbiterTest):
    pass


class MovingGuests(X86Migrations, ArbiterTest):
    pass
