/* SPDX-License-Identifier: MIT */
#include "stakes.h"

struct stake stake_of(struct lease *lease)
{
    return (struct stake){lease, lease->charged, lease->granted};
}

void stake_reinstate(struct ledger *ledger, const struct stake *stake)
{
    ledger_uncharge(ledger, stake->lease);
    if (stake->charged) {
        ledger_charge(ledger, stake->lease, stake->granted);
    }
}

/* Guests' leases before sessions', and guarantees before the rest. */
static int compare_stakes(const void *left, const void *right)
{
    const struct lease *a = ((const struct stake *)left)->lease;
    const struct lease *b = ((const struct stake *)right)->lease;
    int differences[] = {
        lease_is_flexible(a) - lease_is_flexible(b), a->want.yielding - b->want.yielding,
        b->want.priority - a->want.priority,         lease_is_guest(b) - lease_is_guest(a),
        (a->id > b->id) - (a->id < b->id),
    };

    for (size_t i = 0; i < G_N_ELEMENTS(differences); i++) {
        if (differences[i]) {
            return differences[i];
        }
    }
    return 0;
}

GArray *stakes_collect(const struct ledger *ledger, enum group first, Choice *chosen,
                       const struct lease *rival)
{
    GArray *stakes = g_array_new(false, false, sizeof(struct stake));

    for (unsigned group = first; group <= GROUP_SESSIONS; group++) {
        for (unsigned i = 0; i < ledger->groups[group]->len; i++) {
            struct stake stake = stake_of(ledger->groups[group]->pdata[i]);

            if (stake.charged && (!chosen || chosen(ledger, stake.lease, rival))) {
                g_array_append_val(stakes, stake);
            }
        }
    }
    g_array_sort(stakes, compare_stakes);
    return stakes;
}

GArray *stakes_set_aside(struct ledger *ledger, enum group first, Choice *chosen,
                         const struct lease *rival)
{
    GArray *stakes = stakes_collect(ledger, first, chosen, rival);

    for (unsigned i = 0; i < stakes->len; i++) {
        ledger_uncharge(ledger, g_array_index(stakes, struct stake, i).lease);
    }
    return stakes;
}

void stakes_reinstate(struct ledger *ledger, const GArray *stakes)
{
    for (unsigned i = 0; i < stakes->len; i++) {
        stake_reinstate(ledger, &g_array_index(stakes, struct stake, i));
    }
}

GArray *stakes_set_forced_aside(struct ledger *ledger)
{
    GArray *stakes = g_array_new(false, false, sizeof(struct stake));

    for (unsigned i = 0; i < ledger->groups[GROUP_FORCED]->len; i++) {
        struct stake stake = stake_of(ledger->groups[GROUP_FORCED]->pdata[i]);

        g_array_append_val(stakes, stake);
        ledger_uncharge(ledger, stake.lease);
    }
    return stakes;
}

struct standing {
    struct stake stake;
    bool waiting, hopeful, preempted;
    unsigned owed;
};

GArray *snapshot_take(const struct ledger *ledger)
{
    GArray *snapshot = g_array_new(false, false, sizeof(struct standing));

    for (unsigned group = GROUP_GUESTS; group <= GROUP_SESSIONS; group++) {
        for (unsigned i = 0; i < ledger->groups[group]->len; i++) {
            struct lease *lease = ledger->groups[group]->pdata[i];
            struct standing standing = {stake_of(lease), lease->waiting, lease->hopeful,
                                        lease->preempted, lease->owed};

            g_array_append_val(snapshot, standing);
        }
    }
    return snapshot;
}

void snapshot_restore(struct ledger *ledger, const GArray *snapshot)
{
    for (unsigned i = 0; i < snapshot->len; i++) {
        const struct standing *standing = &g_array_index(snapshot, struct standing, i);
        struct lease *lease = standing->stake.lease;

        if (lease->charged != standing->stake.charged ||
            lease->granted != standing->stake.granted) {
            stake_reinstate(ledger, &standing->stake);
        }
        lease->waiting = standing->waiting;
        lease->hopeful = standing->hopeful;
        lease->preempted = standing->preempted;
        lease->owed = standing->owed;
    }
}

bool lease_take(struct ledger *ledger, struct lease *lease, unsigned least, unsigned most,
                bool reserve)
{
    bool had_some = lease->charged;

    least = MAX(least, lease->want.constraint_count);
    if (!had_some) {
        if (ledger_headroom(ledger, lease, reserve, least) < (int)least) {
            return false;
        }
        ledger_charge(ledger, lease, least);
    }

    int room = ledger_headroom(ledger, lease, reserve, had_some);

    if (!had_some && (room < 0 || ledger_spills_over(ledger, lease))) {
        ledger_uncharge(ledger, lease);
    } else if (room > 0 && lease->granted < most) {
        ledger_charge(ledger, lease, MIN(most, lease->granted + room));
    }
    return lease->charged;
}

void stakes_put_back(struct ledger *ledger, const GArray *stakes)
{
    for (unsigned i = 0; i < stakes->len; i++) {
        const struct stake *stake = &g_array_index(stakes, struct stake, i);

        lease_take(ledger, stake->lease, 0, stake->granted, false);
    }
}

static bool wants_only_units(const struct lease *lease)
{
    return lease->want.units && !lease->want.counters && !lease->want.fixed;
}

bool lease_contends(const struct ledger *ledger, const struct lease *one, const struct lease *other)
{
    return (one->want.units & other->want.units ||
            (!wants_only_units(one) && !wants_only_units(other))) &&
           ledger_compete(ledger, one, other);
}

bool lease_yields_to(const struct ledger *ledger, const struct lease *lease,
                     const struct lease *rival)
{
    return lease->want.yielding && lease->want.priority < rival->want.priority &&
           lease_contends(ledger, lease, rival);
}

void lease_preempt(struct ledger *ledger, struct lease *lease, unsigned owed)
{
    ledger_uncharge(ledger, lease);
    lease->preempted = true;
    lease->owed = owed;
}

bool lease_spares_guests(const struct lease *lease)
{
    return lease_is_guest(lease) && !lease->want.units && lease->pool &&
           lease->pool->scope == SCOPE_THREAD;
}

bool lease_take_by_priority(struct ledger *ledger, struct lease *lease, unsigned least)
{
    if (lease_take(ledger, lease, least, lease->want.counters, true) &&
        lease->granted == lease->want.counters) {
        return true;
    }

    struct stake before = stake_of(lease);
    g_autoptr(GArray) victims = stakes_set_aside(
        ledger, lease_spares_guests(lease) ? GROUP_SESSIONS : GROUP_GUESTS, lease_yields_to, lease);

    if (victims->len) {
        lease_take(ledger, lease, least, lease->want.counters, true);
    }
    if (lease->charged == before.charged && lease->granted == before.granted) {
        stakes_reinstate(ledger, victims);
        return lease->charged;
    }
    for (unsigned i = 0; i < victims->len; i++) {
        const struct stake *stake = &g_array_index(victims, struct stake, i);

        if (!lease_take(ledger, stake->lease, stake->granted, stake->granted, true)) {
            lease_preempt(ledger, stake->lease, stake->granted);
        }
    }
    return true;
}
