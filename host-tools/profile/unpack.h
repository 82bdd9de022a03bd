#pragma once

#include <glib.h>

/* The first gzip, xz or zstd stream in `data`. NULL if it is damaged or comes to over `limit`. */
GBytes *unpack(const guint8 *data, size_t size, size_t limit);
