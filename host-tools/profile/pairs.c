#include "pairs.h"

enum {
    FIRST_CAPACITY = 256
};

static guint64 mix(guint64 value)
{
    value *= G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
    return value ^ value >> 32;
}

static guint32 *find_slot(const Pairs *pairs, struct pair pair)
{
    for (guint64 place = mix(mix(mix(pair.first ^ pairs->seed) + pair.second));; place++) {
        guint32 *slot = &pairs->slots[place & (pairs->capacity - 1)];

        if (!*slot || (pairs->items[*slot - 1].first == pair.first &&
                       pairs->items[*slot - 1].second == pair.second)) {
            return slot;
        }
    }
}

static void grow(Pairs *pairs)
{
    /* Guests and files choose the pairs, and must not be able to choose their places. */
    pairs->seed = (guint64)g_random_int() << 32 | g_random_int();
    pairs->capacity = MAX(pairs->capacity * 2, FIRST_CAPACITY);
    g_free(pairs->slots);
    pairs->items = g_renew(struct pair, pairs->items, pairs->capacity / 2);
    pairs->slots = g_new0(guint32, pairs->capacity);
    for (guint32 i = 0; i < pairs->count; i++) {
        *find_slot(pairs, pairs->items[i]) = i + 1;
    }
}

guint32 pairs_intern(Pairs *pairs, guint64 first, guint64 second)
{
    const struct pair pair = {first, second};

    if (pairs->count == pairs->capacity / 2) {
        grow(pairs);
    }

    guint32 *slot = find_slot(pairs, pair);

    if (!*slot) {
        pairs->items[pairs->count++] = pair;
        *slot = pairs->count;
    }
    return *slot - 1;
}

void pairs_clear(Pairs *pairs)
{
    g_free(pairs->items);
    g_free(pairs->slots);
    *pairs = (Pairs){0};
}
