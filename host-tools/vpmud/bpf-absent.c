/* SPDX-License-Identifier: MIT */
/* The observer in a build without libbpf or clang. */
#include "bpf-observer.h"

#include "../message.h"

#define PROBLEM "this vpmud was built without BPF; rebuild it with libbpf and clang"

bool observer_configure(struct arbiter *arbiter, const struct config *config, GError **error)
{
    if (config->enforce == true) {
        return set_error(error, "enforce = true cannot be honoured: " PROBLEM);
    }
    arbiter_set_enforcement_problem(arbiter, PROBLEM);
    return true;
}

void observer_before_grant(struct arbiter *arbiter G_GNUC_UNUSED)
{
}

bool observer_admits_watchdog(const struct arbiter *arbiter G_GNUC_UNUSED)
{
    return true;
}

void observer_look(struct arbiter *arbiter G_GNUC_UNUSED, bool always G_GNUC_UNUSED)
{
}

void observer_follow_leases(struct arbiter *arbiter G_GNUC_UNUSED)
{
}
