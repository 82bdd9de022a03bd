/* SPDX-License-Identifier: MIT */
#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <syslog.h>
#include <unistd.h>

#include "../message.h"

static bool use_syslog;

char *file_read(const char *root, const char *format, ...)
{
    va_list values;
    char *text = NULL;

    va_start(values, format);
    g_autofree char *relative = g_strdup_vprintf(format, values);
    va_end(values);

    g_autofree char *path = g_build_filename(root, relative, NULL);

    return g_file_get_contents(path, &text, NULL, NULL) ? g_strstrip(text) : NULL;
}

void file_reread(struct kept_file *file, GString *out)
{
    char text[8192];
    struct stat status;
    bool is_current = file->fd >= 0 && fstat(file->fd, &status) == 0 && status.st_nlink;
    ssize_t length = is_current ? pread(file->fd, text, sizeof(text), 0) : -1;

    /* It was absent or has been replaced, as a module's are when that is loaded again. */
    if (length < 0) {
        if (file->fd >= 0) {
            close(file->fd);
        }
        file->fd = open(file->path, O_RDONLY | O_CLOEXEC);
        length = file->fd < 0 ? 0 : read(file->fd, text, sizeof(text));
    }
    g_string_append_len(out, text, MAX(length, 0));
}

/* Leaves the cause in errno. */
static bool write_whole(const char *path, int flags, int mode, const char *text, size_t length)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC | O_NOFOLLOW | flags, mode);
    ssize_t written = fd < 0 ? -1 : 0;

    while (written >= 0 && length) {
        written = TEMP_FAILURE_RETRY(write(fd, text, length));
        text += MAX(written, 0);
        length -= MAX(written, 0);
    }

    int cause = errno;

    if (fd >= 0) {
        close(fd);
    }
    errno = cause;
    return written >= 0;
}

bool file_write(const char *path, const char *text, GError **error)
{
    return write_whole(path, O_TRUNC, 0, text, strlen(text)) ||
           set_error(error, "cannot write %s: %s", path, g_strerror(errno));
}

bool file_replace(const char *path, const GString *text, int mode, GError **error)
{
    g_autofree char *draft = g_strconcat(path, ".new", NULL);

    if (write_whole(draft, O_CREAT | O_EXCL, mode, text->str, text->len) ||
        (errno == EEXIST && unlink(draft) == 0 &&
         write_whole(draft, O_CREAT | O_EXCL, mode, text->str, text->len))) {
        if (rename(draft, path) == 0) {
            return true;
        }
    }
    set_error(error, "cannot write %s: %s", path, g_strerror(errno));
    unlink(draft);
    return false;
}

void log_line(const char *format, ...)
{
    va_list values;

    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);

    g_autofree char *line = printable_text(message);

    if (use_syslog) {
        syslog(LOG_NOTICE, "%s", line);
    } else {
        (void)fprintf(stderr, "vpmud: %s\n", line);
    }
}

void log_to_syslog(void)
{
    openlog("vpmud", LOG_PID, LOG_DAEMON);
    use_syslog = true;
}

int64_t thread_time(void)
{
    struct timespec time;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * G_USEC_PER_SEC + time.tv_nsec / 1000;
}
