#include "qemu-log.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

#include "message.h"

enum {
    LINE_MAX_BYTES = 2048,
    KEPT_MAX_BYTES = 2048,
    WARNINGS_MAX = 1000,
};

struct qemu_log {
    GThread *thread;
    FILE *file;
    GString *kept;
};

static gboolean skip_prefix(const char **text, const char *prefix)
{
    if (!g_str_has_prefix(*text, prefix)) {
        return FALSE;
    }
    *text += strlen(prefix);
    return TRUE;
}

enum qemu_line_kind qemu_log_classify(const char *line, const char **text)
{
    static const char warning_mark[] = "warning: ";
    const char *colon = strstr(line, ": ");

    *text = g_str_has_prefix(line, "qemu") && colon ? colon + 2 : line;

    /* The option that caused a warning may stand before the mark. */
    const char *warning = strstr(*text, warning_mark);
    if (warning) {
        *text = warning + strlen(warning_mark);
    }
    skip_prefix(text, "vpmu: ");

    if (!**text || g_str_has_prefix(*text, "TCG doesn't support requested feature")) {
        return QEMU_LINE_NOISE;
    }
    return warning ? QEMU_LINE_WARNING : QEMU_LINE_OTHER;
}

/* Only one QEMU runs at a time, so the table needs no lock. */
static void relay_warning(const char *text)
{
    static GHashTable *seen;

    if (!seen) {
        seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    }
    if (g_hash_table_size(seen) == WARNINGS_MAX || !g_hash_table_add(seen, g_strdup(text))) {
        return;
    }
    report("warning: %s", text);
    if (g_hash_table_size(seen) == WARNINGS_MAX) {
        report("warning: further warnings from QEMU are not shown");
    }
}

static void *read_lines(void *data)
{
    struct qemu_log *log = data;
    char line[LINE_MAX_BYTES];

    while (fgets(line, sizeof(line), log->file)) {
        const char *text;
        enum qemu_line_kind kind = qemu_log_classify(g_strstrip(line), &text);

        if (kind == QEMU_LINE_WARNING) {
            relay_warning(text);
        } else if (kind == QEMU_LINE_OTHER && log->kept->len < KEPT_MAX_BYTES) {
            g_string_append_printf(log->kept, "%s%s", log->kept->len ? "; " : "", text);
        }
    }
    return NULL;
}

struct qemu_log *qemu_log_start(int fd)
{
    struct qemu_log *log = g_new0(struct qemu_log, 1);
    sigset_t all, before;

    log->kept = g_string_new(NULL);
    log->file = fdopen(fd, "r");
    if (!log->file) {
        g_error("cannot buffer QEMU's output: %s", g_strerror(errno));
    }

    /* Signals are the main thread's business. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    log->thread = g_thread_new("qemu-log", read_lines, log);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return log;
}

char *qemu_log_finish(struct qemu_log *log)
{
    g_thread_join(log->thread);
    (void)fclose(log->file);

    if (strstr(log->kept->str, "unable to find CPU model")) {
        g_string_append(log->kept, "; QEMU's `-cpu help` lists the models");
    }

    char *kept = g_string_free(log->kept, FALSE);
    g_free(log);
    return kept;
}
