/* vpmu stat. */
#include "../cli.h"
#include "../commands.h"
#include "../message.h"
#include "../exit-status.h"
#include "tally.h"

#define DEFAULT_EVENTS CLOCK_EVENT ",cycles,instructions"

struct settings {
    ProfileOptions common;
    void (*print)(const struct interval *interval, FILE *file);
};

static gboolean parse_json(void *settings, const char *value G_GNUC_UNUSED,
                           GError **error G_GNUC_UNUSED)
{
    ((struct settings *)settings)->print = print_counts_json;
    return TRUE;
}

static gboolean parse_csv(void *settings, const char *value G_GNUC_UNUSED,
                          GError **error G_GNUC_UNUSED)
{
    ((struct settings *)settings)->print = print_counts_csv;
    return TRUE;
}

static const struct cli_option options[] = {
    {"event,e", "LIST", "Up to 8 events; by default " DEFAULT_EVENTS, parse_events},
    {"vm", "NAME", "Only this VM, and not the rest of the host; repeatable", parse_vm},
    {"interval,I", "MS", "Print the counts of every MS milliseconds", parse_interval},
    {"output,o", "FILE", "Write here instead of to stdout", parse_output},
    {"json", NULL, "Print JSON, one line for each interval", parse_json},
    {"csv", NULL, "Print CSV", parse_csv},
    {0},
};

static const struct cli_command command = {
    "stat", "[-- COMMAND...]",
    "Counts events in each layer of each VM, while COMMAND runs or until Ctrl-C.", options};

static void count(Watch *watch, const struct settings *settings, char **operands, GError **error)
{
    gint64 step = settings->common.interval_ms * NS_PER_MS;
    FILE *file = open_output(&settings->common, error);
    g_autoptr(Tally) tally = file ? tally_new(watch) : NULL;
    gint64 due = step ? now_ns() + step : G_MAXINT64;
    guint notes_told = 0;

    if (!tally || !watch_launch(watch, operands, error)) {
        return;
    }
    if (!*operands) {
        report("counting; Ctrl-C ends it");
    }
    for (gboolean going = TRUE; going;) {
        going = watch_wait(watch, MIN(due, tally_deadline(tally)));
        tally_dispatch(tally);
        if (going && now_ns() < due) {
            continue;
        }
        settings->print(tally_take(tally, !going), file);
        if (going && settings->print == print_counts_table) {
            (void)fputc('\n', file);
        }
        while (settings->print == print_counts_csv && notes_told < watch->notes->len) {
            report("%s", (const char *)watch->notes->pdata[notes_told++]);
        }
        going &= flush_output(file, error);
        due += step ? ((now_ns() - due) / step + 1) * step : 0;
    }
}

static int run(char **arguments, struct settings *settings)
{
    g_autoptr(GError) error = NULL;
    char **operands = cli_parse(&command, arguments, settings, &error);

    if (!operands) {
        report("%s", error->message);
        return EXIT_RUN_FAILED;
    }
    if (!settings->common.events->len) {
        parse_events(settings, DEFAULT_EVENTS, NULL);
    }

    g_auto(Watch) watch;

    watch_init(&watch, &settings->common);
    if (watch_check_command(&watch, operands, &error)) {
        count(&watch, settings, operands, &error);
    }
    return watch_conclude(&watch, error);
}

int command_stat(char **arguments)
{
    struct settings settings = {profile_options_new(), print_counts_table};
    int status = run(arguments, &settings);

    profile_options_clear(&settings.common);
    return status;
}
