/* The host's VMs as they come and go, and the links to those that run on vpmu's QEMU. */
#pragma once

#include <vpmu-observe.h>

#include "watch.h"

/* Times are now_ns()'s. One process is one VM, so a migration makes two of the same name. */
struct guest {
    int pid;
    char *name;       /* NULL until it is known to be a VM. */
    const char *mode; /* "emulated", "perf-tcg", "perf", "mediated", or "kvm" for other QEMUs. */
    gboolean by_kvm;
    gboolean wanted;
    gint64 began, found;
    gint64 ended; /* 0 while it lives. */
    void *data;   /* The client's. */

    int pidfd, link;
    gboolean greeted, started;
    VpmuObserveStarted answer;
    VpmuObserveReport report;  /* The latest. */
    guint32 serial;            /* Of our last request for one. */
    gboolean is_asked_last;    /* Nothing after its answer counts. */
    guint64 received, awaited; /* Samples. */
    guint64 owed;              /* Those awaited that are older than its last answer. */
};

/* Calls are only about VMs that --vm wants. `samples` and `paused` may be NULL. */
struct fleet_client {
    void *opaque;
    VpmuObserveStart wish;
    /* If the VM is just starting, it waits for this. */
    void (*found)(void *opaque, struct guest *guest);
    void (*samples)(void *opaque, struct guest *guest, const VpmuObserveSamples *batch);
    void (*paused)(void *opaque, struct guest *guest);
    void (*ended)(void *opaque, struct guest *guest);
};

typedef struct fleet Fleet;

/* Returns once the VMs that run now are being observed. */
Fleet *fleet_new(Watch *watch, const struct fleet_client *client);
void fleet_free(Fleet *fleet);

/* Call after each watch_wait(). */
void fleet_dispatch(Fleet *fleet);
/* Gets a fresh report, and the samples before it, from each VM that answers in time. */
void fleet_synchronize(Fleet *fleet, gboolean last);
/* Whether its report tells all that it has done, after fleet_synchronize(). */
gboolean guest_is_current(const struct guest *guest);
gboolean guest_is_emulated(const struct guest *guest);
/* A sample shows that this process runs a KVM guest. */
void fleet_suspect(Fleet *fleet, int pid);
/* Frees those that had ended by then. */
void fleet_prune(Fleet *fleet, gint64 time);
/* Remarks on each --vm that no VM has matched so far, and on VMs that may be out of sight. */
GPtrArray *fleet_list_missing(const Fleet *fleet);
/* Makes those remarks notes. */
void fleet_note_missing(Fleet *fleet);
