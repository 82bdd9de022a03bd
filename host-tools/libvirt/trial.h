/* SPDX-License-Identifier: MIT */
/* Only QEMU knows its CPU models, so a paused one without devices is asked to build the PMU. */
#pragma once

#include "domain.h"

/*
 * `command_line` is the domain's, as libvirt would run it. `reservation` may be NULL. The error is
 * QEMU's refusal.
 */
gboolean trial_run(const Domain *domain, const char *command_line, const char *reservation,
                   GError **error);
