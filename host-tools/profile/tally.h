/* What `vpmu stat` counts: each event in each layer of each VM, interval by interval. */
#pragma once

#include "counters.h"
#include "exits.h"

struct vm_figures {
    const char *name, *mode;
    int pid;
    gint64 present; /* Nanoseconds of the interval. */
    struct figure of[LAYER_COUNT][MAX_EVENTS];
    struct figure exits;  /* All of them. */
    GArray *exit_reasons; /* Of struct exit_count; NULL if it is no KVM guest. */
};

/* It lasts until the tally is next used. */
struct interval {
    const GPtrArray *events, *notes;
    gint64 end, length; /* Nanoseconds; the end is since the first began. */
    GArray *vms;
    gboolean has_host;
    struct figure host[MAX_EVENTS];
};

typedef struct tally Tally;

/* The first interval begins. */
Tally *tally_new(Watch *watch);
void tally_free(Tally *tally);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tally, tally_free)
/* The time by which it needs tally_dispatch(). */
gint64 tally_deadline(const Tally *tally);
/* Call after each watch_wait(). */
void tally_dispatch(Tally *tally);
/* Ends an interval, and begins the next. */
const struct interval *tally_take(Tally *tally, gboolean last);

/* print-counts.c */
void print_counts_table(const struct interval *interval, FILE *file);
void print_counts_json(const struct interval *interval, FILE *file);
void print_counts_csv(const struct interval *interval, FILE *file);
