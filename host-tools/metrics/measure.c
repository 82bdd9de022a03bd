/* SPDX-License-Identifier: MIT */
/* Runs the command under perf events: once, sharing the counters, or once for each set that fits.
 */
#include <errno.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "../exit-status.h"
#include "metrics.h"

/* Runs whose instructions differ by more than this share did different work. */
#define RUN_TOLERANCE 0.01

struct pass {
    struct event *events[MAX_EVENTS];
    int counters[MAX_EVENTS];
    size_t count;
};

/* The counters stay off in this process, and start in its child's exec. */
static int open_counter(const struct request *request, const struct event *event, int leader,
                        bool pinned)
{
    struct perf_event_attr attributes = {
        .size = sizeof(attributes),
        .type = PERF_TYPE_RAW,
        .config = event->code,
        .config1 = event->second_register,
        .read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING,
        .disabled = leader < 0, /* Linux leaves a disabled member out of its check of a group. */
        .enable_on_exec = 1,
        .inherit = 1,
        .pinned = pinned,
        .exclude_kernel = !request->kernel,
        .exclude_hv = !request->kernel,
    };

    return (int)syscall(SYS_perf_event_open, &attributes, 0, -1, leader, PERF_FLAG_FD_CLOEXEC);
}

static bool is_headline(const struct event *event)
{
    return strcmp(event->name, "instructions") == 0 || strcmp(event->name, "cycles") == 0;
}

static bool watchdog_holds_a_counter(void)
{
    char setting[16];

    return read_small_file("/proc/sys/kernel/nmi_watchdog", setting, sizeof(setting)) &&
           setting[0] == '1';
}

/* Linux refuses a group that could never have all its counters at once. */
static bool fits(struct pmu *pmu, const struct request *request, const struct pass *pass,
                 const struct event *candidate)
{
    const struct event *watchdog = watchdog_holds_a_counter() ? pmu_find(pmu, "cycles") : NULL;
    int group[MAX_EVENTS + 2];
    size_t size = 0;
    bool opened = true;

    group[size++] = open_counter(request, candidate, -1, false);
    if (watchdog) {
        group[size++] = open_counter(request, watchdog, group[0], false);
    }
    for (size_t i = 0; i < pass->count; i++) {
        group[size++] = open_counter(request, pass->events[i], group[0], false);
    }
    while (size--) {
        opened &= group[size] >= 0 && close(group[size]) == 0;
    }
    return opened;
}

static void add(struct pass *pass, const struct request *request, struct event *event)
{
    int counter = open_counter(request, event, -1, !request->passes && is_headline(event));

    event->wanted = false;
    if (counter < 0) {
        event->error = errno;
        return;
    }
    pass->events[pass->count] = event;
    pass->counters[pass->count++] = counter;
}

/* Returns whether events are left for another pass. */
static bool fill(struct pass *pass, struct pmu *pmu, const struct request *request,
                 struct event *reference)
{
    bool left = false;

    if (reference) {
        add(pass, request, reference);
    }
    for (size_t i = 0, taken = 0; i < pmu->event_count; i++) {
        struct event *event = &pmu->events[i];

        if (event->wanted && (!request->passes || !taken || fits(pmu, request, pass, event))) {
            add(pass, request, event);
            taken += !event->error;
        }
        left |= event->wanted;
    }
    return left;
}

static void collect(const struct pass *pass)
{
    for (size_t i = 0; i < pass->count; i++) {
        struct event *event = pass->events[i];
        struct {
            uint64_t count, enabled, running;
        } reading;

        event->coverage = event->count = 0;
        if (read(pass->counters[i], &reading, sizeof(reading)) == sizeof(reading) &&
            reading.running) {
            event->coverage = (double)reading.running / (double)reading.enabled;
            event->count = (double)reading.count / event->coverage;
        }
        if (event->coverage < 1) {
            event->kind = KIND_ESTIMATED;
        }
        close(pass->counters[i]);
    }
}

static void outlive(int signal)
{
    (void)signal;
}

/* The terminal sends these to the command too, and its end deserves a report. */
static void outlive_interrupts(void)
{
    static const int signals[] = {SIGINT, SIGQUIT};

    for (size_t i = 0; i < ARRAY_LENGTH(signals); i++) {
        if (signal(signals[i], outlive) == SIG_IGN) {
            (void)signal(signals[i], SIG_IGN);
        }
    }
    (void)signal(SIGCHLD, SIG_DFL);
}

static int run_command(const struct request *request)
{
    posix_spawn_file_actions_t actions;
    pid_t child;
    int status;

    posix_spawn_file_actions_init(&actions);
    if (request->json && !request->output) {
        posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    }

    int error =
        posix_spawnp(&child, request->command[0], &actions, NULL, request->command, environ);

    posix_spawn_file_actions_destroy(&actions);
    if (error) {
        say("cannot run '%s': %s", request->command[0], strerror(error));
        exit(error == ENOENT ? EXIT_NOT_FOUND : EXIT_NOT_EXECUTABLE);
    }
    if (TEMP_FAILURE_RETRY(waitpid(child, &status, 0)) < 0) {
        give_up("cannot wait for the command: %s", strerror(errno));
    }
    return exit_status_of(status);
}

static void demote_to_estimates(struct pmu *pmu)
{
    say("the command did different work in different passes, so all figures are estimates");
    for (size_t i = 0; i < pmu->event_count; i++) {
        pmu->events[i].kind = KIND_ESTIMATED;
    }
}

int measure(struct pmu *pmu, const struct request *request, unsigned *runs)
{
    struct event *reference = request->passes ? pmu_find(pmu, "instructions") : NULL;
    off_t input_start = lseek(STDIN_FILENO, 0, SEEK_CUR);
    double first = 0;
    bool left = true, differ = false;
    int status = 0;

    outlive_interrupts();
    for (*runs = 0; left && status == 0; ++*runs) {
        struct pass pass = {0};

        left = fill(&pass, pmu, request, reference);
        if (input_start >= 0) {
            lseek(STDIN_FILENO, input_start, SEEK_SET);
        }
        status = run_command(request);
        collect(&pass);
        if (reference) {
            first = *runs ? first : reference->count;
            differ |= reference->count > first * (1 + RUN_TOLERANCE) ||
                      reference->count < first * (1 - RUN_TOLERANCE);
        }
    }
    if (differ) {
        demote_to_estimates(pmu);
    }
    return status;
}
