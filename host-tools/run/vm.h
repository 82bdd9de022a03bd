/* A guest in a QEMU, with the link to its agent. */
#pragma once

#include "console.h"
#include "gdb-port.h"
#include "link.h"
#include "machine.h"

typedef struct {
    Qemu *qemu;
    struct link link;
    struct console console;
    int file_socket; /* Where its requests for files arrive. */
    struct gdb_port *gdb;
} Vm;

/* A guest whose QEMU has not started yet. */
Vm *vm_new(const struct run_plan *plan, GError **error);
void vm_free(Vm *vm);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Vm, vm_free)

/* Starts QEMU and boots until the agent waits for its job. */
gboolean vm_boot(Vm *vm, const struct run_plan *plan, GError **error);

/* Ends a guest that has done its job. */
void vm_finish(Vm *vm);

/*
 * Ends a guest that has failed, and prints its console if that helps. The error is the cause, or
 * `symptom` if none shows. Always returns FALSE.
 */
gboolean vm_fail(Vm *vm, const char *symptom, GError **error);
