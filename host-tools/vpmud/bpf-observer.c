/* SPDX-License-Identifier: MIT */
#include "bpf-observer.h"

#include <sys/stat.h>

#include "../message.h"
#include "bpf-link.h"
#include "bpf-uses.h"
#include "files.h"
#include "review.h"

#define INITIAL_PID_NAMESPACE 0xeffffffc

struct observer {
    struct kernel *kernel;
    const char *pmus[BPF_MAX_PMUS]; /* interned */
    bool enforces;
    GHashTable *roles;    /* by pid, as the kernel has them */
    GHashTable *unleased; /* the VMs without a lease whose counters were stopped at the last look */
    uint64_t changes, refusals, missed;
};

static bool is_guaranteed(const struct lease *lease)
{
    return lease->charged && !lease->want.yielding && !lease_is_flexible(lease) && lease->pool &&
           lease->pool->kind == POOL_CORE;
}

static bool takes_turns(const struct lease *lease)
{
    return lease_is_guest(lease) || lease->want.kind == VPMU_LEASE_TASK;
}

/* Kernels favour the older of two events that are pinned to a CPU, so those need no guard. */
static bool needs_guard(const struct ledger *ledger, const struct lease *lease)
{
    return is_guaranteed(lease) && takes_turns(lease) &&
           !(lease_is_guest(lease) && ledger->host->mediated);
}

struct cpu_needs {
    unsigned turn, standing;
    uint32_t turn_fixed, standing_fixed;
    unsigned general; /* 0 if nothing here needs a guard */
};

static void add_needs(const struct ledger *ledger, const struct lease *lease,
                      struct cpu_needs *needs)
{
    bool guarded = needs_guard(ledger, lease);

    if (!guarded && (!is_guaranteed(lease) || takes_turns(lease))) {
        return;
    }
    for (int cpu = -1; (cpu = cpu_set_next(lease->want.cpus, cpu)) >= 0 && cpu < BPF_MAX_CPUS;) {
        if (cpu_set_has(lease->pool->cpus, cpu) && guarded) {
            needs[cpu].turn = MAX(needs[cpu].turn, lease->granted);
            needs[cpu].turn_fixed |= lease->want.fixed;
            needs[cpu].general = lease->pool->general;
        } else if (cpu_set_has(lease->pool->cpus, cpu)) {
            needs[cpu].standing += lease->granted;
            needs[cpu].standing_fixed |= lease->want.fixed;
        }
    }
}

/* The kernel counts foreigners itself, since the ledger is always a little behind. */
static void set_allowances(const struct ledger *ledger, struct shared *shared)
{
    unsigned limit = MIN(ledger->host->cpu_limit, BPF_MAX_CPUS);
    g_autofree struct cpu_needs *needs = g_new0(struct cpu_needs, limit);

    for (unsigned group = 0; group < GROUP_COUNT; group++) {
        for (unsigned i = 0; i < ledger->groups[group]->len; i++) {
            const struct lease *lease = ledger->groups[group]->pdata[i];

            if (!lease->forced || ((const struct foreigner *)lease)->source == SOURCE_WATCHDOG) {
                add_needs(ledger, lease, needs);
            }
        }
    }
    for (unsigned cpu = 0; cpu < limit; cpu++) {
        const struct cpu_needs *each = &needs[cpu];
        unsigned used = each->turn + each->standing +
                        __builtin_popcount(each->turn_fixed & each->standing_fixed);

        shared->allowance[cpu] = each->general ? 1 + each->general - MIN(used, each->general) : 0;
    }
}

static void add_role(GHashTable *roles, int pid, unsigned role)
{
    void *key = GINT_TO_POINTER(pid);

    if (pid) {
        g_hash_table_insert(
            roles, key, GUINT_TO_POINTER(GPOINTER_TO_UINT(g_hash_table_lookup(roles, key)) | role));
    }
}

