#include "profile.h"

#include <errno.h>
#include <stdio.h>
#include <zlib.h>

#include "../message.h"

#define MAX_TOTAL (G_GUINT64_CONSTANT(1) << 62)

enum {
    MAX_FIELDS = 6,
    MAX_NOTES = 256,
};

static GArray *new_list(size_t item_size)
{
    return g_array_set_size(g_array_new(FALSE, TRUE, item_size), 1);
}

Profile *profile_new(void)
{
    Profile *profile = g_new(Profile, 1);

    *profile = (Profile){
        .host_event = "",
        .guest_event = "",
        .processes = new_list(sizeof(struct profile_process)),
        .modules = new_list(sizeof(struct profile_module)),
        .frames = new_list(sizeof(struct profile_frame)),
        .amounts = g_array_new(FALSE, TRUE, sizeof(struct amount)),
        .notes = g_ptr_array_new(),
        .texts = g_string_chunk_new(4096),
    };
    return profile;
}

void profile_free(Profile *profile)
{
    for (guint i = 0; i < profile->modules->len; i++) {
        symbols_free(PROFILE_MODULE(profile, i)->recorded);
    }
    g_array_unref(profile->processes);
    g_array_unref(profile->modules);
    g_array_unref(profile->frames);
    g_array_unref(profile->amounts);
    pairs_clear(&profile->stacks);
    g_ptr_array_unref(profile->notes);
    g_string_chunk_free(profile->texts);
    g_free(profile);
}

void profile_forget_samples(Profile *profile)
{
    pairs_clear(&profile->stacks);
    g_array_set_size(profile->amounts, 0);
    profile->total = (struct amount){0};
    for (guint i = 0; i < profile->processes->len; i++) {
        PROFILE_PROCESS(profile, i)->lost = PROFILE_PROCESS(profile, i)->gap_ns = 0;
    }
}

guint64 profile_lost(const Profile *profile)
{
    guint64 lost = 0;

    for (guint i = 0; i < profile->processes->len; i++) {
        lost = MIN(lost + PROFILE_PROCESS(profile, i)->lost, MAX_TOTAL);
    }
    return lost;
}

gboolean profile_has_vm(const Profile *profile, const char *name)
{
    for (guint i = 0; i < profile->processes->len; i++) {
        const char *vm = PROFILE_PROCESS(profile, i)->vm;

        if (vm && g_str_equal(vm, name)) {
            return TRUE;
        }
    }
    return FALSE;
}

static const char *keep(Profile *profile, union field field)
{
    return g_string_chunk_insert_const(profile->texts, field.text);
}

static gboolean is_in(const GArray *list, union field id)
{
    return id.number > 0 && id.number < list->len;
}

static gboolean add_start(Profile *profile, const union field *fields)
{
    profile->host_event = keep(profile, fields[1]);
    profile->guest_event = keep(profile, fields[2]);
    return TRUE;
}

static gboolean add_process(Profile *profile, const union field *fields)
{
    struct profile_process process = {.pid = fields[0].number, .command = keep(profile, fields[1])};

    g_array_append_val(profile->processes, process);
    return profile->processes->len <= RECORDING_MAX_ITEMS;
}

static gboolean add_vm(Profile *profile, const union field *fields)
{
    if (!is_in(profile->processes, fields[0])) {
        return FALSE;
    }
    PROFILE_PROCESS(profile, fields[0].number)->vm = keep(profile, fields[1]);
    PROFILE_PROCESS(profile, fields[0].number)->mode = keep(profile, fields[2]);
    return TRUE;
}

static gboolean add_module(Profile *profile, const union field *fields)
{
    struct profile_module module = {
        .kind = fields[0].number < MODULE_KIND_COUNT ? fields[0].number : MODULE_LABEL,
        .process = fields[1].number,
        .build_id = keep(profile, fields[2]),
        .path = keep(profile, fields[3]),
    };

    g_array_append_val(profile->modules, module);
    return fields[1].number < profile->processes->len &&
           profile->modules->len <= RECORDING_MAX_MODULES;
}

