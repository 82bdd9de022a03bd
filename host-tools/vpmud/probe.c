/* SPDX-License-Identifier: MIT */
#include "probe.h"

#include <errno.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <unistd.h>

/* A pinned event that did not fit reads as the end of a file, until it is enabled again. */
static unsigned count_losers(const int *events, unsigned count)
{
    unsigned losers = 0;
    uint64_t value;

    for (unsigned i = 0; i < count; i++) {
        ioctl(events[i], PERF_EVENT_IOC_ENABLE, 0);
    }
    for (unsigned i = 0; i < count; i++) {
        losers += read(events[i], &value, sizeof(value)) == 0;
    }
    for (unsigned i = 0; i < count; i++) {
        ioctl(events[i], PERF_EVENT_IOC_DISABLE, 0);
    }
    return losers;
}

/*
 * KVM pins a guest's counters to the vCPU's thread. Events pinned to this thread fare just as
 * those would, and never meet them, because the two threads do not run on a CPU at once.
 */
void probe_pinned(uint64_t event_type, unsigned general, const CpuSet *cpus, const uint8_t *spared,
                  uint8_t *pinned)
{
    struct perf_event_attr attributes = probe_branch_event(event_type);
    g_autoptr(CpuSet) home = cpu_set_new(VPMU_MAX_HOST_CPUS);
    size_t home_size = home->word_count * sizeof(uint64_t);
    int events[MAX_COUNTERS] = {0};
    unsigned count = 0;

    attributes.pinned = 1;
    while (count < general && (events[count] = probe_open(&attributes, -1)) >= 0) {
        count++;
    }
    if (count == general && sched_getaffinity(0, home_size, (void *)home->words) == 0) {
        for (int cpu = -1; (cpu = cpu_set_next(cpus, cpu)) >= 0;) {
            unsigned tries = count - MIN(spared[cpu], count);
            unsigned losers = tries && probe_move_to(cpu) ? count_losers(events, tries) : 0;

            pinned[cpu] = losers ? spared[cpu] + losers : 0;
        }
        sched_setaffinity(0, home_size, (void *)home->words);
    }
    probe_close(events, count);
}
