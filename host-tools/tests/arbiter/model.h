/* SPDX-License-Identifier: MIT */
/* Small hosts, and a recount of their leases that shares no code with the ledger. */
#pragma once

#include <check.h>

#include "allocator.h"

enum {
    CPUS = 4,
    SLOTS = 16,
};

/* CPUs 0 and 1 are siblings, and so are 2 and 3. Each pair is a package. */
struct shape {
    bool hybrid; /* "cpu" has the first pair only, and "small" the second */
    bool mediated, firm_reserve;
    enum scope scope, unit_scope;
};

/* With 6 general counters on "cpu", 4 on "small" and 2 on the package's "imc". */
struct host *model_host(const struct shape *shape, unsigned online);
CpuSet *model_cpus(unsigned mask);
/* Whether the slots that are in use fit the host, with or without the forced ones. */
bool model_fits(const struct host *host, const struct lease *slots, bool forced);
/* As the daemon ends a lease. */
void model_release(struct ledger *ledger, struct lease *lease);

TCase *client_tests(void);
TCase *limit_tests(void);
TCase *policy_tests(void);
TCase *property_tests(void);
