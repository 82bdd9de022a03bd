/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A KVM guest's lease from the arbiter, and what its notices mean for the guest. */
#include "qemu/osdep.h"

#include <vpmu-arbiter.h>

#include "qapi/error.h"
#include "qapi/qapi-types-vpmu.h"
#include "qemu/error-report.h"
#include "qemu/main-loop.h"
#include "qemu/timer.h"
#include "system/system.h"

#include "glue.h"

#define RETRY_MS 2000
/* The arbiter refuses a label of more than 128 bytes. */
#define MAX_NAME 100

static struct {
    bool settled; /* the first CPU has asked, or need not */
    VpmuLeaseRequest request;
    QEMUTimer *retry;
    VpmuArbiter *arbiter;
    VpmuLease lease;
    bool connected;
} vm;

static bool is_preempted(void)
{
    return vm.arbiter && vm.lease.state == VPMU_LEASE_PREEMPTED;
}

static void revive_vcpu(CPUState *cs, run_on_cpu_data data G_GNUC_UNUSED)
{
    vpmu_kvm_revive_vcpu(vpmu_kvm_vm(), cs->kvm_fd);
}

/* Either call makes KVM set every counter up afresh, which revives those that were evicted. */
static void follow_lease(void)
{
    g_autoptr(GError) error = NULL;
    CPUState *cs;

    if (!vpmu_kvm_suspend(vpmu_kvm_vm(), is_preempted(), &error)) {
        warn_report("vpmu: %s", error->message);
    }
    CPU_FOREACH (cs) {
        async_run_on_cpu(cs, revive_vcpu, RUN_ON_CPU_NULL);
    }
}

static void report_start(const VpmuNotice *notice)
{
    vpmu_report_loss(notice->message, notice->holder, true, notice->duration_ms * SCALE_MS);
}

static void report_end(const VpmuNotice *notice)
{
    vpmu_report_loss(notice->message, notice->holder, false, notice->duration_ms * SCALE_MS);
}

static void log_notice(const VpmuNotice *notice)
{
    warn_report("vpmu: %s", notice->message);
}

static const struct {
    bool reprograms;
    void (*report)(const VpmuNotice *notice);
} reactions[] = {
    [VPMU_NOTICE_GRANTED] = {true, log_notice},
    [VPMU_NOTICE_SHORTFALL] = {false, log_notice},
    [VPMU_NOTICE_PREEMPTED] = {true, report_start},
    [VPMU_NOTICE_RESUMED] = {true, report_end},
    [VPMU_NOTICE_LOSS] = {false, report_start},
    [VPMU_NOTICE_LOSS_ENDED] = {false, report_end},
    [VPMU_NOTICE_REVIVE] = {true, NULL},
    [VPMU_NOTICE_ENDED] = {false, log_notice},
};

static void ask_later(void);

static void take_notice(void *opaque G_GNUC_UNUSED, const VpmuNotice *notice)
{
    bool is_listed = notice->kind < ARRAY_SIZE(reactions);
    bool was_preempted = is_preempted();

    /* A launcher may have bound a session to this process. */
    if (notice->lease && notice->lease->id != vm.lease.id) {
        return;
    }
    /* An arbiter that came back without its journal should protect the guest again. */
    if (notice->kind == VPMU_NOTICE_ENDED && !vm.connected) {
        ask_later();
    }
    vm.connected = notice->kind != VPMU_NOTICE_DISCONNECTED;
    if (notice->lease) {
        memcpy(&vm.lease, notice->lease, MIN(notice->lease->size, sizeof(vm.lease)));
    }
    if (was_preempted != is_preempted() || (is_listed && reactions[notice->kind].reprograms)) {
        follow_lease();
    }
    if (is_listed && reactions[notice->kind].report) {
        reactions[notice->kind].report(notice);
    }
}

static void dispatch(void *opaque G_GNUC_UNUSED)
{
    vpmu_arbiter_dispatch(vm.arbiter);
}

/* QEMU names its threads only if asked to, so the arbiter could not tell them apart. */
static void report_threads(void *opaque G_GNUC_UNUSED)
{
    g_autoptr(GArray) threads = g_array_new(false, false, sizeof(int));
    CPUState *cs;

    CPU_FOREACH (cs) {
        g_array_append_val(threads, cs->thread_id);
    }
    vpmu_arbiter_set_threads(vm.arbiter, vm.lease.id, (const int *)threads->data, threads->len,
                             NULL);
}

static VpmuLeaseRequest describe_need(const VpmuModel *model, const VpmuSettings *settings)
{
    const VpmuCorePmu *pmu = vpmu_kvm_host_pmu(vpmu_kvm_vm());
    const char *priority = vpmu_settings_get(settings, "pmu-priority");

    return (VpmuLeaseRequest){
        .size = sizeof(VpmuLeaseRequest),
        .kind = VPMU_LEASE_GUEST,
        .name = qemu_name ? g_utf8_make_valid(qemu_name, MIN(strlen(qemu_name), MAX_NAME)) : NULL,
        .pmu = pmu ? pmu->name : NULL,
        .counters = vpmu_model_general_counters(model),
        .fixed = (1U << vpmu_model_fixed_counters(model)) - 1,
        .if_busy =
            vpmu_settings_get(settings, "pmu-counters") ? VPMU_IF_BUSY_FAIL : VPMU_IF_BUSY_SHARE,
        .priority = priority ? (int)g_ascii_strtoll(priority, NULL, 10) : 0,
        .yielding = vpmu_settings_get(settings, "pmu-lease"),
    };
}

