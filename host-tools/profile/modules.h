/* The code that samples fall in, its frames, and their records. */
#pragma once

#include <elfutils/libdw.h>

#include "pairs.h"
#include "symbols.h"

struct module {
    guint32 id;
    enum module_kind kind;
    char *build_id, *path;
    char *vm; /* Whose guest it is. */
    int fd;
    Elf *elf; /* NULL unless it is a file that could be read. */
    GArray *segments;
    Dwarf_CFI *cfi;
    GHashTable *rules; /* The unwinder's, by address. */
    Symbols *symbols;
    gboolean sought;
};

typedef struct modules Modules;

Modules *modules_new(struct writer *writer);
void modules_free(Modules *modules);

/* A mapping of a process, as /proc/PID/maps has it. */
struct mapping {
    guint64 start, end, offset;
    guint64 device, inode;
    const char *path; /* Interned. */
    struct module *module;
};

struct module *modules_for_mapping(Modules *modules, int pid, const struct mapping *mapping);
/* The link-time address of a place in the module's file. */
guint64 module_address(const struct module *module, guint64 file_offset);
struct module *modules_label(Modules *modules, const char *label);
struct module *modules_new_guest(Modules *modules, guint32 process, int pid);

/* Frames are numbered from 1, and a caller of 0 is none. */
guint32 modules_frame(Modules *modules, guint32 caller, const struct module *module,
                      guint64 offset);
guint32 modules_kernel_frame(Modules *modules, guint32 caller, guint64 address);
/* Records the symbols of the frames that are new since the last call. It may take a second. */
void modules_write_symbols(Modules *modules, const GPtrArray *guest_symbols);
