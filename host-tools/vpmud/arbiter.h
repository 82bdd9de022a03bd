/* SPDX-License-Identifier: MIT */
/* The daemon's state: the ledger, and who is behind each lease in it. */
#pragma once

#include "allocator.h"
#include "arbiter-wire.h"
#include "config.h"
#include "process.h"

enum {
    MAX_INTERVALS = 256,
    MAX_NAME = 128,
};

/* A user, as far as rights go. The trusted have no quota, and see and may do everything. */
struct user {
    uid_t uid;
    bool trusted;
};

enum cause {
    CAUSE_LOSS,
    CAUSE_PREEMPTION,
    CAUSE_COUNT,
};

extern const char *const cause_names[];

/* A time for which a lease went without its counters. */
struct interval {
    uint64_t serial, lease;
    enum cause cause;
    char *name;
    uid_t uid;
    char *holder;
    char *public_holder;  /* as the lease's owner may know it */
    int64_t date;         /* of its beginning, in Unix milliseconds */
    int64_t began, ended; /* monotonic; `ended` is 0 while it lasts */
    bool unheard;         /* it ended while the lease's process was not connected */
};

/* A lease that was asked for. */
struct tenant {
    struct lease lease;

    /* What each review reads. */
    struct process *process; /* NULL for a reservation */
    VpmuLeaseState told_state;
    unsigned told_counters;
    bool unsaved;
    bool stopped; /* an observer saw the kernel stop its counters */
    bool revived; /* it has been asked to revive them since */
    struct interval *open[CAUSE_COUNT];

    char *name, *key;
    struct user owner;
    char *token; /* a reservation's */
    int64_t expires;
    char *pid_file; /* names its process; kept until that is assigned the lease */
    bool inherited; /* from a reservation, whose owner, priority and guarantee it keeps */

    int opener;       /* of a bound session's events, or 0: see bound.h */
    bool multiplexed; /* they lost time between the last two polls */

    bool follows_process; /* its CPUs were not given */
    GArray *threads;      /* the tids that the guest reported, or NULL */
    GArray *named_threads;
    unsigned task_count, visits;

    int64_t total_ms[CAUSE_COUNT], total_count[CAUSE_COUNT]; /* the time is of those that ended */
};

struct arbiter {
    struct config *config;
    struct ledger *ledger;
    int loop, journal_lock;
    struct processes processes;
    GTree *tenants; /* by id */
    GPtrArray *foreigners;
    struct observer *observer;   /* NULL without BPF */
    char *enforcement_problem;   /* unless it is `enforcing`: why not, and the remedy */
    struct scout *scout;         /* or NULL */
    GQueue intervals;            /* oldest first */
    struct signature *signature; /* of the host in the ledger */

    uint64_t last_lease, saved_last_lease, last_interval;
    bool watchdog_on, watchdog_suspended;
    bool watchdog_is_free; /* this kernel's needs no counter */
    bool observed;         /* foreign users have been looked for since the start */
    bool exact_losses;     /* an observer reports them, so they need not be inferred */
    bool enforcing;        /* it refuses foreign events that would starve a guarantee */
    bool metrics_stale;
    bool reservations; /* there may be some */
    uint64_t grants, refusals, dropped_clients, refused_events;
    uint64_t last_followed;
    int64_t follow_credit, next_scan, last_inferred;
};

bool arbiter_init(struct arbiter *arbiter, struct config *config, GError **error);
/* Also after a failed init. The journal stays. Any server, scout and observer must have gone. */
void arbiter_clear(struct arbiter *arbiter);
/* Brings the time, the processes and with `host` the host up to date. Call before any decision. */
void arbiter_refresh(struct arbiter *arbiter, bool host);
/* Records and announces whatever has changed. `asker` gets a reply instead of notices. */
void arbiter_commit(struct arbiter *arbiter, const struct tenant *asker);
/* Ends reservations and waits whose time is up. */
void arbiter_expire(struct arbiter *arbiter);
/* Takes the configuration. */
void arbiter_configure(struct arbiter *arbiter, struct config *config);
/* NULL if there is none. */
void arbiter_set_enforcement_problem(struct arbiter *arbiter, const char *problem);
struct user arbiter_user(const struct arbiter *arbiter, uid_t uid);

struct tenant *arbiter_find(const struct arbiter *arbiter, uint64_t id);
/* By rising id; start from NULL. */
struct tenant *arbiter_next(const struct arbiter *arbiter, const struct tenant *tenant);
/* NULL if the process has no guest's lease. */
struct tenant *arbiter_find_guest(const struct arbiter *arbiter, int pid);
/* Frees the tenant. With `notify`, its process is told `why`. Commit afterwards. */
void arbiter_end(struct arbiter *arbiter, struct tenant *tenant, const char *why, bool notify);

/* Takes the reference, which may be NULL. */
void tenant_set_process(struct tenant *tenant, struct process *process);
void tenant_free(struct tenant *tenant);
void tenant_put_lease(GString *out, const struct arbiter *arbiter, const struct tenant *tenant);
void tenant_notify(const struct arbiter *arbiter, const struct tenant *tenant, VpmuNoticeKind kind,
                   const struct interval *interval, const char *text);
/* Repeats what a client that was away may have missed. */
void tenant_remind(const struct arbiter *arbiter, const struct tenant *tenant);

int64_t interval_ms(const struct interval *interval);
void interval_free(struct interval *interval);
/* Whether it goes without its counters for this cause now. */
bool tenant_suffers(const struct tenant *tenant, enum cause cause);
/* With the one that is open. */
int64_t tenant_total_ms(const struct tenant *tenant, enum cause cause);

static inline struct tenant *tenant_of(const struct lease *lease)
{
    return (struct tenant *)lease;
}
