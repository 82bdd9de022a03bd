#include "guest-symbols.h"

#include <errno.h>
#include <unistd.h>

#include "../message.h"

struct given {
    char *vm; /* NULL for every VM. */
    Symbols *symbols;
};

static void free_given(void *data)
{
    struct given *given = data;

    g_free(given->vm);
    symbols_free(given->symbols);
    g_free(given);
}

GPtrArray *guest_symbols_new(void)
{
    return g_ptr_array_new_with_free_func(free_given);
}

gboolean guest_symbols_parse(GPtrArray *given, const char *value, GError **error)
{
    const char *path = value;

    /* Both a name and a path may have '=' in them. */
    while (access(path, F_OK) < 0 && strchr(path, '=')) {
        path = strchr(path, '=') + 1;
    }

    int fd = open_regular_file(path);

    if (fd < 0) {
        return set_error(error, "%s", errno == EINVAL ? "not a regular file" : g_strerror(errno));
    }

    Symbols *symbols = symbols_of_guest(fd, error);

    close(fd);
    if (symbols) {
        struct given *entry = g_new(struct given, 1);

        *entry = (struct given){path > value ? g_strndup(value, path - value - 1) : NULL, symbols};
        g_ptr_array_add(given, entry);
    }
    return symbols != NULL;
}

gboolean guest_symbols_vm_at(const GPtrArray *given, guint index, const char **vm)
{
    *vm = given && index < given->len ? ((const struct given *)given->pdata[index])->vm : NULL;
    return given && index < given->len;
}

/* With a NULL `vm`, in the files that name none. */
static const struct symbol *find_in_files_of(const GPtrArray *given, const char *vm,
                                             guint64 address)
{
    const struct symbol *symbol = NULL;

    for (guint i = 0; given && i < given->len && !symbol; i++) {
        const struct given *entry = given->pdata[i];

        if (g_strcmp0(entry->vm, vm) == 0) {
            symbol = symbols_find(entry->symbols, address);
        }
    }
    return symbol;
}

const struct symbol *guest_symbols_find(const GPtrArray *given, const char *vm, guint64 address)
{
    return find_in_files_of(given, vm, address) ?: find_in_files_of(given, NULL, address);
}
