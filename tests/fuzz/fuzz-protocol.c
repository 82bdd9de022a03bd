/* SPDX-License-Identifier: MIT */
/* The arbiter's socket, with clients of four users, on a host that changes. */
#include "daemon.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Input input = {data, size};

    daemon_prepare(&input);
    daemon_run(&input);
    return 0;
}
