/* timed COMMAND...: print the command's wall time in seconds, and discard its output. */
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void)
{
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: timed COMMAND...\n", stderr);
        return 2;
    }

    double start = now();
    pid_t child = fork();
    int status;

    if (child == 0) {
        if (freopen("/dev/null", "w", stdout)) {
            execvp(argv[1], argv + 1);
        }
        perror(argv[1]);
        _exit(127);
    }
    if (child < 0 || waitpid(child, &status, 0) < 0) {
        perror("timed");
        return 1;
    }
    printf("%.6f\n", now() - start);
    return status != 0;
}
