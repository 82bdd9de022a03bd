/* SPDX-License-Identifier: MIT */
/*
 * A whole VMM with a PMU: it interprets six x86 instructions, and libvpmu counts them.
 *
 *   cc embed.c $(pkg-config --cflags --libs vpmu) -o embed && ./embed [PROFILE]
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include <vpmu.h>

/* clang-format off */
enum { EAX, ECX, EDX, EBX };
enum { MOV = 0xb8, DEC = 0xff, JNZ = 0x75, ESCAPE = 0x0f, WRMSR = 0x30, RDPMC = 0x33, HLT = 0xf4 };

#define SET(r, n) MOV + (r), (n) & 0xff, (n) >> 8 & 0xff, (n) >> 16 & 0xff, (n) >> 24 & 0xff
#define WRITE_MSR(msr, n) SET(ECX, msr), SET(EAX, n), ESCAPE, WRMSR

static const uint8_t guest[] = {
    WRITE_MSR(0x38f, 0),           /* IA32_PERF_GLOBAL_CTRL: stop */
    WRITE_MSR(0x186, 0x4200c0),    /* counter 0: instructions */
    WRITE_MSR(0x187, 0x5200c4),    /* counter 1: branches, with an interrupt ... */
    WRITE_MSR(0x0c2, 0U - 600),    /* ... at the 600th */
    WRITE_MSR(0x38f, 3),           /* start both */
    SET(EBX, 1000),
    DEC, 0xcb, JNZ, 0xfc,          /* do ebx--; while (ebx); */
    SET(ECX, 0), ESCAPE, RDPMC,
    HLT,
};
/* clang-format on */

typedef struct {
    uint32_t registers[4], pc;
    VpmuMeter meter;
    Vpmu *pmu;
    const VpmuBlock *block;
} Vcpu;

/* A real VMM would deliver the APIC's performance counter entry. */
static void on_interrupt(void *opaque, VpmuIrq irq G_GNUC_UNUSED)
{
    printf("interrupt with ebx = %" PRIu32 "\n", ((Vcpu *)opaque)->registers[EBX]);
}

static void on_warning(void *opaque G_GNUC_UNUSED, const char *message)
{
    g_printerr("warning: %s\n", message);
}

/* Lets the library admit a block, and takes the block's cost from the meter. */
static VpmuAdmission charge(Vcpu *vcpu, VpmuBlock *block, VpmuInsn insn)
{
    VpmuCost cost = vpmu_cost_of(&insn, 1);
    VpmuAdmission admission;
    VpmuBlockPlan plan = {.size = sizeof(plan), .pc = vcpu->pc, .insns = &insn, .count = 1};
    unsigned cut; /* A block of one instruction is never cut. */

    do {
        plan.level = vpmu_meter_level(vcpu->pmu);
        plan.trace = vpmu_meter_trace(vcpu->pmu);
        vpmu_block_init(block, &plan);
        admission = plan.level ? vpmu_meter_admit(vcpu->pmu, block, false, &cut) : VPMU_ADMIT_RUN;
    } while (plan.level != vpmu_meter_level(vcpu->pmu));

    if (plan.trace != VPMU_TRACE_NONE) {
        vpmu_trace_step(vcpu->pmu, vcpu->pc, 0);
        vcpu->block = block;
        vcpu->meter.block = &vcpu->block;
        for (unsigned i = 0; i < vpmu_block_layout(block).fetches; i++) {
            *vcpu->meter.next++ =
                (VpmuTraceEntry){vcpu->pc + i * VPMU_CACHE_LINE, vpmu_block_note(block, i)};
        }
    }
    for (unsigned word = 0; word < plan.level; word++) {
        vcpu->meter.words[0][word] -= cost.words[word];
    }
    return admission;
}

/* Runs one instruction, as a block in context 0, the kernel's. Returns false if it faults. */
static bool step(Vcpu *vcpu, VpmuBlock *block)
{
    const uint8_t *code = guest + vcpu->pc;
    unsigned length = (code[0] & ~3) == MOV ? 5 : 2;
    VpmuInsn insn = vpmu_insn_describe(VPMU_ISA_X86_64, code, length,
                                       code[0] == JNZ ? VPMU_HINT_CONDITIONAL : 0);
    VpmuAdmission admission = charge(vcpu, block, insn);
    unsigned level = vpmu_meter_level(vcpu->pmu);
    VpmuSite site = {.block = level ? block : NULL};
    VpmuAccessResult access = VPMU_ACCESS_DONE;
    uint32_t *r = vcpu->registers;
    uint64_t value = (uint64_t)r[EDX] << 32 | r[EAX];

    vcpu->pc += length;
    if (code[0] == ESCAPE) {
        access = code[1] == WRMSR ? vpmu_write(vcpu->pmu, &site, r[ECX], value)
                                  : vpmu_x86_rdpmc(vcpu->pmu, &site, r[ECX], &value);
        r[EAX] = (uint32_t)value;
        r[EDX] = value >> 32;
    } else if (code[0] == DEC) {
        r[EBX]--;
    } else if (code[0] == JNZ && r[EBX]) {
        vcpu->pc += (int8_t)code[1];
    } else if (code[0] == JNZ) {
        /* It was charged as a taken branch. */
        for (unsigned word = 0; word < level; word++) {
            vcpu->meter.words[0][word] += vpmu_cost_of_effects(insn).words[word];
        }
    } else {
        memcpy(&r[code[0] - MOV], code + 1, sizeof(*r));
    }
    if (access != VPMU_ACCESS_DONE && site.block) {
        vpmu_meter_abandon(vcpu->pmu, block, 0);
    }
    if (vpmu_trace_leave(vcpu->pmu, vcpu->pc, 0) || admission == VPMU_ADMIT_ALONE) {
        vpmu_meter_settle(vcpu->pmu);
    }
    return access == VPMU_ACCESS_DONE;
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(VpmuSettings) settings = vpmu_settings_new();
    bool known = vpmu_settings_set(settings, "pmu-profile", argc > 1 ? argv[1] : "icelake", &error);
    g_autoptr(VpmuModel) model = known ? vpmu_model_new(NULL, settings, &error) : NULL;

    if (!model) {
        g_printerr("%s\n", error->message);
        return 1;
    }

    Vcpu vcpu = {0};
    VpmuHost host = {sizeof(host), &vcpu, &vcpu.meter, on_interrupt, .warn = on_warning};
    g_autoptr(Vpmu) pmu = vcpu.pmu = vpmu_new(model, &host);
    g_autofree VpmuBlock *block = g_malloc(vpmu_block_size(1, 0));

    while (guest[vcpu.pc] != HLT) {
        if (!step(&vcpu, block)) {
            g_printerr("#GP on register 0x%" PRIx32 "\n", vcpu.registers[ECX]);
            return 1;
        }
    }
    printf("the guest counted %" PRIu32 " instructions\n", vcpu.registers[EAX]);
    return 0;
}
