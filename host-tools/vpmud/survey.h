/* SPDX-License-Identifier: MIT */
/* Finds out what the host has, from sysfs, the configuration and probes. */
#pragma once

#include "config.h"
#include "host.h"

struct host *survey_host(const struct config *config);

/* Cheap signs that a CPU or KVM has come or gone, or the watchdog's settings have changed. */
struct signature *signature_new(const char *root);
void signature_free(struct signature *signature);
/* Returns whether they have changed, which is always so the first time. */
bool signature_update(struct signature *signature);
