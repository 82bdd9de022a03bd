/* SPDX-License-Identifier: MIT */
/* nap: sleeps for 10 microseconds at a time, until it is killed. */
#include <sys/prctl.h>
#include <time.h>

int main(void)
{
    /* Linux would otherwise add up to 50 more. */
    prctl(PR_SET_TIMERSLACK, 1UL);
    for (;;) {
        nanosleep(&(struct timespec){.tv_nsec = 10000}, NULL);
    }
}
