/* SPDX-License-Identifier: MIT */
/* The events that the tool has open, and how many counters they need. */
#pragma once

#include <sys/types.h>

#include <vpmu-system.h>

struct event {
    uint64_t id;            /* the kernel's */
    const VpmuCorePmu *pmu; /* NULL if it takes no counter */
    int cpu;                /* or -1 */
    pid_t task, target;     /* the thread that it follows and its process (-1 if many), or 0 */
    bool cgroup;
    bool pinned; /* itself, or by its group's leader */

    pid_t opener, holder; /* the thread that asked for it, and its process */
    int fd;               /* there */
};

enum pinning {
    FLEXIBLE,
    PINNED,
    EITHER,
};

struct demand {
    unsigned counters;
    bool standing, cgroups; /* some events count whole CPUs; some count cgroups */
    pid_t target;           /* the one process that the others follow, or -1 if there are several */
    char *cpus;             /* NULL for all; the caller frees it */
};

struct census {
    int witness;
    GHashTable *events; /* by id */
};

void census_init(struct census *census);
/* `fd` is our descriptor of it, which we must close for the event ever to end. */
struct event *census_add(struct census *census, const struct event *event, int fd);
/* NULL unless the descriptor is of one of ours. */
const struct event *census_find(const struct census *census, int fd);
/* Forgets those that the tool has closed, and returns whether there were any. */
bool census_prune(struct census *census);
/* Of the PMU's events, with `extra` if that is not NULL. */
struct demand census_demand(const struct census *census, const VpmuCorePmu *pmu,
                            enum pinning pinning, const struct event *extra);
