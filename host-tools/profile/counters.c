#include "counters.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

struct counter {
    GArray *fds; /* For each thread or CPU, on each PMU. */
    const char *why_not;
};

struct counters {
    Watch *watch;
    gint64 stopped_since, stopped_for; /* The first is 0 while they run. */
    struct counter of[LAYER_COUNT][MAX_EVENTS];
};

static const struct {
    gboolean user, kernel, guest;
    enum perf_access access;
} scopes[] = {
    [LAYER_GUEST_USER] = {TRUE, FALSE, TRUE, ACCESS_OWN_USER},
    [LAYER_GUEST_KERNEL] = {FALSE, TRUE, TRUE, ACCESS_OWN_KERNEL},
    [LAYER_VMM] = {TRUE, FALSE, FALSE, ACCESS_OWN_USER},
    [LAYER_HOST_KERNEL] = {FALSE, TRUE, FALSE, ACCESS_OWN_KERNEL},
    [LAYER_HOST] = {TRUE, TRUE, FALSE, ACCESS_SYSTEM},
};

static const char *prepare(const Watch *watch, enum layer layer, guint event,
                           const VpmuCorePmu *pmu, struct perf_event_attr *attr)
{
    *attr = (struct perf_event_attr){
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .inherit = layer != LAYER_HOST,
        .exclude_user = !scopes[layer].user,
        .exclude_kernel = !scopes[layer].kernel,
        .exclude_hv = !scopes[layer].kernel,
        .exclude_host = scopes[layer].guest,
        .exclude_guest = !scopes[layer].guest,
    };

    const char *why_not =
        event_for_host(watch->options->events->pdata[event], watch->system, pmu, attr);

    if (!why_not && scopes[layer].guest && host_may_be_mediated(watch->system)) {
        return "a mediated host cannot count its guests; `vpmu record` samples them on the clock";
    }
    if (!why_not && watch->access < scopes[layer].access) {
        return perf_access_remedy(scopes[layer].access);
    }
    return why_not;
}

static void open_counter(Counters *counters, enum layer layer, guint event, int thread)
{
    const VpmuSystem *system = counters->watch->system;
    struct counter *counter = &counters->of[layer][event];
    struct perf_event_attr attr;

    for (size_t i = 0; i < MAX(system->pmu_count, 1) && !counter->why_not; i++) {
        const VpmuCorePmu *pmu = system->pmus[i];

        counter->why_not = prepare(counters->watch, layer, event, pmu, &attr);
        for (size_t cpu = 0; !counter->why_not && cpu < (thread < 0 ? pmu->cpu_count : 1); cpu++) {
            int fd = perf_open(&attr, thread, thread < 0 ? (int)pmu->cpus[cpu] : -1);

            if (fd >= 0) {
                g_array_append_val(counter->fds, fd);
            } else if (errno != ESRCH) {
                counter->why_not = perf_explain(errno);
                g_array_set_size(counter->fds, 0);
            }
        }
    }
}

static void attach(void *opaque, int thread)
{
    Counters *counters = opaque;

    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < MAX_EVENTS; event++) {
            if (counters->of[layer][event].fds) {
                open_counter(counters, layer, event, thread);
            }
        }
    }
}

static void undo(void *opaque)
{
    Counters *counters = opaque;

    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < MAX_EVENTS; event++) {
            if (counters->of[layer][event].fds) {
                g_array_set_size(counters->of[layer][event].fds, 0);
            }
        }
    }
}

static Counters *counters_new(Watch *watch, unsigned layers)
{
    const GPtrArray *events = watch->options->events;
    Counters *counters = g_new0(Counters, 1);

    counters->watch = watch;
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < events->len; event++) {
            if ((layers & 1U << layer) && !g_str_equal(events->pdata[event], CLOCK_EVENT)) {
                counters->of[layer][event].fds = descriptors_new();
            }
        }
    }
    return counters;
}

Counters *counters_for_vm(Watch *watch, int pid, gboolean by_kvm)
{
    unsigned guest = by_kvm ? 1U << LAYER_GUEST_USER | 1U << LAYER_GUEST_KERNEL : 0;
    Counters *counters = counters_new(watch, guest | 1U << LAYER_VMM | 1U << LAYER_HOST_KERNEL);

    for_each_thread(pid, attach, undo, counters);
    return counters;
}

Counters *counters_for_host(Watch *watch)
{
    Counters *counters = counters_new(watch, 1U << LAYER_HOST);

    attach(counters, -1);
    return counters;
}

void counters_free(Counters *counters)
{
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < MAX_EVENTS; event++) {
            g_clear_pointer(&counters->of[layer][event].fds, g_array_unref);
        }
    }
    g_free(counters);
}

static struct reading read_counter(const struct counter *counter, gint64 now)
{
    struct reading reading = {.until = now, .why_not = counter->why_not};

    for (guint i = 0; i < counter->fds->len; i++) {
        guint64 values[3];

        if (read(g_array_index(counter->fds, int, i), values, sizeof(values)) == sizeof(values)) {
            reading.value += values[0];
            reading.enabled += values[1];
            reading.running += values[2];
        }
    }
    return reading;
}

void counters_read(const Counters *counters, gint64 now, struct readings *readings)
{
    size_t pmus = MAX(counters->watch->system->pmu_count, 1);
    gint64 stopped =
        counters->stopped_for + (counters->stopped_since ? now - counters->stopped_since : 0);

    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < MAX_EVENTS; event++) {
            if (counters->of[layer][event].fds) {
                readings->of[layer][event] = read_counter(&counters->of[layer][event], now);
                readings->of[layer][event].enabled += stopped * counters->of[layer][event].fds->len;
                /* A thread's event on each PMU is enabled wherever the thread runs. */
                readings->of[layer][event].enabled /= layer == LAYER_HOST ? 1 : pmus;
            }
        }
    }
}

gboolean counters_are_starved(const Counters *counters)
{
    struct readings readings = {0};
    guint64 enabled = 0, running = 0;

    counters_read(counters, now_ns(), &readings);
    for (guint event = 0; event < MAX_EVENTS; event++) {
        enabled += readings.of[LAYER_HOST_KERNEL][event].enabled;
        running += readings.of[LAYER_HOST_KERNEL][event].running;
    }
    return running < enabled / 4;
}

void counters_toggle(Counters *counters)
{
    gint64 now = now_ns();

    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        for (guint event = 0; event < MAX_EVENTS; event++) {
            const GArray *fds = counters->of[layer][event].fds;

            for (guint i = 0; fds && i < fds->len; i++) {
                ioctl(g_array_index(fds, int, i),
                      counters->stopped_since ? PERF_EVENT_IOC_ENABLE : PERF_EVENT_IOC_DISABLE, 0);
            }
        }
    }
    counters->stopped_for += counters->stopped_since ? now - counters->stopped_since : 0;
    counters->stopped_since = counters->stopped_since ? 0 : now;
}

unsigned counters_wanted(const Watch *watch)
{
    struct perf_event_attr attr;
    unsigned wanted = 0;

    for (int layer = 0; layer <= LAYER_HOST; layer++) {
        gboolean unused = layer == LAYER_HOST
                              ? watch->options->vms->len > 0
                              : scopes[layer].guest && watch->system->kvm_mode == VPMU_KVM_ABSENT;

        for (guint event = 0; event < watch->options->events->len && !unused; event++) {
            wanted += !prepare(watch, layer, event, watch->system->pmus[0], &attr) &&
                      attr.type != PERF_TYPE_SOFTWARE;
        }
    }
    return wanted;
}
