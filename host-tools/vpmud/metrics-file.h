/* SPDX-License-Identifier: MIT */
/* Keeps the Prometheus textfile current, so that its age shows whether the daemon lives. */
#pragma once

#include "arbiter.h"

/* Starts as zeros. */
struct metrics_file {
    char *path;  /* of the last write that succeeded */
    int64_t due; /* for the next heartbeat */
    bool failing;
};

/* Call at each poll. */
void metrics_file_update(struct metrics_file *file, struct arbiter *arbiter);
/* Leaves word that the daemon has stopped. */
void metrics_file_close(struct metrics_file *file);
