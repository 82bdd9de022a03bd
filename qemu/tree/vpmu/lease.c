/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A KVM guest's lease from the arbiter, and what its notices mean for the guest. */
#include "qemu/osdep.h"

#include <vpmu-arbiter.h>

#include "qapi/error.h"
#include "qapi/qapi-types-vpmu.h"
#include "qemu/error-report.h"
#include "qemu/main-loop.h"
#include "qemu/thread.h"
#include "qemu/timer.h"
#include "system/kvm.h"
#include "system/system.h"

#include "glue.h"

#define RETRY_MS 2000
/* The arbiter refuses a label of more than 128 bytes. */
#define MAX_NAME 100

static struct {
    VpmuSettings *settings;
    VpmuLeaseRequest request;
    unsigned revision; /* of the request */
    bool unanswered;   /* requests wait for the timer, so that none holds the guest up again */
    QEMUTimer *retry;
    VpmuArbiter *arbiter;
    VpmuLease lease;
    bool connected;
} vm;

/* One request, and its answer. */
typedef struct {
    VpmuLeaseRequest request;
    unsigned revision;
    VpmuArbiter *arbiter;
    VpmuLease lease;
    GError *error;
} Attempt;

static bool is_preempted(void)
{
    return vm.arbiter && vm.lease.state == VPMU_LEASE_PREEMPTED;
}

static void follow_lease(void)
{
    g_autoptr(GError) error = NULL;

    if (!vpmu_kvm_suspend(vpmu_kvm_vm(), is_preempted(), &error)) {
        warn_report("vpmu: %s", error->message);
    }
    vpmu_kvm_revive();
}

static void report_start(const VpmuNotice *notice)
{
    vpmu_report_loss(notice->message, notice->holder, true, notice->duration_ms * SCALE_MS);
}

static void report_end(const VpmuNotice *notice)
{
    g_autofree char *reason = g_strconcat(
        notice->message,
        vpmu_kvm_can_revive(vpmu_kvm_vm())
            ? ""
            : "; this kernel may restart a stopped counter only when the guest next enables it",
        NULL);

    vpmu_report_loss(reason, notice->holder, false, notice->duration_ms * SCALE_MS);
}

static void log_notice(const VpmuNotice *notice)
{
    warn_report("vpmu: %s", notice->message);
}

const char *vpmu_lease_why_unguarded(void)
{
    const VpmuModel *model = vpmu_first_cpu() ? vpmu_first_cpu()->vpmu->model : NULL;

    if (!kvm_enabled() || !model || vpmu_model_mode(model) != VPMU_MODE_PERF ||
        (vm.arbiter && vm.connected && vm.lease.state != VPMU_LEASE_ENDED)) {
        return NULL;
    }
    return "without vpmud, a host profiler that pins counters can make this guest count too low, "
           "and nobody would report it; start vpmud";
}

static void log_disconnection(const VpmuNotice *notice G_GNUC_UNUSED)
{
    if (vpmu_lease_why_unguarded()) {
        warn_report("vpmu: the arbiter has gone: %s", vpmu_lease_why_unguarded());
    }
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
    [VPMU_NOTICE_DISCONNECTED] = {false, log_disconnection},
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

    if (!vm.arbiter) {
        return;
    }
    CPU_FOREACH (cs) {
        g_array_append_val(threads, cs->thread_id);
    }
    vpmu_arbiter_set_threads(vm.arbiter, vm.lease.id, (const int *)threads->data, threads->len,
                             NULL);
}

static const char *setting(const char *name)
{
    return vpmu_settings_get(vm.settings, name);
}

void vpmu_lease_configure(const VpmuSettings *settings)
{
    if (vm.settings) {
        return;
    }
    vm.settings = vpmu_settings_copy(settings);
    vm.request = (VpmuLeaseRequest){
        .size = sizeof(VpmuLeaseRequest),
        .kind = VPMU_LEASE_GUEST,
        .name = qemu_name ? g_utf8_make_valid(qemu_name, MIN(strlen(qemu_name), MAX_NAME)) : NULL,
        .priority = (int)g_ascii_strtoll(setting("pmu-priority") ?: "0", NULL, 10),
        .yielding = setting("pmu-lease"),
    };
}

static bool acquire(Attempt *attempt)
{
    const VpmuArbiterOptions options = {.size = sizeof(options), .notice = take_notice};

    g_clear_error(&attempt->error);
    attempt->lease.size = sizeof(attempt->lease);
    attempt->arbiter = attempt->arbiter ?: vpmu_arbiter_connect(&options, &attempt->error);
    return attempt->arbiter && vpmu_arbiter_acquire(attempt->arbiter, &attempt->request,
                                                    &attempt->lease, &attempt->error);
}

static void disconnect(void)
{
    if (vm.arbiter) {
        qemu_set_fd_handler(vpmu_arbiter_fd(vm.arbiter), NULL, NULL, NULL);
        g_clear_pointer(&vm.arbiter, vpmu_arbiter_free);
    }
}

static void keep_connection(VpmuArbiter *arbiter)
{
    if (arbiter != vm.arbiter) {
        disconnect();
        vm.arbiter = arbiter;
        qemu_set_fd_handler(vpmu_arbiter_fd(arbiter), dispatch, NULL, NULL);
    }
}

static void keep_lease(const Attempt *attempt)
{
    keep_connection(attempt->arbiter);
    vm.lease = attempt->lease;
    vm.connected = true;
    vm.unanswered = false;
}

