/* The host's counters for some events: of each layer of one VM, or of the whole host. */
#pragma once

#include "layer.h"
#include "watch.h"

/* A running total. */
struct reading {
    guint64 value;
    guint64 enabled, running; /* As perf has them; equal where nothing is multiplexed. */
    gint64 until;             /* The time up to which it tells. */
    const char *why_not;
};

struct readings {
    struct reading of[LAYER_COUNT][MAX_EVENTS];
};

typedef struct counters Counters;

/* They have LAYER_VMM and LAYER_HOST_KERNEL, and under KVM both of the guest's. */
Counters *counters_for_vm(Watch *watch, int pid, gboolean by_kvm);
/* They have LAYER_HOST: all but KVM's guests. */
Counters *counters_for_host(Watch *watch);
void counters_free(Counters *counters);
/* Fills in their layers, for every event but the clock. */
void counters_read(const Counters *counters, gint64 now, struct readings *readings);
/* Whether they have had a counter for under a quarter of their time. */
gboolean counters_are_starved(const Counters *counters);
/* Stops them, or starts them again. The time between counts as time without a counter. */
void counters_toggle(Counters *counters);
/* How many of a CPU's counters they may want at once. */
unsigned counters_wanted(const Watch *watch);