static void set_roles(const struct ledger *ledger, struct observer *observer)
{
    g_autoptr(GHashTable) before = observer->roles;
    GHashTableIter iterator;
    void *pid, *role;

    observer->roles = g_hash_table_new(NULL, NULL);
    for (unsigned group = GROUP_GUESTS; group <= GROUP_SESSIONS; group++) {
        for (unsigned i = 0; i < ledger->groups[group]->len; i++) {
            const struct lease *lease = ledger->groups[group]->pdata[i];

            if (needs_guard(ledger, lease)) {
                add_role(observer->roles, lease->want.target, ROLE_GUARANTEED);
            }
            if (lease->want.pinned && lease->charged && (lease->granted || lease->want.fixed)) {
                add_role(observer->roles, tenant_of(lease)->process->pid, ROLE_PINS);
            }
        }
    }
    g_hash_table_iter_init(&iterator, observer->roles);
    while (g_hash_table_iter_next(&iterator, &pid, &role)) {
        if (g_hash_table_lookup(before, pid) != role) {
            kernel_set_role(observer->kernel, GPOINTER_TO_INT(pid), GPOINTER_TO_UINT(role));
        }
        g_hash_table_remove(before, pid);
    }
    g_hash_table_iter_init(&iterator, before);
    while (g_hash_table_iter_next(&iterator, &pid, NULL)) {
        kernel_set_role(observer->kernel, GPOINTER_TO_INT(pid), 0);
    }
}

void observer_follow_leases(struct arbiter *arbiter)
{
    struct observer *observer = arbiter->observer;

    if (observer && observer->enforces) {
        set_roles(arbiter->ledger, observer);
        set_allowances(arbiter->ledger, kernel_shared(observer->kernel));
    }
}

static void log_news(struct observer *observer)
{
    const struct shared *shared = kernel_shared(observer->kernel);
    uint64_t refusals = shared->refusals;

    if (refusals != observer->refusals) {
        g_autofree char *name = g_strndup(shared->refused_command, sizeof(shared->refused_command));

        log_line("refused %" G_GUINT64_FORMAT " pinned events that would starve a guaranteed "
                 "lease, the last to %s (pid %d); leave them unpinned, or use 'vpmu exec'",
                 refusals - observer->refusals, name, shared->refused_pid);
        observer->refusals = refusals;
    }
    if (shared->missed && !observer->missed) {
        log_line("the host has more than %d hardware events, and further ones go unseen",
                 BPF_MAX_EVENTS);
        observer->missed = shared->missed;
    }
}

static bool report_stops(struct arbiter *arbiter, const GArray *sightings)
{
    const GPtrArray *guests = arbiter->ledger->groups[GROUP_GUESTS];
    g_autoptr(GHashTable) known = arbiter->observer->unleased;
    GHashTable *stopped = g_hash_table_new(NULL, NULL);
    bool changed = false;
    GHashTableIter iterator;
    void *pid;

    for (unsigned i = 0; i < sightings->len; i++) {
        const struct sighting *seen = &g_array_index(sightings, struct sighting, i);

        if (seen->kvm) {
            g_hash_table_add(stopped, GINT_TO_POINTER(seen->pid));
        }
    }
    for (unsigned i = 0; i < guests->len; i++) {
        const struct tenant *guest = guests->pdata[i];
        bool is_stopped = g_hash_table_remove(stopped, GINT_TO_POINTER(guest->lease.want.target));

        if (guest->stopped != is_stopped) {
            foreign_report_guest(arbiter, guest->lease.want.target, is_stopped);
            changed = true;
        }
    }
    g_hash_table_iter_init(&iterator, stopped);
    while (g_hash_table_iter_next(&iterator, &pid, NULL)) {
        if (!g_hash_table_contains(known, pid)) {
            log_line("the VM of pid %d, which has no lease, lost counters; see 'vpmu status' for "
                     "who holds them, and start it under 'vpmu exec'",
                     GPOINTER_TO_INT(pid));
        }
    }
    arbiter->observer->unleased = stopped;
    return changed;
}

static bool report_uses(struct arbiter *arbiter, GArray *sightings, bool with_closed)
{
    g_autoptr(GArray) uses = uses_gather(arbiter, arbiter->observer->pmus, sightings, with_closed);

    if (!foreign_report(arbiter, SOURCE_KERNEL, (const void *)uses->data, uses->len)) {
        return false;
    }
    /* An event may have been in a guest's way without overfilling the ledger. */
    review_retry_revivals(arbiter);
    return true;
}

