/* SPDX-License-Identifier: MIT */
/* The allocator's moves: taking counters, setting leases aside and putting them back. */
#pragma once

#include "ledger.h"

/* What a lease had before it was set aside. */
struct stake {
    struct lease *lease;
    bool charged;
    unsigned granted;
};

typedef bool Choice(const struct ledger *ledger, const struct lease *lease,
                    const struct lease *rival);

struct stake stake_of(struct lease *lease);
/* Gives it exactly what it had, whether or not that fits. */
void stake_reinstate(struct ledger *ledger, const struct stake *stake);

/* The chosen leases that have something, from `first` on, strongest first. NULL chooses all. */
GArray *stakes_collect(const struct ledger *ledger, enum group first, Choice *chosen,
                       const struct lease *rival);
/* Likewise, and uncharges them. */
GArray *stakes_set_aside(struct ledger *ledger, enum group first, Choice *chosen,
                         const struct lease *rival);
void stakes_reinstate(struct ledger *ledger, const GArray *stakes);
/* Each gets what it had, or as much as still fits. */
void stakes_put_back(struct ledger *ledger, const GArray *stakes);
/* Uncharges every forced lease. */
GArray *stakes_set_forced_aside(struct ledger *ledger);

/* The state of every lease that asked, for undoing a trial. No lease may end in between. */
GArray *snapshot_take(const struct ledger *ledger);
void snapshot_restore(struct ledger *ledger, const GArray *snapshot);

/* Gives the lease at least `least` counters and up to `most`, or leaves it as it is. */
bool lease_take(struct ledger *ledger, struct lease *lease, unsigned least, unsigned most,
                bool reserve);
/* Likewise up to all that it wants, at the cost of the yielding leases that are in the way. */
bool lease_take_by_priority(struct ledger *ledger, struct lease *lease, unsigned least);
/* As ledger_compete(), but a lease of units alone has no part in the contest for counters. */
bool lease_contends(const struct ledger *ledger, const struct lease *one,
                    const struct lease *other);
bool lease_yields_to(const struct ledger *ledger, const struct lease *lease,
                     const struct lease *rival);
/* Whether it is a guest's that takes turns with every other guest. */
bool lease_spares_guests(const struct lease *lease);
/* It has nothing until `owed` counters are free again. */
void lease_preempt(struct ledger *ledger, struct lease *lease, unsigned owed);