static gboolean add_frame(Profile *profile, const union field *fields)
{
    if (fields[0].number >= profile->frames->len || !is_in(profile->modules, fields[1])) {
        return FALSE;
    }

    struct profile_frame frame = {fields[2].number, fields[0].number, fields[1].number,
                                  PROFILE_FRAME(profile, fields[0].number)->depth + 1};

    g_array_append_val(profile->frames, frame);
    return frame.depth <= RECORDING_MAX_DEPTH && profile->frames->len <= RECORDING_MAX_ITEMS;
}

static gboolean add_sample(Profile *profile, const union field *fields)
{
    guint64 privilege = fields[3].number, weight = fields[5].number;

    if (!is_in(profile->processes, fields[1]) || privilege >= PRIVILEGE_COUNT ||
        !is_in(profile->frames, fields[4]) || weight > MAX_TOTAL - profile->total.weight) {
        return FALSE;
    }

    guint32 stack = pairs_intern(&profile->stacks, fields[1].number * PRIVILEGE_COUNT + privilege,
                                 fields[4].number);

    if (stack == profile->amounts->len) {
        g_array_set_size(profile->amounts, stack + 1);
    }
    g_array_index(profile->amounts, struct amount, stack).samples++;
    g_array_index(profile->amounts, struct amount, stack).weight += weight;
    profile->total.samples++;
    profile->total.weight += weight;
    profile->duration_ns = MAX(profile->duration_ns, fields[0].number);
    return stack < RECORDING_MAX_ITEMS;
}

static gboolean add_symbol(Profile *profile, const union field *fields)
{
    if (!is_in(profile->modules, fields[0])) {
        return FALSE;
    }

    struct profile_module *module = PROFILE_MODULE(profile, fields[0].number);

    module->recorded = module->recorded ? module->recorded : symbols_new();
    symbols_add(module->recorded,
                (struct symbol){fields[1].number, fields[1].number + fields[2].number,
                                fields[3].text, TRUE});
    return TRUE;
}

static gboolean add_lost(Profile *profile, const union field *fields)
{
    if (fields[0].number >= profile->processes->len || fields[1].number > MAX_TOTAL) {
        return FALSE;
    }

    guint64 *lost = &PROFILE_PROCESS(profile, fields[0].number)->lost;

    *lost = MIN(*lost + fields[1].number, MAX_TOTAL);
    return TRUE;
}

static gboolean add_gap(Profile *profile, const union field *fields)
{
    if (fields[0].number >= profile->processes->len || fields[1].number > MAX_TOTAL) {
        return FALSE;
    }

    guint64 *gap = &PROFILE_PROCESS(profile, fields[0].number)->gap_ns;

    *gap = MIN(*gap + fields[1].number, MAX_TOTAL);
    return TRUE;
}

static gboolean add_note(Profile *profile, const union field *fields)
{
    if (profile->notes->len < MAX_NOTES) {
        g_ptr_array_add(profile->notes, (char *)keep(profile, fields[0]));
    }
    return TRUE;
}

static gboolean add_end(Profile *profile, const union field *fields)
{
    profile->duration_ns = fields[0].number;
    profile->complete = TRUE;
    return TRUE;
}

static gboolean decode(const guint8 **at, const guint8 *end, guint64 *number)
{
    *number = 0;
    for (unsigned shift = 0; *at < end && shift < 64; shift += 7) {
        *number |= (guint64)(**at & 0x7f) << shift;
        if (!(*(*at)++ & 0x80)) {
            return TRUE;
        }
    }
    return FALSE;
}

