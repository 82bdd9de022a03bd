#include "tasks.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>

struct tasks {
    struct writer *writer;
    Modules *modules;
    GHashTable *by_pid;
    GStringChunk *paths;
    guint32 last_id;
};

#define MAPPING(task, index) (&g_array_index((task)->mappings, struct mapping, index))

static void free_task(void *task)
{
    g_array_unref(((struct task *)task)->mappings);
    g_free(task);
}

Tasks *tasks_new(struct writer *writer, Modules *modules)
{
    Tasks *tasks = g_new(Tasks, 1);

    *tasks = (Tasks){writer, modules, g_hash_table_new_full(NULL, NULL, NULL, free_task),
                     g_string_chunk_new(4096), 0};
    return tasks;
}

void tasks_free(Tasks *tasks)
{
    g_hash_table_unref(tasks->by_pid);
    g_string_chunk_free(tasks->paths);
    g_free(tasks);
}

/* The first mapping that ends after `address`. */
static guint find_mapping(const struct task *task, guint64 address)
{
    guint low = 0, high = task->mappings->len;

    while (low < high) {
        guint middle = (low + high) / 2;

        if (MAPPING(task, middle)->end <= address) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* It replaces whatever was mapped there. */
static void add_mapping(Tasks *tasks, struct task *task, struct mapping added)
{
    guint index = find_mapping(task, added.start);

    while (index < task->mappings->len && MAPPING(task, index)->start < added.end) {
        struct mapping before = *MAPPING(task, index), after = before;

        g_array_remove_index(task->mappings, index);
        if (before.start < added.start) {
            before.end = added.start;
            g_array_insert_val(task->mappings, index++, before);
        }
        if (after.end > added.end) {
            after.offset += added.end - after.start;
            after.start = added.end;
            g_array_insert_val(task->mappings, index, after);
        }
    }
    added.path = g_string_chunk_insert_const(tasks->paths, added.path);
    g_array_insert_val(task->mappings, index, added);
}

/* Reads a number, and passes the character after it. */
static guint64 take_number(char **text, unsigned base)
{
    guint64 number = g_ascii_strtoull(*text, text, base);

    *text += **text != '\0';
    return number;
}

static void read_mappings(Tasks *tasks, struct task *task)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/maps", task->pid);
    FILE *file = fopen(path, "re");
    char line[RECORDING_MAX_TEXT + 128];

    while (file && fgets(line, sizeof(line), file)) {
        struct mapping mapping = {0};
        char *rest = line;

        mapping.start = take_number(&rest, 16);
        mapping.end = take_number(&rest, 16);
        if (strlen(rest) > strlen("r-xp ") && rest[2] == 'x') {
            rest += strlen("r-xp ");
            mapping.offset = take_number(&rest, 16);
            mapping.device = take_number(&rest, 16) << 32;
            mapping.device |= take_number(&rest, 16);
            mapping.inode = take_number(&rest, 10);
            mapping.path = g_strstrip(rest);
            add_mapping(tasks, task, mapping);
        }
    }
    if (file) {
        (void)fclose(file);
    }
}

static struct task *add_task(Tasks *tasks, int pid, const char *command, GArray *mappings)
{
    struct task *task = g_new0(struct task, 1);

    task->pid = pid;
    task->mappings = mappings ? mappings : g_array_new(FALSE, FALSE, sizeof(struct mapping));
    g_strlcpy(task->command, command, sizeof(task->command));
    g_hash_table_insert(tasks->by_pid, GINT_TO_POINTER(pid), task);
    return task;
}

static struct task *find_task(Tasks *tasks, int pid)
{
    struct task *task = g_hash_table_lookup(tasks->by_pid, GINT_TO_POINTER(pid));

    if (!task) {
        g_autofree char *path = g_strdup_printf("/proc/%d/comm", pid);
        g_autofree char *command = NULL;

        g_file_get_contents(path, &command, NULL, NULL);
        task = add_task(tasks, pid,
                        command ? g_strchomp(command)
                        : pid   ? "[exited]"
                                : "[idle]",
                        NULL);
        read_mappings(tasks, task);
    }
    return task;
}

struct task *tasks_get(Tasks *tasks, int pid)
{
    struct task *task = find_task(tasks, pid);

    if (!task->id) {
        task->id = ++tasks->last_id;
        WRITE_RECORD(tasks->writer, RECORD_PROCESS, {MAX(pid, 0)}, {.text = task->command});
    }
    return task;
}

void tasks_follow(Tasks *tasks, const struct perf_event_header *record)
{
    const union {
        struct {
            gint32 pid, parent, thread;
        } fork;
        struct {
            gint32 pid, thread;
            char name[16];
        } comm;
        struct {
            gint32 pid, thread;
            guint64 start, length, offset;
            guint32 major, minor;
            guint64 inode, generation;
            guint32 protection, flags;
            char path[8];
        } map;
    } *body = (const void *)(record + 1);

    if (record->type == PERF_RECORD_FORK && body->fork.pid == body->fork.thread) {
        const struct task *parent = find_task(tasks, body->fork.parent);

        add_task(tasks, body->fork.pid, parent->command, g_array_copy(parent->mappings));
    } else if (record->type == PERF_RECORD_COMM && (record->misc & PERF_RECORD_MISC_COMM_EXEC)) {
        add_task(tasks, body->comm.pid, body->comm.name, NULL);
    } else if (record->type == PERF_RECORD_COMM && body->comm.pid == body->comm.thread) {
        struct task *task = find_task(tasks, body->comm.pid);

        g_strlcpy(task->command, body->comm.name, sizeof(task->command));
    } else if (record->type == PERF_RECORD_MMAP2) {
        add_mapping(tasks, find_task(tasks, body->map.pid),
                    (struct mapping){body->map.start, body->map.start + body->map.length,
                                     body->map.offset,
                                     (guint64)body->map.major << 32 | body->map.minor,
                                     body->map.inode, body->map.path, NULL});
    }
}

void tasks_forget(Tasks *tasks, int pid)
{
    g_hash_table_remove(tasks->by_pid, GINT_TO_POINTER(pid));
}

static gboolean has_long_gone(void *pid G_GNUC_UNUSED, void *value, void *data G_GNUC_UNUSED)
{
    struct task *task = value;
    gboolean had_exited = task->exited;

    task->exited = task->pid > 0 && kill(task->pid, 0) < 0 && errno == ESRCH;
    return had_exited && task->exited;
}

void tasks_prune(Tasks *tasks)
{
    g_hash_table_foreach_remove(tasks->by_pid, has_long_gone, NULL);
}

struct place tasks_locate(Tasks *tasks, struct task *task, guint64 address)
{
    guint index = find_mapping(task, address);
    struct mapping *mapping = index < task->mappings->len ? MAPPING(task, index) : NULL;

    if (!mapping || mapping->start > address) {
        return (struct place){0};
    }
    if (!mapping->module) {
        mapping->module = modules_for_mapping(tasks->modules, task->pid, mapping);
    }
    return (struct place){
        mapping->module,
        module_address(mapping->module, address - mapping->start + mapping->offset)};
}
