/*
 * The total of an event that has a counter only in turns, and how far off that total may be.
 *
 * The kernel can share counters too, but it gives ours time only when no guest wants it. Scaling by
 * its running time would then assume that a guest works the same whether or not it counts.
 */
#pragma once

#include <glib.h>

/* A stretch of time for which the event was enabled. Times are nanoseconds. */
struct turn {
    gint64 began, ended;
    guint64 count;
    /* Sums over threads or CPUs. They differ if others held the counter. */
    guint64 enabled, running;
};

/* Zero it, and set `until` to the time from which it is to count. The rest are running totals. */
struct estimate {
    gint64 until;
    guint64 counted;
    double inferred;  /* Events outside the turns, or while the counter was held. */
    double variance;  /* Of `inferred`, judged by how much each turn differs from the one before. */
    double displaced; /* Time of threads or CPUs for which others held the counter. */
    double unchecked; /* The part of `inferred` that follows the last turn. */
    gint64 unmeasured;
    gint64 skipped; /* Time in which it was given no turns at all. */
    gboolean has_rate;
    double rate;      /* Events in a nanosecond of the last turn. */
    double peak_rate; /* The most in a nanosecond of one thread or CPU. */
};

void estimate_add_turn(struct estimate *estimate, const struct turn *turn);
/* As it would be if the last turn's rate had lasted until then. */
struct estimate estimate_extended(struct estimate estimate, gint64 until);
/* Nothing is known of the time until then. */
void estimate_skip(struct estimate *estimate, gint64 until);
/* Of two parts of one event, which have been counted at the same times. */
struct estimate estimate_sum(const struct estimate *a, const struct estimate *b);

struct figure {
    const char *why_not; /* If it is set, nothing else is. */
    guint64 count;
    double coverage; /* The part of its VM's time in the interval that was measured. */
    /* In events: the variance from taking turns, and what others' use of the counter may hide. */
    double variance, hidden;
};

/* What happened between two states of an estimate. */
struct figure figure_between(const struct estimate *before, const struct estimate *now);
struct figure figure_sum(struct figure a, struct figure b);
/* Its coverage is that of `a`. */
struct figure figure_less(struct figure a, struct figure b);
/* The figure if it is within 10%, or else the reason. */
struct figure figure_checked(struct figure figure);
