/* The command line of `vpmu run`. Strings point into it. */
#pragma once

#include "../arch.h"

/* How a KVM host gives its guests counters. */
enum kvm_mode {
    KVM_UNUSED,
    KVM_PERF,
    KVM_MEDIATED,
};

/* The kernel of a plain run, and of a lab, which needs Linux 7 for the mediated mode. */
#define DEFAULT_DEBIAN_KERNEL "stable"
#define LAB_DEBIAN_KERNEL "backports"

typedef struct {
    const struct arch *arch;
    char *cpu;          /* Complete, for QEMU. Owned. */
    enum kvm_mode mode; /* The guest runs on such a host. */
    enum kvm_mode lab;  /* The guest is such a host. */
    int smp;
    guint64 memory_mib;
    const char *name;
    gboolean root, cold, repeatable;
    GPtrArray *writable;
    double timeout;            /* Seconds, or 0. */
    const char *debian_kernel; /* Supplies perf, and the kernel unless kernel_file is set. */
    const char *kernel_file, *modules, *console;
    GString *append;
    int gdb_port;
    char **command;
} RunOptions;

const char *kvm_mode_name(enum kvm_mode mode);

/* Clear `options` afterwards, also on failure. */
gboolean run_options_parse(RunOptions *options, char **arguments, GError **error);
void run_options_clear(RunOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RunOptions, run_options_clear)
