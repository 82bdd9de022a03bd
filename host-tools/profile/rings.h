/* One of perf's ring buffers for each CPU, which any number of events share. */
#pragma once

#include "watch.h"

/* How every sample starts. */
struct sample_head {
    struct perf_event_header header;
    guint64 id, ip;
    guint32 pid, thread;
    guint64 time, period;
};

typedef struct rings Rings;

Rings *rings_new(Watch *watch, GError **error);
void rings_free(Rings *rings);
/* Of unsigned: the CPUs that were online at the start. */
const GArray *rings_cpus(const Rings *rings);
/* Like perf_open_in_group(), on the Nth of those CPUs. It adds the fields of a sample_head. */
int rings_open_event(Rings *rings, struct perf_event_attr attr, int pid, guint index, int leader);

/* Hands over, in the order of their times, the records that were made before this call. */
void rings_drain(Rings *rings, void (*take)(void *opaque, const struct perf_event_header *record),
                 void *opaque);

struct event_totals {
    guint64 enabled, running, lost;
};

/* Adds those of some events that rings_open_event() gave. */
void rings_add_totals(const GArray *fds, struct event_totals *totals);
/* What the kernel has said was lost, as of the last record. */
guint64 rings_lost(const Rings *rings);
