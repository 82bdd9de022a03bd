#include "unwind.h"

#include <dwarf.h>
#include <stdlib.h>

#ifdef __x86_64__
#define DWARF_FP 6
#define DWARF_SP 7
#define HAS_LINK_REGISTER 0
#else
#define DWARF_FP 29
#define DWARF_SP 31
#define HAS_LINK_REGISTER 1
#endif

/* Arm signs return addresses in the bits above these. */
#define ADDRESS_MASK ((G_GUINT64_CONSTANT(1) << 48) - 1)

enum keeping {
    LOST,
    IN_REGISTER,
    ON_STACK,
};

struct saved {
    enum keeping keeping;
    gint64 offset; /* From the canonical frame address. */
};

/* How to get from one address to its caller. */
struct rule {
    gboolean from_fp;
    gint64 offset; /* Of the canonical frame address. */
    struct saved return_address, fp;
};

struct registers {
    guint64 fp, link, sp, pc;
};

static const struct rule frame_pointer_rule = {TRUE, 16, {ON_STACK, -8}, {ON_STACK, -16}};

static struct saved find_saved(Dwarf_Frame *frame, int number)
{
    Dwarf_Op room[3], *ops;
    size_t count;

    if (dwarf_frame_register(frame, number, room, &ops, &count) < 0) {
        return (struct saved){LOST, 0};
    }
    if (count == 0) {
        return (struct saved){ops ? LOST : IN_REGISTER, 0};
    }
    if (ops[0].atom == DW_OP_call_frame_cfa &&
        (count == 1 || (count == 2 && ops[1].atom == DW_OP_plus_uconst))) {
        return (struct saved){ON_STACK, count == 2 ? (gint64)ops[1].number : 0};
    }
    return (struct saved){LOST, 0};
}

/* A rule that needs any other register, or an expression, ends the chain. */
static struct rule read_rule(Dwarf_CFI *cfi, guint64 address)
{
    struct rule rule = {0};
    Dwarf_Frame *frame;
    Dwarf_Op *ops;
    size_t count;

    if (!cfi || dwarf_cfi_addrframe(cfi, address, &frame) < 0) {
        return frame_pointer_rule;
    }
    if (dwarf_frame_cfa(frame, &ops, &count) == 0 && count == 1 && ops->atom == DW_OP_bregx &&
        (ops->number == DWARF_FP || ops->number == DWARF_SP)) {
        rule = (struct rule){ops->number == DWARF_FP, (gint64)ops->number2,
                             find_saved(frame, dwarf_frame_info(frame, NULL, NULL, NULL)),
                             find_saved(frame, DWARF_FP)};
    }
    free(frame);
    return rule;
}

static const struct rule *rule_at(struct place place)
{
    struct module *module = place.module;

    if (!module->elf) {
        return &frame_pointer_rule;
    }
    if (!module->rules) {
        module->rules = g_hash_table_new_full(NULL, NULL, NULL, g_free);
        module->cfi = dwarf_getcfi_elf(module->elf);
    }

    struct rule *rule = g_hash_table_lookup(module->rules, GSIZE_TO_POINTER(place.address));

    if (!rule) {
        rule = g_new(struct rule, 1);
        *rule = read_rule(module->cfi, place.address);
        g_hash_table_insert(module->rules, GSIZE_TO_POINTER(place.address), rule);
    }
    return rule;
}

static gboolean read_stack(const struct host_sample *sample, guint64 address, guint64 *value)
{
    guint64 offset = address - sample->registers[1 + HAS_LINK_REGISTER];

    if (offset >= sample->stack_size || sample->stack_size - offset < sizeof(*value)) {
        return FALSE;
    }
    memcpy(value, sample->stack + offset, sizeof(*value));
    return TRUE;
}

static gboolean step(const struct host_sample *sample, const struct rule *rule,
                     struct registers *now)
{
    guint64 frame = (rule->from_fp ? now->fp : now->sp) + rule->offset;
    struct registers caller = {.fp = now->fp, .sp = frame, .pc = now->link};

    if (frame < now->sp || rule->return_address.keeping == LOST ||
        (rule->return_address.keeping == ON_STACK &&
         !read_stack(sample, frame + rule->return_address.offset, &caller.pc))) {
        return FALSE;
    }
    /* In an epilogue the slot is below the copy, and the register has its value back. */
    if (rule->fp.keeping == ON_STACK) {
        read_stack(sample, frame + rule->fp.offset, &caller.fp);
    }
    caller.pc &= ADDRESS_MASK;
    *now = caller;
    return caller.pc != 0;
}

size_t unwind(Tasks *tasks, struct task *task, const struct host_sample *sample,
              struct place *places, size_t room)
{
    const guint64 *given = sample->registers;
    struct registers now = {given[0], HAS_LINK_REGISTER ? given[1] : 0,
                            given[1 + HAS_LINK_REGISTER], given[2 + HAS_LINK_REGISTER]};
    size_t depth = 0;

    while (depth < room) {
        struct place place = tasks_locate(tasks, task, now.pc - (depth > 0));

        if (!place.module) {
            break;
        }
        places[depth++] = place;
        if (!step(sample, rule_at(place), &now)) {
            break;
        }
    }
    return depth;
}
