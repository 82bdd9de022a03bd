/* The host's processes and their code, from /proc at first sight and from perf's records after. */
#pragma once

#include <linux/perf_event.h>

#include "modules.h"

struct task {
    int pid;
    guint32 id; /* In the recording; 0 until it has one. */
    char command[64];
    GArray *mappings; /* Rising, and apart. */
    struct module *guest;
    gboolean exited;
};

typedef struct tasks Tasks;

Tasks *tasks_new(struct writer *writer, Modules *modules);
void tasks_free(Tasks *tasks);
/* It has an id. It lasts until any of the next three is called. */
struct task *tasks_get(Tasks *tasks, int pid);
/* Takes any record but a sample. */
void tasks_follow(Tasks *tasks, const struct perf_event_header *record);
/* For a process that has ended, whose pid another may get unseen. */
void tasks_forget(Tasks *tasks, int pid);
/* Forgets processes that had gone at the last call. */
void tasks_prune(Tasks *tasks);

struct place {
    struct module *module; /* NULL if no code is mapped there. */
    guint64 address;       /* The module's own. */
};

struct place tasks_locate(Tasks *tasks, struct task *task, guint64 address);
