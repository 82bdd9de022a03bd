/* vpmu record. */
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "../cli.h"
#include "../commands.h"
#include "../message.h"
#include "../exit-status.h"
#include "guest-symbols.h"
#include "recorder.h"

static const struct cli_option options[] = {
    {"output,o", "FILE",
     "By default " DEFAULT_RECORDING ", or - for stdout; an earlier one becomes FILE.old",
     parse_output},
    SAMPLING_OPTIONS,
    {0},
};

static const struct cli_command command = {
    "record", "[-- COMMAND...]",
    "Samples the host and its guests, while COMMAND runs or until Ctrl-C, for `vpmu report`.",
    options};

struct file {
    int fd;
    int failure; /* An errno. Nothing is written after it. */
};

static void write_bytes(struct file *file, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length && !file->failure;) {
        ssize_t count = write(file->fd, (const char *)bytes + done, length - done);

        file->failure = count < 0 ? errno : 0;
        done += MAX(count, 0);
    }
}

static void write_chunk(void *file, const guint8 *payload, guint32 length)
{
    struct chunk_header header = chunk_header_for(payload, length);

    write_bytes(file, &header, sizeof(header));
    write_bytes(file, payload, length);
}

/* Through a link, it is the file that moves. Another user's link could aim that at any file. */
static char *follow_link(const char *path, GError **error)
{
    struct stat status;

    if (lstat(path, &status) < 0 || !S_ISLNK(status.st_mode)) {
        return g_strdup(path);
    }
    if (status.st_uid != geteuid() && status.st_uid != 0) {
        set_error(error, "%s is another user's link; name another file with -o", path);
        return NULL;
    }
    return realpath(path, NULL) ?: g_strdup(path);
}

/*
 * Only its owner may read it: it tells what other users and their guests were running. So it is a
 * new file, since even an empty one may be another user's, or open already.
 */
static gboolean open_privately(const char *path, int *fd, GError **error)
{
    g_autofree char *target = follow_link(path, error);
    struct stat status;

    if (!target) {
        return FALSE;
    }

    g_autofree char *old = g_strconcat(target, ".old", NULL);
    gboolean exists = lstat(target, &status) == 0;
    gboolean is_special = exists && !S_ISREG(status.st_mode);

    if (exists && !is_special && (status.st_size ? rename(target, old) : unlink(target)) < 0) {
        return set_error(error, "cannot replace %s: %s; name another file with -o", path,
                         g_strerror(errno));
    }
    *fd = open(target, O_WRONLY | O_CREAT | O_CLOEXEC | (is_special ? 0 : O_EXCL), 0600);
    return *fd >= 0 || set_error(error, "cannot write %s: %s; name another file with -o", path,
                                 g_strerror(errno));
}

/* What the command prints must not get into the recording. */
static int take_stdout(void)
{
    int fd = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

    return fd >= 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 ? fd : -1;
}

static gboolean create(struct file *file, const char *path, GError **error)
{
    const struct recording_header header = {RECORDING_MAGIC, GUINT32_TO_LE(RECORDING_VERSION)};

    if (is_standard_stream(path)) {
        file->fd = take_stdout();
    } else if (!open_privately(path, &file->fd, error)) {
        return FALSE;
    }
    file->failure = file->fd < 0 ? errno : 0;
    if (file->fd >= 0 && isatty(file->fd)) {
        return set_error(error, "a recording is binary; send it to a file or a pipe");
    }
    write_bytes(file, &header, sizeof(header));
    return !file->failure || set_error(error, "cannot write %s: %s; name another file with -o",
                                       path, g_strerror(file->failure));
}

static void record(Watch *watch, const char *path, char **operands, GError **error)
{
    g_autoptr(GByteArray) chunk = g_byte_array_new();
    struct file file = {0};
    struct writer writer = {chunk, write_chunk, &file};

    if (!create(&file, path, error)) {
        return;
    }

    g_autoptr(Recorder) recorder = recorder_new(watch, &writer, TRUE);

    if (!watch_launch(watch, operands, error)) {
        return;
    }
    if (!*operands) {
        report("recording; Ctrl-C ends it");
    }
    while (!file.failure && watch_wait(watch, G_MAXINT64)) {
        recorder_dispatch(recorder);
    }
    recorder_catch_up(recorder, TRUE);
    if (close(file.fd) < 0 || file.failure) {
        set_error(error, "cannot write %s: %s; it can be read up to there", path,
                  g_strerror(file.failure ? file.failure : errno));
        return;
    }

    struct recorder_totals totals = recorder_totals(recorder);

    for (guint i = 0; i < watch->notes->len; i++) {
        report("%s", (const char *)watch->notes->pdata[i]);
    }
    if (totals.gap_ns) {
        report(GAP_REMARK, (double)totals.gap_ns / 1e9, "");
    }
    report("%s has %" G_GUINT64_FORMAT " samples and %" G_GUINT64_FORMAT " VM%s; %" G_GUINT64_FORMAT
           " samples were lost",
           is_standard_stream(path) ? "the recording" : path, totals.samples, totals.vms,
           totals.vms == 1 ? "" : "s", totals.lost);
}

int command_record(char **arguments)
{
    g_autoptr(GError) error = NULL;
    g_auto(ProfileOptions) settings = profile_options_new();
    char **operands = cli_parse(&command, arguments, &settings, &error);

    if (!operands || !check_sampling_options(&settings, &error)) {
        report("%s", error->message);
        return EXIT_RUN_FAILED;
    }

    g_auto(Watch) watch;

    watch_init(&watch, &settings);
    if (watch_check_command(&watch, operands, &error)) {
        record(&watch, settings.output ? settings.output : DEFAULT_RECORDING, operands, &error);
    }
    return watch_conclude(&watch, error);
}
