/* SPDX-License-Identifier: MIT */
/*
 * The observer that works on any kernel: /proc says who has perf events, and probes say how many
 * counters are pinned where guests run. Both can be slow, so they have a thread of their own.
 */
#pragma once

#include "arbiter.h"

struct scout;

struct scout *scout_new(struct arbiter *arbiter, GError **error);
/* Starts a round, unless one is under way or none is due. */
void scout_poll(struct scout *scout);
/*
 * A guest is shown what it is granted, so this finds the foreign pinned events of this very moment,
 * by whichever observer is in use. It does nothing for other requests. Commit after the decision.
 */
void scout_before_grant(struct arbiter *arbiter, const struct want *want);
/* Reads /proc at once, unless that has lately taken a tenth of the daemon's time. */
void scout_scan_now(struct arbiter *arbiter);
bool scout_has_vm(const struct arbiter *arbiter, int pid);