static bool ask(GError **error)
{
    const VpmuArbiterOptions options = {.size = sizeof(options), .notice = take_notice};
    g_autoptr(VpmuArbiter) fresh = vm.arbiter ? NULL : vpmu_arbiter_connect(&options, error);
    VpmuArbiter *arbiter = vm.arbiter ?: fresh;

    vm.lease.size = sizeof(vm.lease);
    if (!arbiter || !vpmu_arbiter_acquire(arbiter, &vm.request, &vm.lease, error)) {
        return false;
    }
    vm.arbiter = vm.arbiter ?: g_steal_pointer(&fresh);
    vm.connected = true;
    qemu_set_fd_handler(vpmu_arbiter_fd(vm.arbiter), dispatch, NULL, NULL);
    if (vm.lease.state != VPMU_LEASE_HELD) {
        vpmu_warn(vm.lease.message);
    }
    return true;
}

/* An arbiter that starts after the guest should protect it too. */
static void ask_again(void *opaque G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;

    if (ask(&error)) {
        report_threads(NULL);
    } else if (error->code == VPMU_ARBITER_ERROR_ABSENT) {
        timer_mod(vm.retry, qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + RETRY_MS);
    } else {
        warn_report("vpmu: the guest goes on without a lease: %s", error->message);
    }
}

static void ask_later(void)
{
    /* It is too late to refuse the guest. */
    vm.request.if_busy = VPMU_IF_BUSY_SHARE;
    vm.retry = vm.retry ?: timer_new_ms(QEMU_CLOCK_REALTIME, ask_again, NULL);
    timer_mod(vm.retry, qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + RETRY_MS);
}

/* A refusal stands. Without an answer, only a guest that requires one stays down. */
static bool may_start_without(const GError *error, const VpmuSettings *settings)
{
    static const int unanswered[] = {VPMU_ARBITER_ERROR_ABSENT, VPMU_ARBITER_ERROR_TIMEOUT,
                                     VPMU_ARBITER_ERROR_DENIED, VPMU_ARBITER_ERROR_PROTOCOL};
    bool asks_for_lease =
        vpmu_settings_get(settings, "pmu-priority") || vpmu_settings_get(settings, "pmu-lease");

    if (vpmu_settings_get(settings, "pmu-arbiter") ||
        (asks_for_lease && error->code == VPMU_ARBITER_ERROR_DENIED)) {
        return false;
    }
    for (size_t i = 0; i < ARRAY_SIZE(unanswered); i++) {
        if (error->code != unanswered[i]) {
            continue;
        }
        if (error->code != VPMU_ARBITER_ERROR_ABSENT || asks_for_lease) {
            warn_report("vpmu: the guest starts without a lease: %s", error->message);
        }
        return true;
    }
    return false;
}

bool vpmu_lease_acquire(const VpmuModel *model, const VpmuSettings *settings, Error **errp)
{
    g_autoptr(GError) error = NULL;

    if (!vm.settled && g_strcmp0(vpmu_settings_get(settings, "pmu-arbiter"), "off") != 0) {
        vm.request = describe_need(model, settings);
        if (!ask(&error) && !may_start_without(error, settings)) {
            error_setg(errp, "no lease on the host's counters: %s", error->message);
            return false;
        }
        if (error && error->code == VPMU_ARBITER_ERROR_ABSENT) {
            ask_later();
        }
    }
    vm.settled = true;
    if (vm.arbiter) {
        aio_bh_schedule_oneshot(iohandler_get_aio_context(), report_threads, NULL);
    }
    return true;
}

char *vpmu_lease_explain_lock(void)
{
    return vm.arbiter ? vpmu_arbiter_explain_lock(vm.arbiter, true, NULL) : NULL;
}

PmuLeaseInfo *vpmu_lease_describe(void)
{
    static const PmuLeaseState states[] = {
        [VPMU_LEASE_HELD] = PMU_LEASE_STATE_HELD,
        [VPMU_LEASE_SHORT] = PMU_LEASE_STATE_SHORT,
        [VPMU_LEASE_WAITING] = PMU_LEASE_STATE_SHORT,
        [VPMU_LEASE_PREEMPTED] = PMU_LEASE_STATE_PREEMPTED,
        [VPMU_LEASE_ENDED] = PMU_LEASE_STATE_ENDED,
    };

    if (!vm.arbiter) {
        return NULL;
    }

    const PmuLeaseInfo info = {
        .id = vm.lease.id,
        .state = states[vm.lease.state],
        .counters = vm.lease.counters,
        .connected = vm.connected,
        .reason = *vm.lease.message ? g_strdup(vm.lease.message) : NULL,
    };

    return g_memdup2(&info, sizeof(info));
}
