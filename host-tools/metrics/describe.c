/* SPDX-License-Identifier: MIT */
#include "describe.h"

#include <inttypes.h>
#include <vpmu-system.h>
#ifdef __x86_64__
#include <cpuid.h>
#endif

#include "../commands.h"
#include "../qemu-model.h"
#include "metrics.h"

#define NO_PMU "none\nnone\nno PMU\n"
#define HARDWARE "hardware"

static const char *const vendor_names[] = {
    [VPMU_VENDOR_OTHER] = "other",
    [VPMU_VENDOR_INTEL] = "intel",
    [VPMU_VENDOR_AMD] = "amd",
    [VPMU_VENDOR_ARM] = "arm",
};

/* Intel's events that a profile lists under a shared name, or that need a second register. */
static const struct {
    const char *name;
    const char *native;
    uint64_t second_register;
    bool emulated_only; /* real parts differ in how they name a response */
} refinements[] = {
    {"fp-512-double", .native = "FP_ARITH_INST_RETIRED.512B_PACKED_DOUBLE"},
    {"fp-512-single", .native = "FP_ARITH_INST_RETIRED.512B_PACKED_SINGLE"},
    {"all-stores", .native = "MEM_INST_RETIRED.ALL_STORES"},
    {"LLC-references", .native = "LONGEST_LAT_CACHE.REFERENCE"},
    {"slots-issued", .native = "UOPS_ISSUED.ANY"},
    /* The L2 prefetcher's reads, with any response. */
    {"hw-prefetches", "OFFCORE_RESPONSE_0", .second_register = 0x10010},
    /* Loads, stores, fetches and both kinds of prefetch, answered by local memory. */
    {"memory-reads", "OFFCORE_RESPONSE_0", 0x4000417, true},
    {"memory-reads", "OCR_0", 0x4000417, true},
};

static void add_event(GString *text, const char *name, const VpmuEventInfo *event,
                      uint64_t second_register, bool is_measured)
{
    enum kind kind = event->kind == VPMU_EVENT_EXACT ? KIND_EXACT : KIND_MODELLED;

    g_string_append_printf(text, "%s %" PRIx64 " %" PRIx64 " %s\n", name, event->code,
                           second_register, kind_names[is_measured ? KIND_MEASURED : kind]);
}

/* A real Arm core counts nothing for an event that it lacks. Linux lists those that it has. */
static bool arm_core_has(const VpmuSystem *system, const VpmuEventInfo *event)
{
    g_autofree char *name = g_ascii_strdown(event->native, -1);

    for (size_t i = 0; i < system->pmu_count; i++) {
        g_autofree char *path = g_build_filename("/sys/bus/event_source/devices",
                                                 system->pmus[i]->name, "events", name, NULL);

        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            return false;
        }
    }
    return true;
}

/* x86's CPUID names the profile, but Arm's is taken to be the generic one. */
static bool system_has(const VpmuSystem *system, bool is_hardware, VpmuVendor vendor,
                       const VpmuEventInfo *event)
{
    if (vendor == VPMU_VENDOR_ARM) {
        return arm_core_has(system, event);
    }
    return !is_hardware || !g_str_has_prefix(event->native, VPMU_OWN_EVENT_PREFIX);
}

/*
 * `system` is NULL if the model is known to be the guest's. Where a name comes twice, the reader
 * takes the first.
 */
static char *describe(const VpmuModel *model, const char *identity, const VpmuSystem *system)
{
    bool hardware = g_str_equal(identity, HARDWARE);
    const VpmuProfile *profile = vpmu_model_profile(model);
    VpmuVendor vendor = vpmu_profile_vendor(profile);
    GString *text = g_string_new(NULL);
    const VpmuEventInfo *event;

    g_string_printf(text, "%s\n%s\n%s\n", vendor_names[vendor], vpmu_profile_name(profile),
                    identity);
    for (size_t i = 0; (event = vpmu_model_event_at(model, i)); i++) {
        if (!event->denied && event->kind != VPMU_EVENT_UNSUPPORTED &&
            (!system || system_has(system, hardware, vendor, event))) {
            add_event(text, event->name, event, 0, hardware);
        }
    }
    for (size_t r = 0; r < G_N_ELEMENTS(refinements); r++) {
        for (size_t i = 0; (event = vpmu_model_event_at(model, i)); i++) {
            if (!event->denied && g_str_equal(event->native, refinements[r].native) &&
                !(hardware && refinements[r].emulated_only)) {
                add_event(text, refinements[r].name, event, refinements[r].second_register,
                          hardware);
            }
        }
    }
    return g_string_free(text, FALSE);
}

