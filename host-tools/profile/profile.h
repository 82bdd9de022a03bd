/* A recording as it is read: samples are summed as they come, so they take no memory. */
#pragma once

#include "pairs.h"
#include "symbols.h"

struct profile_process {
    guint64 pid;
    const char *command;
    const char *vm, *mode; /* NULL unless it is a VM. */
    guint64 lost;
    guint64 gap_ns; /* CPU time with no counter to sample it. Process 0 has that of all. */
};

struct profile_module {
    enum module_kind kind;
    guint32 process; /* Whose guest it is. */
    const char *build_id, *path;
    Symbols *recorded;
};

struct profile_frame {
    guint64 offset;
    guint32 caller;
    guint32 module : 22;
    guint32 depth : 10;
};

struct amount {
    guint64 samples, weight;
};

/* Each array starts with a blank, for the number 0. Process 0 is the host's sampler. */
typedef struct {
    const char *host_event, *guest_event; /* "" if there was none. */
    GArray *processes, *modules, *frames;
    Pairs stacks;    /* Process * PRIVILEGE_COUNT + privilege, and frame. */
    GArray *amounts; /* For each stack. */
    struct amount total;
    GPtrArray *notes;
    GStringChunk *texts;
    guint64 duration_ns;
    gboolean complete;
} Profile;

Profile *profile_new(void);
void profile_free(Profile *profile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Profile, profile_free)

/* An interrupted recording is no error: it is not `complete`. */
Profile *profile_read(const char *path, GError **error);
/* False if the records make no sense. */
gboolean profile_add_chunk(Profile *profile, const guint8 *payload, size_t length);
void profile_forget_samples(Profile *profile);
guint64 profile_lost(const Profile *profile);
gboolean profile_has_vm(const Profile *profile, const char *name);

#define PROFILE_PROCESS(profile, id)                                                               \
    (&g_array_index((profile)->processes, struct profile_process, id))
#define PROFILE_MODULE(profile, id) (&g_array_index((profile)->modules, struct profile_module, id))
#define PROFILE_FRAME(profile, id) (&g_array_index((profile)->frames, struct profile_frame, id))
