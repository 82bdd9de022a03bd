/* The host's sampling events: on every CPU, or where that is not wanted or allowed, on VMs only. */
#pragma once

#include "witness.h"

#define EVERY_PROCESS (-1)

/* What a sample says. Its pointers last as long as its record. */
struct host_sample {
    const struct sample_head *head;
    enum privilege privilege;
    gboolean has_address; /* Not if the interrupt came on the other side of a VM entry or exit. */
    const guint64 *kernel_chain;
    size_t kernel_depth;
    const guint64 *registers; /* The user's, as unwind.h wants them; or NULL. */
    const guint8 *stack;
    size_t stack_size;
};

typedef struct sampler Sampler;

/* NULL, with a note, if the host cannot be sampled at all. */
Sampler *sampler_new(Watch *watch, const char *event, gboolean call_chains);
void sampler_free(Sampler *sampler);
/* The one that it has: the CPU clock stands in for any that cannot be had. */
const char *sampler_event(const Sampler *sampler);
Rings *sampler_rings(const Sampler *sampler);

void sampler_attach(Sampler *sampler, int pid);
void sampler_detach(Sampler *sampler, int pid);
/* False if the sample is only for the sampler's own use. */
gboolean sampler_decode(Sampler *sampler, const struct perf_event_header *record,
                        struct host_sample *sample);
/*
 * The samples lost since the last call. The kernel tells of a loss only with the next record, so
 * `thorough` asks each event.
 */
guint64 sampler_take_lost(Sampler *sampler, gboolean thorough);
/*
 * Tells of the time since the last call in which its events had no counter: the whole of it as
 * EVERY_PROCESS's, and then whose it was. It makes do with fewer counters from then on, if it can.
 */
void sampler_take_gaps(Sampler *sampler, GapFunc *tell, void *opaque);

/* The period that gives about -F's rate, if `rate` events come each second. */
guint64 period_for(const ProfileOptions *options, guint64 rate);
