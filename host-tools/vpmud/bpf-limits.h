/* SPDX-License-Identifier: MIT */
/* From the ledger to what the BPF program lets foreign users pin on each CPU. */
#pragma once

#include "arbiter.h"
#include "bpf-shared.h"

/* Whether pinned events that come later could take the lease's counters, and must not. */
bool limits_guard(const struct ledger *ledger, const struct lease *lease);
/* `limits` has an entry for each of BPF_MAX_CPUS. */
void limits_set(const struct arbiter *arbiter, struct limits *limits);
