/* SPDX-License-Identifier: MIT */
/* The loaded BPF program. Without libbpf at build time, there never is one. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include <vpmu-system.h>

#include "bpf-shared.h"

struct kernel;

/* It watches the system's first BPF_MAX_PMUS core PMUs. */
struct kernel *kernel_load(const VpmuSystem *system, bool with_lsm, GError **error);
/* Begins to refuse events, if it was loaded `with_lsm`. After a failure it still observes. */
bool kernel_enforce(struct kernel *kernel, GError **error);
void kernel_free(struct kernel *kernel);
struct shared *kernel_shared(const struct kernel *kernel);
/* Finds the events that are older than the program. Set the roles first. */
void kernel_catch_up(const struct kernel *kernel);
/* 0 removes the process. */
void kernel_set_role(const struct kernel *kernel, int pid, uint32_t role);
/* A GArray of struct sighting. Those that are closed appear only once. */
GArray *kernel_list(struct kernel *kernel);
