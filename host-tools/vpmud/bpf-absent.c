/* SPDX-License-Identifier: MIT */
/* The observer in a build without libbpf or clang. */
#include "bpf-observer.h"

#include "../message.h"

bool observer_configure(struct arbiter *arbiter G_GNUC_UNUSED, const struct config *config,
                        GError **error)
{
    return !config->enforce ||
           set_error(error, "enforce = true needs BPF, and this vpmud was built without; rebuild "
                            "it with libbpf and clang, or set enforce = false");
}

void observer_look(struct arbiter *arbiter G_GNUC_UNUSED, bool always G_GNUC_UNUSED)
{
}

void observer_follow_leases(struct arbiter *arbiter G_GNUC_UNUSED)
{
}
