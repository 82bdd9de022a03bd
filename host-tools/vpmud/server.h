/* SPDX-License-Identifier: MIT */
/* The socket and its clients. No client can make the daemon wait. */
#pragma once

#include "arbiter.h"

struct client {
    struct process *process;
    uid_t uid;
    GArray *groups; /* of gid_t */

    struct server *server;
    struct account *account;
    struct watch watch;
    GString *input, *output;
    int64_t line_began;
    unsigned strikes;
    bool dropped, writing;
};

/* Listens. */
struct server *server_new(struct arbiter *arbiter, GError **error);
/* Its clients must have gone. */
void server_free(struct server *server);
/* Drops clients that are too slow. */
void server_poll(struct server *server);

/* Never frees the client. */
void client_send(struct client *client, const GString *line);
/* Whether it has closed the connection, and so cannot hear a reply. */
bool client_has_left(const struct client *client);
/* Counts the time against its user's allowance of requests. */
void client_charge_time(struct client *client, int64_t microseconds);
/* From now on it gets its process's notices. */
void client_subscribe(struct client *client);
