/* The guest's hardware and kernel command line, as options for QEMU. */
#pragma once

#include "../qemu.h"
#include "guest.h"

/* All that is known before a guest starts. */
struct run_plan {
    const RunOptions *options;
    const GuestFiles *files;
    const char *directory;
    int console_file; /* Or -1. */
};

/* Everything about the machine that a saved guest depends on, as text. */
char *machine_describe(const struct run_plan *plan);

/*
 * A QEMU with the devices, which expect the character devices "agent" and "console". It gets a
 * copy of `file_socket`, for the guest's file server.
 */
Qemu *machine_new(const struct run_plan *plan, int file_socket);

/* Whether an instruction takes a nanosecond of the guest's time, however long it really takes. */
gboolean machine_counts_time(const RunOptions *options);

/* Adds what only a real boot needs. */
gboolean machine_add_boot(Qemu *qemu, const struct run_plan *plan, GError **error);