static gboolean add_record(Profile *profile, guint64 type, const guint8 *at, const guint8 *end)
{
    static gboolean (*const handlers[RECORD_TYPE_COUNT])(Profile *, const union field *) = {
        [RECORD_START] = add_start,   [RECORD_PROCESS] = add_process, [RECORD_VM] = add_vm,
        [RECORD_MODULE] = add_module, [RECORD_FRAME] = add_frame,     [RECORD_SAMPLE] = add_sample,
        [RECORD_SYMBOL] = add_symbol, [RECORD_LOST] = add_lost,       [RECORD_NOTE] = add_note,
        [RECORD_END] = add_end,       [RECORD_GAP] = add_gap,
    };
    char texts[MAX_FIELDS][RECORDING_MAX_TEXT + 1];
    union field fields[MAX_FIELDS];

    if (type >= RECORD_TYPE_COUNT || !handlers[type]) {
        return TRUE;
    }

    const char *kinds = record_fields(type);

    for (size_t i = 0; kinds[i]; i++) {
        if (!decode(&at, end, &fields[i].number)) {
            return FALSE;
        }
        if (kinds[i] == 't') {
            guint64 length = fields[i].number;

            if (length > MIN(RECORDING_MAX_TEXT, (guint64)(end - at))) {
                return FALSE;
            }
            *(char *)mempcpy(texts[i], at, length) = '\0';
            fields[i].text = texts[i];
            at += length;
        }
    }
    return handlers[type](profile, fields);
}

gboolean profile_add_chunk(Profile *profile, const guint8 *payload, size_t length)
{
    const guint8 *end = payload + length;
    guint64 type, size;

    for (const guint8 *at = payload; at < end; at += size) {
        if (profile->complete || !decode(&at, end, &type) || !decode(&at, end, &size) ||
            size > (guint64)(end - at) || !add_record(profile, type, at, at + size)) {
            return FALSE;
        }
    }
    return TRUE;
}

static gboolean read_header(FILE *file, GError **error)
{
    struct recording_header header;

    if (fread(&header, sizeof(header), 1, file) != 1 ||
        memcmp(header.magic, RECORDING_MAGIC, sizeof(header.magic)) != 0) {
        set_error(error, "%s; name a file that `vpmu record` wrote",
                  ferror(file) ? g_strerror(errno) : "not a recording");
        return FALSE;
    }
    return GUINT32_FROM_LE(header.version) == RECORDING_VERSION ||
           set_error(error,
                     "its format has version %u, and this vpmu reads version %d; use the release "
                     "that recorded it, or a later one",
                     GUINT32_FROM_LE(header.version), RECORDING_VERSION);
}

/* The header has a checksum of its own, so a damaged length is not taken for an early end. */
static gboolean read_chunks(Profile *profile, FILE *file, GError **error)
{
    g_autofree guint8 *payload = g_malloc(RECORDING_MAX_CHUNK);
    size_t place = sizeof(struct recording_header);
    struct chunk_header header = {0};

    for (size_t got; (got = fread(&header, 1, sizeof(header), file)) > 0;) {
        if (got < sizeof(header) && !profile->complete) {
            break;
        }

        guint32 length = GUINT32_FROM_LE(header.length);
        gboolean sound = !profile->complete && length <= RECORDING_MAX_CHUNK &&
                         GUINT32_FROM_LE(header.header_crc) ==
                             crc32(0, (Bytef *)&header, offsetof(struct chunk_header, header_crc));

        if (sound && fread(payload, 1, length, file) < length) {
            break;
        }
        if (!sound || chunk_header_for(payload, length).payload_crc != header.payload_crc ||
            !profile_add_chunk(profile, payload, length)) {
            return set_error(error,
                             "damaged after byte %zu; use another copy, or read what comes before "
                             "with `head -c %zu FILE | vpmu report -i -`",
                             place, place);
        }
        place += sizeof(header) + length;
    }
    return !ferror(file) || set_error(error, "%s", g_strerror(errno));
}

Profile *profile_read(const char *path, GError **error)
{
    g_autoptr(Profile) profile = profile_new();
    gboolean is_stdin = g_str_equal(path, "-");
    FILE *file = is_stdin ? stdin : fopen(path, "re");
    gboolean read = file ? read_header(file, error) && read_chunks(profile, file, error)
                         : set_error(error, "%s; run `vpmu record`, or name a recording with -i",
                                     g_strerror(errno));

    if (file && !is_stdin) {
        (void)fclose(file);
    }
    g_prefix_error(error, "%s: ", path);
    return read ? g_steal_pointer(&profile) : NULL;
}
