/* SPDX-License-Identifier: MIT */
/* The events that the tool has open, and how many counters they need. */
#pragma once

#include <sys/types.h>

#include "../event-cost.h"

struct event {
    uint64_t id; /* the kernel's */
    struct event_cost cost;
    int cpu;            /* or -1 */
    pid_t task, target; /* the thread that it follows and its process (-1 if many), or 0 */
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

/* The events that one lease covers: those that use a unit, or else some of a PMU's. */
struct selection {
    enum unit unit;
    const VpmuCorePmu *pmu;
    enum pinning pinning;
};

struct demand {
    unsigned events, counters;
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
/* `extra`, which may be NULL, counts as open. */
struct demand census_demand(const struct census *census, struct selection selection,
                            const struct event *extra);
