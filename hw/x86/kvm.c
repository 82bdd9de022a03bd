/* SPDX-License-Identifier: MIT */
/* Linux's Documentation/virt/kvm/api.rst, for Intel and AMD guests. */
#include <errno.h>
#include <sys/ioctl.h>

#include "kvm.h"
#include "x86.h"

#define MAX_CPUID_ENTRIES 256
#define MAX_FILTER_EVENTS 300

typedef struct {
    uint32_t leaf;
    uint32_t subleaf;
    uint32_t flags;
    uint32_t regs[4];
    uint32_t padding[3];
} CpuidEntry;

typedef struct {
    uint32_t count;
    uint32_t padding;
    CpuidEntry entries[MAX_CPUID_ENTRIES];
} CpuidTable;

typedef struct {
    uint32_t count;
    uint32_t padding;
    uint32_t address;
    uint32_t reserved;
    uint64_t value;
} OneMsr;

typedef struct {
    uint32_t action;
    uint32_t count;
    uint32_t fixed_counters;
    uint32_t flags;
    uint32_t padding[4];
    uint64_t events[MAX_FILTER_EVENTS];
} EventFilter;

typedef struct {
    uint32_t capability;
    uint32_t flags;
    uint64_t arguments[4];
    uint8_t padding[64];
} EnableCapability;

/* A request's size is that of the part before its array. */
#define KVM_GET_SUPPORTED_CPUID _IOWR(KVM_IOCTL_TYPE, 0x05, uint32_t[2])
#define KVM_GET_MSRS _IOWR(KVM_IOCTL_TYPE, 0x88, uint32_t[2])
#define KVM_SET_MSRS _IOW(KVM_IOCTL_TYPE, 0x89, uint32_t[2])
#define KVM_ENABLE_CAP _IOW(KVM_IOCTL_TYPE, 0xa3, EnableCapability)
#define KVM_SET_PMU_EVENT_FILTER _IOW(KVM_IOCTL_TYPE, 0xb2, uint32_t[8])

#define KVM_CAP_PMU_CAPABILITY 212
#define KVM_PMU_CAP_DISABLE 1
#define FILTER_ALLOW 0
#define FILTER_DENY 1

#define CPUID_1_ECX_PDCM BIT(15)
#define CPUID_80000001_ECX_PERFCTR_CORE BIT(23)

static int move_msr(VpmuKvm *kvm, int fd, unsigned long request, uint32_t address, uint64_t *value)
{
    OneMsr msr = {.count = 1, .address = address, .value = *value};
    int moved = vpmu_kvm_ioctl(kvm, fd, request, &msr);

    if (moved != 1) {
        return moved < 0 ? moved : -EINVAL;
    }
    *value = msr.value;
    return 0;
}

static int get_msr(VpmuKvm *kvm, int fd, uint32_t address, uint64_t *value)
{
    return move_msr(kvm, fd, KVM_GET_MSRS, address, value);
}

static int put_msr(VpmuKvm *kvm, int fd, uint32_t address, uint64_t value)
{
    return move_msr(kvm, fd, KVM_SET_MSRS, address, &value);
}

static const uint32_t *find_leaf(const CpuidTable *table, uint32_t leaf)
{
    static const uint32_t zeros[4];

    for (unsigned i = 0; i < MIN(table->count, MAX_CPUID_ENTRIES); i++) {
        if (table->entries[i].leaf == leaf) {
            return table->entries[i].regs;
        }
    }
    return zeros;
}

static void probe_intel(VpmuKvm *kvm, const CpuidTable *table, KvmLimits *limits)
{
    const uint32_t *leaf = find_leaf(table, INTEL_PERFMON_LEAF);
    uint64_t capabilities = 0;

    /* Version 1 has no global controls, and no profile describes it. */
    if (bit_field(leaf[EAX], 0, 8) < 2) {
        return;
    }
    limits->version = (unsigned)bit_field(leaf[EAX], 0, 8);
    limits->general_counters =
        MIN((unsigned)bit_field(leaf[EAX], 8, 8), vpmu_intel.max_general_counters);
    limits->counter_width = (unsigned)bit_field(leaf[EAX], 16, 8);
    limits->missing_events = leaf[EBX] | (uint32_t)~LOW_BITS(leaf[EAX] >> 24);
    limits->fixed_counters = (unsigned)bit_field(leaf[EDX], 0, 5);
    if (find_leaf(table, 1)[ECX] & CPUID_1_ECX_PDCM) {
        get_msr(kvm, kvm->vm.kvm_fd, INTEL_PERF_CAPABILITIES, &capabilities);
        limits->features = VPMU_FEATURE_PDCM;
        limits->features |=
            capabilities & CAPABILITY_FULL_WIDTH_WRITE ? VPMU_FEATURE_FULL_WIDTH_WRITE : 0;
    }
}

