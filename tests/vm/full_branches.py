"""Every kind of branch record under Linux's perf."""

from branch_checks import CallStacks, Filters
from linux_guest import Target, define_test

for cpu in ("Skylake-Server", "Icelake-Server-v4", "SapphireRapids"):
    define_test(globals(), CallStacks, Target("x86_64", cpu))
define_test(globals(), Filters, Target("x86_64", "EPYC-Genoa"), depth=16, has_cycles=False)
define_test(globals(), Filters, Target("aarch64", "neoverse-n2", "backports"))