static bool may_answer_later(const GError *error)
{
    return error->code == VPMU_ARBITER_ERROR_ABSENT || error->code == VPMU_ARBITER_ERROR_TIMEOUT;
}

static void finish_retry(void *opaque)
{
    g_autofree Attempt *attempt = opaque;
    g_autoptr(GError) error = attempt->error;

    if (error) {
        vpmu_arbiter_free(attempt->arbiter);
    } else {
        keep_lease(attempt);
        report_threads(NULL);
        /* Its counters may have been stopped while nobody guarded them. */
        follow_lease();
    }
    if (error ? may_answer_later(error) : attempt->revision != vm.revision) {
        ask_later();
    } else if (error) {
        warn_report("vpmu: the guest goes on without a lease: %s", error->message);
    } else if (vm.lease.state != VPMU_LEASE_HELD) {
        vpmu_warn(vm.lease.message);
    }
}

/* In a thread, since an arbiter that hangs would hold up the guest's devices for seconds. */
static void *retry(void *opaque)
{
    Attempt *attempt = opaque;

    /* It is too late to refuse the guest. */
    if (!acquire(attempt) && attempt->error->code == VPMU_ARBITER_ERROR_BUSY) {
        attempt->request.if_busy = VPMU_IF_BUSY_SHARE;
        acquire(attempt);
    }
    aio_bh_schedule_oneshot(iohandler_get_aio_context(), finish_retry, attempt);
    return NULL;
}

static void start_retry(void *opaque G_GNUC_UNUSED)
{
    const Attempt attempt = {.request = vm.request, .revision = vm.revision};
    QemuThread thread;

    qemu_thread_create(&thread, "vpmu-lease", retry, g_memdup2(&attempt, sizeof(attempt)),
                       QEMU_THREAD_DETACHED);
}

/* An arbiter that starts, or recovers, after the guest should protect it too. */
static void ask_later(void)
{
    vm.unanswered = true;
    vm.retry = vm.retry ?: timer_new_ms(QEMU_CLOCK_REALTIME, start_retry, NULL);
    timer_mod(vm.retry, qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + RETRY_MS);
}

/* A refusal stands. Without an answer, only a guest that requires one stays down. */
static bool may_go_without(const GError *error)
{
    bool asks_for_lease = setting("pmu-priority") || setting("pmu-lease");
    bool is_no_answer = may_answer_later(error) || error->code == VPMU_ARBITER_ERROR_PROTOCOL ||
                        (error->code == VPMU_ARBITER_ERROR_DENIED && !asks_for_lease);

    if (setting("pmu-arbiter") || !is_no_answer) {
        return false;
    }
    if (error->code != VPMU_ARBITER_ERROR_ABSENT || asks_for_lease) {
        warn_report("vpmu: the guest starts without a lease: %s", error->message);
    }
    return true;
}

/* After a refusal, the request is as it was. */
static bool change_request(VpmuLeaseRequest request, int *granted, GError **error)
{
    Attempt attempt = {request, .arbiter = vm.arbiter};

    *granted = VPMU_KVM_NO_LEASE;
    if (vm.unanswered || g_strcmp0(setting("pmu-arbiter"), "off") == 0) {
        /* Nobody is asked now. */
    } else if (acquire(&attempt)) {
        keep_lease(&attempt);
        *granted = (int)vm.lease.counters;
    } else {
        if (attempt.arbiter != vm.arbiter) {
            vpmu_arbiter_free(attempt.arbiter);
        }
        if (!may_go_without(attempt.error)) {
            g_propagate_error(error, attempt.error);
            return false;
        }
        vm.unanswered = true;
        if (may_answer_later(attempt.error)) {
            ask_later();
        }
        g_error_free(attempt.error);
    }
    vm.request = request;
    vm.revision++;
    return true;
}

bool vpmu_lease_ask(void *opaque G_GNUC_UNUSED, const VpmuKvmNeed *need, int *granted,
                    GError **error)
{
    const VpmuCorePmu *pmu = vpmu_kvm_host_pmu(vpmu_kvm_vm());
    VpmuLeaseRequest request = vm.request;

    request.pmu = pmu ? pmu->name : NULL;
    request.counters = need->general_counters;
    request.fixed = (1U << need->fixed_counters) - 1;
    request.if_busy = need->whole ? VPMU_IF_BUSY_FAIL : VPMU_IF_BUSY_SHARE;
    return change_request(request, granted, error);
}

bool vpmu_lease_add_unit(const char *name)
{
    g_autofree char *units = g_strjoin("+", name, vm.request.units, NULL);
    VpmuLeaseRequest request = vm.request;
    int granted;

    request.units = g_intern_string(units);
    request.if_busy = VPMU_IF_BUSY_FAIL;
    return change_request(request, &granted, NULL);
}

void vpmu_lease_release(void)
{
    if (vm.arbiter) {
        vpmu_arbiter_release(vm.arbiter, vm.lease.id, NULL);
    }
    disconnect();
    g_clear_pointer(&vm.retry, timer_free);
}

static void tell_if_unguarded(void *opaque G_GNUC_UNUSED)
{
    static bool has_told;

    if (!has_told && !setting("pmu-arbiter") && vpmu_lease_why_unguarded()) {
        has_told = true;
        info_report("vpmu: %s", vpmu_lease_why_unguarded());
    }
}

void vpmu_lease_follow_threads(void)
{
    aio_bh_schedule_oneshot(iohandler_get_aio_context(), tell_if_unguarded, NULL);
    aio_bh_schedule_oneshot(iohandler_get_aio_context(), report_threads, NULL);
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