void observer_look(struct arbiter *arbiter, bool always)
{
    struct observer *observer = arbiter->observer;

    if (!observer || (!always && kernel_shared(observer->kernel)->changes == observer->changes)) {
        return;
    }
    observer->changes = kernel_shared(observer->kernel)->changes;

    g_autoptr(GArray) sightings = kernel_list(observer->kernel);
    bool changed = report_stops(arbiter, sightings) || !arbiter->observed;

    arbiter->observed = true;
    /* Whoever stopped a guest's counters may be gone already, and is named all the same. */
    if (changed) {
        report_uses(arbiter, sightings, true);
        arbiter_commit(arbiter, NULL);
    }
    if (report_uses(arbiter, sightings, false)) {
        arbiter_commit(arbiter, NULL);
    }
    if (always) {
        log_news(observer);
    }
}

static void stop(struct arbiter *arbiter)
{
    struct observer *observer = g_steal_pointer(&arbiter->observer);

    if (observer) {
        kernel_free(observer->kernel);
        g_hash_table_unref(observer->roles);
        g_hash_table_unref(observer->unleased);
        g_free(observer);
        arbiter->exact_losses = false;
    }
}

/* The kernel loads the program whether or not it would ever call it. */
static bool lsm_is_active(GError **error)
{
    g_autofree char *list = file_read("/", "sys/kernel/security/lsm");
    g_auto(GStrv) names = g_strsplit(list ? list : "bpf", ",", -1);

    return g_strv_contains((const char *const *)names, "bpf") ||
           set_error(error, "the BPF LSM is off; boot with lsm=%s,bpf", list);
}

static struct observer *load(const struct config *config, GError **error)
{
    g_autoptr(VpmuSystem) system = vpmu_system_read(NULL);
    struct observer observer = {.enforces = config->enforce};
    size_t count = MIN(system->pmu_count, BPF_MAX_PMUS);
    uint32_t types[BPF_MAX_PMUS];
    struct stat pids;

    for (size_t i = 0; i < count; i++) {
        types[i] = system->pmus[i]->type;
        observer.pmus[i] = g_intern_string(system->pmus[i]->name);
    }
    if (!count) {
        set_error(error, "this host has no PMU");
    } else if (stat("/proc/self/ns/pid", &pids) == 0 && pids.st_ino != INITIAL_PID_NAMESPACE) {
        set_error(error, "vpmud does not see the host's processes; run it in their pid namespace");
    } else if (!config->enforce || lsm_is_active(error)) {
        observer.kernel = kernel_load(types, count, config->enforce, error);
    }
    return observer.kernel ? g_memdup2(&observer, sizeof(observer)) : NULL;
}

static void start(struct arbiter *arbiter, struct observer *observer)
{
    stop(arbiter);
    observer->roles = g_hash_table_new(NULL, NULL);
    observer->unleased = g_hash_table_new(NULL, NULL);
    arbiter->observer = observer;
    arbiter->exact_losses = true;
    log_line("observing events with BPF%s", observer->enforces ? ", and enforcing leases" : "");
    foreign_report(arbiter, SOURCE_PROBE, NULL, 0);
    observer_follow_leases(arbiter);
    kernel_catch_up(observer->kernel);
    observer_look(arbiter, true);
}

bool observer_configure(struct arbiter *arbiter, const struct config *config, GError **error)
{
    g_autoptr(GError) failure = NULL;

    if (!config_allows_bpf(config)) {
        stop(arbiter);
        if (foreign_report(arbiter, SOURCE_KERNEL, NULL, 0)) {
            arbiter_commit(arbiter, NULL);
        }
        return true;
    }
    if (arbiter->observer && arbiter->observer->enforces == config->enforce) {
        return true;
    }

    struct observer *observer = load(config, &failure);

    if (observer) {
        start(arbiter, observer);
    } else if (config->enforce) {
        return set_error(error, "enforce = true cannot be honoured: %s", failure->message);
    } else {
        stop(arbiter);
        foreign_report(arbiter, SOURCE_KERNEL, NULL, 0);
        log_line("finding foreign users with /proc and probes, not BPF: %s", failure->message);
    }
    return true;
}
