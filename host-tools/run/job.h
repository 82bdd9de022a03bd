/* The command and its surroundings, as the agent needs them. */
#pragma once

#include "descriptors.h"
#include "link.h"
#include "machine.h"

/* Records what a child would inherit from this process. Call it before changing any of that. */
void job_capture_inheritance(struct job_settings *settings);

/* Completes `settings` and queues the job. */
void job_send(struct link *link, const struct run_plan *plan, const struct descriptors *descriptors,
              struct job_settings *settings);
