/* The guest's init: it boots, waits for one job from `vpmu run`, runs it and reports. */
#pragma once

#include <stdnoreturn.h>
#include <sys/types.h>

#include "../run/stream.h"

#define ARRAY_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

/* Ends with NULL once it has an item. */
struct text_list {
    char **items;
    size_t count;
};

struct job {
    struct job_settings settings;
    struct text_list texts[JOB_TEXT_COUNT];
};

/* The running command, with the agent's ends of its streams. */
struct command {
    pid_t pid;
    struct streams streams;
    int terminal;               /* The pseudo-terminal's master, or -1. */
    int paths[DESCRIPTORS_MAX]; /* Our copy of each DESCRIPTOR_PATH, or -1. */
    int start_errors;           /* Holds a line of text if the command could not start. */
};

/* support.c */

/* Tells the user through the console, and stops the guest. */
noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Fails with "cannot ACTION: ERRNO" if `result` is negative, and otherwise returns it. */
int must(int result, const char *action_format, ...) __attribute__((format(printf, 2, 3)));
/* The result is never freed: the agent builds a few dozen strings in its life. */
char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* The first few kilobytes of a file, or "" if it cannot be read. */
char *read_text(const char *path);
/* Writes a sysctl that not every kernel has. */
void set_sysctl(const char *name, const char *value);
/* Mounts each entry of the directory `from` under the same name in `to`. */
void bind_entries(const char *from, const char *to);
/* Waits for the next frame, which must be of one of these two types. */
struct frame await_frame(struct link *link, enum frame_type type, enum frame_type other);
void send_notice(struct link *link, const char *line);

/* boot.c: all that can be done before the job is known. Returns the port to the host. */
int boot(void);

/* lab.c: all three do nothing in a guest that is not a lab. */

/* Fails unless the kernel is the kind of KVM host that was asked for. */
void lab_check(void);
/* Whether lab_check() gives a better reason for this module's failure than its errno. */
bool lab_explains_module(const char *name);
/* Gives daemons a writable /run under `root`. */
void lab_mount_run(const char *root);

/* job.c */
void job_receive(struct job *job, struct link *link);
/* The only text of its kind, or NULL. */
const char *job_text(const struct job *job, enum job_text kind);
/* Sets the random seed and the host name, which a saved guest has stale. */
void job_refresh_system(const struct job *job);

/* clock.c: once the root is in place, puts the guest's clock just ahead of the host's. */
void clock_catch_up(void);

/* event-filter.c: makes perf_event_open() fail for events that would count nothing. */
void event_filter_install(const struct frame *rules);

/* randomness.c: for --repeatable, once the root is in place. */
void randomness_fix(void);

/* root.c: makes the command's view of the host's files the root directory. */
void root_enter(const struct job *job);

/* descriptors.c */

/* Opens the command's descriptors, by index, and our ends of them. `ends` gets -1 for none. */
void descriptors_open(struct command *command, const struct job *job, int *ends);
/* Tells the host how far the command has got in its files and its pipes. */
void descriptors_report(struct command *command, struct link *link);

/* command.c */
void command_start(struct command *command, const struct job *job);

/* supervise.c: relays until the command and its children are gone. Returns the exit status. */
int supervise(struct command *command, struct link *link);

/* kernel-log.c */

/* Opens the kernel's log at its present end. Returns -1 if the kernel keeps none. */
int kernel_log_open(void);
/* Explains deaths that the emulated machine caused, the command's children's included. */
void kernel_log_explain(int log, struct link *link, bool command_died_of_sigill);
