/* Runs the file server beside the agent's link, through which it asks what FUSE cannot tell it. */
#pragma once

#include "fs/server.h"
#include "vm.h"

struct file_service {
    FsServer *server;
    struct link *link;
    /* Monotonic microseconds, or G_MAXINT64. */
    gint64 retry_due, question_due, clock_due;
};

void file_service_start(struct file_service *service, Vm *vm, Place *view, gboolean clock_lags);

/* Call when a request has come, and at `retry_due`. */
void file_service_run(struct file_service *service, gboolean has_request);

/* Takes a FRAME_INTERRUPTED. False if it is malformed. */
gboolean file_service_interrupt(struct file_service *service, const struct frame *frame);