/* CPUID cannot say that the legacy four are missing. */
static void probe_amd(VpmuKvm *kvm, const CpuidTable *table, KvmLimits *limits)
{
    const uint32_t *leaf = find_leaf(table, AMD_PERFMON_LEAF);

    if (find_leaf(table, INTEL_PERFMON_LEAF)[EAX] || kvm->system->kvm_mode == VPMU_KVM_NO_PMU ||
        g_strcmp0(kvm->system->kvm_module, "kvm_intel") == 0) {
        return;
    }
    limits->general_counters = AMD_LEGACY_COUNTERS;
    if (find_leaf(table, 0x80000001)[ECX] & CPUID_80000001_ECX_PERFCTR_CORE) {
        limits->features = VPMU_FEATURE_PERFCTR_CORE;
        limits->general_counters = AMD_CORE_COUNTERS;
    }
    if (limits->features && (leaf[EAX] & 1)) {
        limits->features |= VPMU_FEATURE_PERFMON_V2;
        limits->general_counters = MIN((unsigned)bit_field(leaf[EBX], 0, 4), AMD_CORE_COUNTERS);
    }
}

static bool probe(VpmuKvm *kvm, const VpmuCpu *cpu, int vcpu_fd G_GNUC_UNUSED, KvmLimits *limits,
                  GError **error)
{
    g_autofree CpuidTable *table = g_new0(CpuidTable, 1);

    table->count = MAX_CPUID_ENTRIES;

    int result = vpmu_kvm_ioctl(kvm, kvm->vm.kvm_fd, KVM_GET_SUPPORTED_CPUID, table);

    if (result < 0) {
        g_set_error(error, VPMU_ERROR, VPMU_ERROR_HOST,
                    "KVM will not describe the host's CPU: %s; set pmu=off", g_strerror(-result));
        return false;
    }
    (cpu->vendor == VPMU_VENDOR_INTEL ? probe_intel : probe_amd)(kvm, table, limits);
    return true;
}

static bool set_filter(VpmuKvm *kvm, const VpmuModel *model, GError **error)
{
    const GArray *codes = model->filter.codes;
    EventFilter filter = {model->filter.allows ? FILTER_ALLOW : FILTER_DENY, .count = codes->len};

    if (codes->len > MAX_FILTER_EVENTS) {
        g_set_error(error, VPMU_ERROR, VPMU_ERROR_SETTING,
                    "pmu-allow and pmu-deny come to %u event codes, and KVM's filter holds %d; "
                    "name fewer",
                    codes->len, MAX_FILTER_EVENTS);
        return false;
    }
    for (unsigned i = 0; i < codes->len; i++) {
        filter.events[i] = g_array_index(codes, uint64_t, i);
    }
    for (unsigned i = 0; i < model->fixed_counters; i++) {
        bool denied = vpmu_filter_denies(&model->filter, model->profile->front_end->fixed_codes[i]);

        filter.fixed_counters |= denied != model->filter.allows ? 1U << i : 0;
    }

    if (kvm->suspended) {
        filter = (EventFilter){.action = FILTER_ALLOW};
    }

    int result = vpmu_kvm_ioctl(kvm, kvm->vm.vm_fd, KVM_SET_PMU_EVENT_FILTER, &filter);

    if (result < 0) {
        g_set_error(error, VPMU_ERROR, VPMU_ERROR_HOST,
                    "KVM refused the event filter: %s; pmu-allow and pmu-deny need Linux 5.3",
                    g_strerror(-result));
    }
    return result >= 0;
}

static bool configure(VpmuKvm *kvm, const VpmuModel *model, int vcpu_fd G_GNUC_UNUSED,
                      GError **error)
{
    return (!model->filter.allows && model->filter.codes->len == 0) ||
           set_filter(kvm, model, error);
}

/* After a reset, PEBS would write to the last boot's buffer. A vCPU without it may refuse. */
static void stop_pebs(VpmuKvm *kvm, int vcpu_fd)
{
    if (kvm->limits.features & VPMU_FEATURE_PDCM) {
        put_msr(kvm, vcpu_fd, INTEL_PEBS_ENABLE, 0);
    }
}

const KvmOps vpmu_x86_kvm = {probe, configure, set_filter, NULL, get_msr, put_msr, stop_pebs};

bool vpmu_kvm_disable(VpmuKvm *kvm, GError **error)
{
    EnableCapability request = {KVM_CAP_PMU_CAPABILITY, .arguments = {KVM_PMU_CAP_DISABLE}};
    int result = -ENOTSUP;

    if (kvm->disabled || kvm->system->kvm_mode == VPMU_KVM_NO_PMU) {
        return true;
    }
    if (vpmu_kvm_capability(kvm, KVM_CAP_PMU_CAPABILITY) & KVM_PMU_CAP_DISABLE) {
        result = vpmu_kvm_ioctl(kvm, kvm->vm.vm_fd, KVM_ENABLE_CAP, &request);
    }
    kvm->disabled = result >= 0;
    if (!kvm->disabled) {
        g_set_error(error, VPMU_ERROR, VPMU_ERROR_HOST,
                    "KVM cannot turn this guest's PMU off (%s), so an AMD guest may still use it; "
                    "that needs Linux 5.18",
                    g_strerror(-result));
    }
    return kvm->disabled;
}
