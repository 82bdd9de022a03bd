/* SPDX-License-Identifier: MIT */
/* The `vpmu` of a guest whose /usr is not the host's, and so lacks the real one's libraries. */
#include <string.h>

#include "metrics.h"

int main(int count, char **arguments)
{
    char *description = pmu_guest_description();

    if (count < 2 || strcmp(arguments[1], "metrics") != 0 || !description) {
        give_up("this copy is for `vpmu metrics` in a guest of `vpmu run`; run the rest outside");
    }
    return metrics_main(arguments + 2, description, NULL);
}
