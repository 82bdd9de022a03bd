/* The format of a recording, which docs/formats.md describes, and its writer. */
#pragma once

#include <glib.h>

#define RECORDING_MAGIC "VPMUPROF"
#define DEFAULT_RECORDING "vpmu.data"
#define CLOCK_EVENT "cpu-clock"
#define EMULATED_MODE "emulated"
/* With the seconds, and a clause that names the VMs. */
#define GAP_REMARK                                                                                 \
    "%.2f s of CPU time have no samples%s: guests or other tools held the counters, so the "       \
    "shares "                                                                                      \
    "leave that work out; -e " CLOCK_EVENT " needs no counter"

enum {
    RECORDING_VERSION = 1,
    RECORDING_MAX_CHUNK = 1 << 20,
    RECORDING_MAX_TEXT = 4096,
    RECORDING_MAX_DEPTH = 512,
    RECORDING_MAX_MODULES = (1 << 22) - 1,
    RECORDING_MAX_ITEMS = 1 << 26, /* Processes, frames or distinct stacks. */
};

/* Both are little-endian. */
struct recording_header {
    char magic[8];
    guint32 version;
};

struct chunk_header {
    guint32 length, payload_crc, header_crc;
};

enum record_type {
    RECORD_START = 1,
    RECORD_PROCESS,
    RECORD_VM,
    RECORD_MODULE,
    RECORD_FRAME,
    RECORD_SAMPLE,
    RECORD_SYMBOL,
    RECORD_LOST,
    RECORD_NOTE,
    RECORD_END,
    RECORD_GAP,
    RECORD_TYPE_COUNT,
};

enum module_kind {
    MODULE_FILE,
    MODULE_KERNEL,
    MODULE_GUEST,
    MODULE_GENERATED, /* Code in anonymous memory: in an emulator, the guest's translation. */
    MODULE_LABEL,     /* Only a name, such as [vdso]. */
    MODULE_KIND_COUNT,
};

enum privilege {
    PRIVILEGE_USER,
    PRIVILEGE_KERNEL,
    PRIVILEGE_GUEST_USER,
    PRIVILEGE_GUEST_KERNEL,
    PRIVILEGE_COUNT,
};

/* A letter for each field of the record: 'n' is a number, and 't' a text. */
const char *record_fields(enum record_type type);

union field {
    guint64 number;
    const char *text;
};

struct chunk_header chunk_header_for(const guint8 *payload, guint32 length);

struct writer {
    GByteArray *chunk;
    void (*deliver)(void *opaque, const guint8 *payload, guint32 length);
    void *opaque;
};

void writer_put(struct writer *writer, enum record_type type, const union field *fields);
#define WRITE_RECORD(writer, type, ...) writer_put(writer, type, (const union field[]){__VA_ARGS__})
/* Delivers what has been put, as a chunk. A full chunk is delivered by itself. */
void writer_flush(struct writer *writer);
