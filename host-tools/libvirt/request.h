/* SPDX-License-Identifier: MIT */
/* The command line of vpmu domain. It is part of vpmu too, whose --help needs no libvirt. */
#pragma once

#include <glib.h>

enum {
    EXIT_USAGE = 2
};

enum domain_command {
    DOMAIN_SHOW,
    DOMAIN_SET,
    DOMAIN_CHECK,
};

struct request {
    enum domain_command command;
    const char *operand;
    const char *uri; /* NULL for libvirt's default */
    gboolean json;
    const char *emulator;
    GPtrArray *assignments; /* NAME=VALUE */
};

/* `arguments` follow "domain". It exits after --help, or with EXIT_USAGE after a mistake. */
struct request request_parse(char **arguments);
