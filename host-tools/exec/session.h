/* SPDX-License-Identifier: MIT */
/* The leases that cover a tool's events. They grow as it opens events and shrink as it closes. */
#pragma once

#include "census.h"
#include "exec.h"

struct session {
    const struct exec_options *options;
    VpmuSystem *system;
    VpmuArbiter *arbiter; /* NULL until one answers */
    struct census census;
    GPtrArray *claims;
    GHashTable *told;
    pid_t last_guest;

    /* Lets a moment pass, with notices dispatched. False if there is no more point in waiting. */
    bool (*pause)(void *owner);
    void *owner;
};

void session_init(struct session *session, const struct exec_options *options,
                  bool (*pause)(void *owner), void *owner);
bool session_connect(struct session *session, GError **error);
/* Tells the user, but never the same thing twice. */
void session_tell(struct session *session, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* One step of a wait that began at `since`, for the reason in `why`. */
bool session_wait(struct session *session, int64_t since, const char *why, GError **error);

/* Takes the lease of --counters, before the tool starts. */
bool session_begin(struct session *session, GError **error);
/* Finds room for an event as --if-busy says. A pinned one is refused rather than shared. */
bool session_admit(struct session *session, const struct event *event, GError **error);
/* Gets one of the event's units, at once or with --if-busy wait later. */
bool session_admit_unit(struct session *session, const struct event *event, enum unit unit,
                        GError **error);
/* Whether any of its leases has a counter or a unit. */
bool session_holds_any(const struct session *session);
/* Gives back what the tool's events no longer need. */
void session_trim(struct session *session);
/* Gives back the lease of --counters if the tool has no event. */
void session_withdraw(struct session *session);
