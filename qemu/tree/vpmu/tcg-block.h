/* SPDX-License-Identifier: GPL-2.0-or-later */
/* A block while it is being metered and traced. */
#ifndef QEMU_VPMU_TCG_BLOCK_H
#define QEMU_VPMU_TCG_BLOCK_H

#include "cpu.h"
#include "exec/translator.h"
#include "tcg/tcg-op-common.h"

/* These rely on the headers above. */
#include "tcg/tcg-internal.h"
#include "tcg/tcg-temp-internal.h"

#include "glue.h"

#define MAX_INSN_LENGTH 16
#define ROOM_OFFSET(member)                                                                        \
    ((intptr_t)(offsetof(CPUState, vpmu_room) + offsetof(VpmuRoom, member)) -                      \
     (intptr_t)sizeof(CPUState))

/* The instruction is a loop inside the block. */
#define INSN_REPEATS (1U << 9)

/* Where a memory operation's entry is to be filled. */
typedef struct {
    TCGOp *before;
    TCGv_i64 address;
    bool relative; /* to the block's start */
} OpSite;

typedef struct {
    const DisasContextBase *db;
    const VpmuTarget *target;
    VpmuIsa isa;
    unsigned level;
    unsigned context;
    unsigned count;
    unsigned op_count;
    TCGOp *first_insn_start;
    VpmuInsn insns[VPMU_BLOCK_MAX_INSNS];
    VpmuMemoryOp ops[VPMU_BLOCK_MAX_OPS];
    OpSite sites[VPMU_BLOCK_MAX_OPS];
} Block;

/* One instruction's bytes, and its operations up to `end`. */
typedef struct {
    TCGOp *start;
    TCGOp *end;      /* NULL for the last */
    unsigned offset; /* in the block */
    unsigned traits;
    size_t length;
    uint8_t bytes[MAX_INSN_LENGTH];
} Insn;

HelperTraits vpmu_tcg_traits(const Block *block, TCGOp *op);
/* Notes the memory operations of the instruction that is about to be added to the block. */
void vpmu_tcg_find_accesses(Block *block, const Insn *insn);
/* Call after the charge has been generated. */
void vpmu_tcg_gen_log(const Block *block, const VpmuBlock *record);

#endif
