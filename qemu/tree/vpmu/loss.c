/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Tells the log and QMP of time in which the guest's counters stood still. */
#include "qemu/osdep.h"

#include "qapi/qapi-events-vpmu.h"
#include "qemu/error-report.h"
#include "qemu/lockable.h"
#include "qemu/main-loop.h"
#include "qemu/timer.h"

#include "glue.h"

#define GATHER_MS 500
#define LOG_INTERVAL_MS 60000

static uint64_t total_ns;
/* When the loss that still goes on began, or 0. */
static int64_t ongoing_since_ns;

uint64_t vpmu_lost_nanoseconds(void)
{
    return total_ns + (ongoing_since_ns ? get_clock() - ongoing_since_ns : 0);
}

static void send_event(const char *reason, const char *holder, bool ongoing, uint64_t nanoseconds)
{
    total_ns += ongoing ? 0 : nanoseconds;
    qapi_event_send_pmu_counters_lost(reason, holder && *holder ? holder : NULL, ongoing,
                                      nanoseconds, total_ns);
}

void vpmu_report_loss(const char *reason, const char *holder, bool ongoing, uint64_t nanoseconds)
{
    ongoing_since_ns = ongoing ? get_clock() - (int64_t)nanoseconds : 0;
    warn_report("vpmu: %s", reason);
    send_event(reason, holder, ongoing, nanoseconds);
}

static struct {
    QEMUTimer *timer;
    const char *event; /* the latest */
    uint64_t nanoseconds;
    int64_t next_log_ms;
} gathered;

static void report_gathered(void *opaque G_GNUC_UNUSED)
{
    int64_t now = qemu_clock_get_ms(QEMU_CLOCK_REALTIME);
    g_autofree char *reason =
        g_strdup_printf("the host multiplexed, evicted or throttled the event behind the guest's "
                        "%s, so counts are short by %.1f ms of running; free some host counters",
                        gathered.event, (double)gathered.nanoseconds / SCALE_MS);

    if (now >= gathered.next_log_ms) {
        gathered.next_log_ms = now + LOG_INTERVAL_MS;
        warn_report("vpmu: %s", reason);
    }
    send_event(reason, NULL, false, gathered.nanoseconds);
    gathered.nanoseconds = 0;
}

void vpmu_report_host_loss(void *opaque G_GNUC_UNUSED, const char *event, uint64_t nanoseconds)
{
    BQL_LOCK_GUARD();
    gathered.event = event;
    gathered.nanoseconds += nanoseconds;
    if (!gathered.timer) {
        gathered.timer = timer_new_ms(QEMU_CLOCK_REALTIME, report_gathered, NULL);
    }
    if (!timer_pending(gathered.timer)) {
        /* The first loss is told at once, in case QEMU is about to be killed. */
        timer_mod(gathered.timer,
                  qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + (total_ns ? GATHER_MS : 0));
    }
}
