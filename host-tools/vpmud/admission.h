/* SPDX-License-Identifier: MIT */
/* From a request to a lease: rights, quotas, the allocator, the watchdog and the journal. */
#pragma once

#include "arbiter.h"

struct application {
    struct user user;
    bool member;             /* of the daemon's group */
    struct process *process; /* NULL for a reservation */
    unsigned seconds;        /* for which that lasts */
    const char *name, *key, *pmu, *pid_file;
    VpmuLeaseMode mode;
    struct want want; /* the caller frees its CPUs afterwards */
};

/* A new lease, or `tenant` changed. NULL after a refusal, which changes nothing. */
struct tenant *admission_apply(struct arbiter *arbiter, struct application *application,
                               struct tenant *tenant, GError **error);
/* Hands a reservation to a process. */
void admission_bind(struct arbiter *arbiter, struct tenant *reservation, struct process *process);
