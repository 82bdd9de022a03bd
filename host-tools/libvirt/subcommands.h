/* SPDX-License-Identifier: MIT */
/* Each prints its result. An error is about the source, and the caller reports it. */
#pragma once

#include "request.h"
#include "source.h"

/* They return the exit status. */
int domain_show(const struct request *request, Source *source, GError **error);
int domain_set(const struct request *request, Source *source, GError **error);
int domain_check(const struct request *request, Source *source, GError **error);

/* One line on stdout, whatever the text holds. */
void print_line(const char *format, ...) G_GNUC_PRINTF(1, 2);
