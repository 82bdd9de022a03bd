/* What /proc says about a VMM. */
#pragma once

#include <glib.h>

/* Nanoseconds. */
struct process_times {
    gint64 began; /* On CLOCK_MONOTONIC. */
    guint64 user, kernel;
    guint64 guest; /* Under KVM; it is part of `user`. */
};

gboolean process_times_read(int pid, struct process_times *times);
/* The whole host's, guests included. */
guint64 host_busy_ns(void);

/* `pid` is a name in /proc. */
gboolean process_is_qemu(int pid);
gboolean process_has_kvm_guest(int pid);
/* From -name; NULL without one. */
char *qemu_process_name(int pid);
/* The path of -kernel, if that is still the kernel that runs, at the addresses it was linked for.
 */
char *qemu_process_kernel(int pid);
