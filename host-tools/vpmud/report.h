/* SPDX-License-Identifier: MIT */
/* The ledger for readers outside the daemon. */
#pragma once

#include "arbiter.h"

/* Adds the member "status" to a reply. */
void report_status(GString *out, const struct arbiter *arbiter, struct user reader);
/* In Prometheus's text format. */
GString *report_metrics(const struct arbiter *arbiter);
/* The part of those that says whether the daemon runs, and all that is left once it has stopped. */
GString *report_liveness(bool running);
const char *report_mode(const struct host *host);
