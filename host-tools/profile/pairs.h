/* Numbers distinct pairs of integers from 0, in less than half the memory of a GHashTable. */
#pragma once

#include <glib.h>

struct pair {
    guint64 first, second;
};

/* Starts zeroed. */
typedef struct {
    struct pair *items;
    guint32 count;
    guint32 *slots; /* An item's number plus one. */
    guint32 capacity;
    guint64 seed;
} Pairs;

/* A new pair gets the number `count`. */
guint32 pairs_intern(Pairs *pairs, guint64 first, guint64 second);
void pairs_clear(Pairs *pairs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Pairs, pairs_clear)
