/* The descriptors that vpmu inherited, and what the command gets in their place. */
#pragma once

#include "fs/view.h"
#include "protocol.h"

struct descriptors {
    int count;
    int fds[DESCRIPTORS_MAX];
    char *paths[DESCRIPTORS_MAX];  /* In the guest, for a DESCRIPTOR_PATH. */
    Place *files[DESCRIPTORS_MAX]; /* For those that are regular files. */
};

/* Call before vpmu opens anything of its own. */
gboolean descriptors_list(struct descriptors *descriptors, GError **error);

/* `terminal` is the descriptor that shows the guest's terminal, or -1. */
void descriptors_plan(struct descriptors *descriptors, int terminal, Place *view,
                      struct job_settings *settings);

/* Moves a file's offset to where the command left it. False if the descriptor is no file. */
gboolean descriptors_follow_offset(const struct descriptors *descriptors, unsigned index,
                                   int64_t offset);

void descriptors_clear(struct descriptors *descriptors);