#ifdef __x86_64__
/* Returns whether QEMU emulates this CPU. */
static bool identify(VpmuCpu *cpu)
{
    unsigned eax, ebx, ecx, edx;

    __cpuid(0, cpu->x86_max_leaf, ebx, ecx, edx);
    if (ebx == signature_INTEL_ebx || ebx == signature_AMD_ebx) {
        cpu->vendor = ebx == signature_INTEL_ebx ? VPMU_VENDOR_INTEL : VPMU_VENDOR_AMD;
    }
    __cpuid(1, eax, ebx, ecx, edx);
    cpu->x86_family = (eax >> 8 & 0xf) + (eax >> 20 & 0xff);
    cpu->x86_model = (eax >> 4 & 0xf) | (eax >> 12 & 0xf0);
    __cpuid(0x40000000, eax, ebx, ecx, edx);
    return memcmp(&ebx, "TCGT", sizeof(ebx)) == 0;
}
#else
/* Only the firmware tells an emulated Arm CPU from a real one. */
static bool identify(VpmuCpu *cpu)
{
    char product[64];

    cpu->vendor = VPMU_VENDOR_ARM;
    return read_small_file("/sys/class/dmi/id/product_name", product, sizeof(product)) &&
           g_str_has_prefix(product, "QEMU Virtual Machine");
}
#endif

static char *describe_this_cpu(const VpmuSettings *filter)
{
    g_autoptr(VpmuSystem) system = vpmu_system_read(NULL);
    VpmuCpu cpu = {.size = sizeof(cpu), .follows_host = true};
    bool is_emulated = identify(&cpu);
    g_autoptr(VpmuModel) model = system->pmu_count ? vpmu_model_new(&cpu, filter, NULL) : NULL;

    if (!model) {
        return g_strdup(NO_PMU);
    }
    return describe(model, is_emulated ? "emulated, settings unknown" : HARDWARE, system);
}

char *describe_this_pmu(void)
{
    const char *told = pmu_guest_description();

    return told ? g_strdup(told) : describe_this_cpu(NULL);
}

static char *timing_identity(const VpmuModel *model, const VpmuSettings *settings)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "timing %d, %s cycles, prefetch %s", VPMU_TIMING_VERSION,
                    vpmu_settings_get(settings, "pmu-cycles") ? "modelled" : "static",
                    vpmu_settings_get(settings, "pmu-prefetch") ? "off" : "on");
    for (VpmuCacheId id = 0; id < VPMU_CACHES; id++) {
        VpmuCacheShape shape = vpmu_model_cache(model, id);

        g_string_append_printf(text, ", %s %uK:%u", cache_names[id], shape.size >> 10, shape.ways);
    }
    return g_string_free(text, FALSE);
}

/* A KVM guest's codes go to the host's counters, whichever model it is shown. */
static char *describe_kvm_guest(VpmuSettings *settings)
{
    vpmu_settings_set(settings, "pmu-profile", "", NULL);
    return describe_this_cpu(settings);
}

char *describe_guest_pmu(Qemu *qemu)
{
    g_auto(QemuModel) guest = {0};

    if (!qemu_model_read(qemu, &guest, NULL)) {
        return g_strdup(NO_PMU);
    }
    if (!guest.is_emulated) {
        return describe_kvm_guest(guest.settings);
    }

    g_autofree char *identity = timing_identity(guest.model, guest.settings);

    return describe(guest.model, identity, NULL);
}

int command_metrics(char **arguments)
{
    g_autofree char *description = describe_this_pmu();

    return metrics_main(arguments, description);
}
