#pragma once

#include "descriptors.h"
#include "vm.h"

/*
 * Gives a waiting guest its job, relays streams and signals until the command is over, and ends
 * the guest. Returns vpmu's exit status, or -1 with an error.
 */
int relay_command(Vm *vm, const struct run_plan *plan, Place *view, struct descriptors *descriptors,
                  struct job_settings *settings, GError **error);
