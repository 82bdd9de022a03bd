/* SPDX-License-Identifier: MIT */
#include <errno.h>
#include <linux/kvm.h>
#include <stddef.h>
#include <string.h>

#include "fake-kvm.h"

static int get_supported_cpuid(const FakeX86 *fake, struct kvm_cpuid2 *table)
{
    const struct kvm_cpuid_entry2 entries[] = {
        {.function = 0, .eax = 0x1b},
        {.function = 1, .ecx = (__u32)fake->pdcm << 15},
        {.function = 0xa,
         .eax = fake->leaf_a[0],
         .ebx = fake->leaf_a[1],
         .ecx = fake->leaf_a[2],
         .edx = fake->leaf_a[3]},
        {.function = 0x80000001, .ecx = (__u32)fake->perfctr_core << 23},
        {.function = 0x80000022,
         .eax = fake->perfmon_v2_counters > 0,
         .ebx = fake->perfmon_v2_counters},
    };

    if (table->nent < sizeof(entries) / sizeof(entries[0])) {
        return -E2BIG;
    }
    table->nent = sizeof(entries) / sizeof(entries[0]);
    memcpy(table->entries, entries, sizeof(entries));
    return 0;
}

static __u64 *find_register(FakeX86 *fake, __u32 index)
{
    bool intel = fake->guest.is_intel;
    unsigned general = fake->guest.general;
    unsigned legacy = general < 4 ? general : 4;
    unsigned core = fake->guest.has_core_registers ? general : 0;
    const struct {
        bool is_intel;
        __u32 first, count, stride;
        __u64 *values;
    } rows[] = {
        {true, 0xc1, general, 1, fake->registers.counters},
        {true, 0x186, general, 1, fake->registers.selectors},
        {true, 0x1d9, 1, 1, &fake->registers.debug_control},
        {true, 0x309, fake->guest.fixed, 1, fake->registers.fixed_counters},
        {true, 0x38d, 1, 1, &fake->registers.fixed_control},
        {true, 0x38e, 1, 1, &fake->registers.global_status},
        {true, 0x38f, 1, 1, &fake->registers.global_control},
        {true, 0x3f1, !!(fake->perf_capabilities & 0xf00), 1, &fake->pebs_enable},
        {false, 0xc0010000, legacy, 1, fake->registers.selectors},
        {false, 0xc0010004, legacy, 1, fake->registers.counters},
        {false, 0xc0010200, core, 2, fake->registers.selectors},
        {false, 0xc0010201, core, 2, fake->registers.counters},
        {false, 0xc0000300, fake->guest.has_global_registers, 1, &fake->registers.global_status},
        {false, 0xc0000301, fake->guest.has_global_registers, 1, &fake->registers.global_control},
    };

    for (size_t i = 0; i < sizeof(rows) / sizeof(rows[0]); i++) {
        __u32 offset = index - rows[i].first;

        if (rows[i].is_intel == intel && offset % rows[i].stride == 0 &&
            offset / rows[i].stride < rows[i].count) {
            return &rows[i].values[offset / rows[i].stride];
        }
    }
    return NULL;
}

/* KVM stops at the first register that it refuses, and returns how many it has done. */
static int move_msrs(FakeX86 *fake, int fd, struct kvm_msrs *msrs, bool writing)
{
    __u32 done = 0;

    for (; done < msrs->nmsrs; done++) {
        struct kvm_msr_entry *entry = &msrs->entries[done];
        __u64 *value = fd == VCPU_FD ? find_register(fake, entry->index) : NULL;

        if (fd == KVM_FD && !writing && entry->index == 0x345) {
            value = &fake->perf_capabilities;
        }
        if (!value) {
            break;
        }
        if (writing) {
            *value = entry->data;
        } else {
            entry->data = *value;
        }
    }
    return (int)done;
}

static int set_filter(FakeX86 *fake, const struct kvm_pmu_event_filter *filter)
{
    if (filter->flags ||
        (filter->action != KVM_PMU_EVENT_ALLOW && filter->action != KVM_PMU_EVENT_DENY)) {
        return -EINVAL;
    }
    if (filter->nevents > FAKE_MAX_EVENTS) {
        return -E2BIG;
    }
    fake->filters_set++;
    fake->allows = filter->action == KVM_PMU_EVENT_ALLOW;
    fake->event_count = filter->nevents;
    fake->fixed_bitmap = filter->fixed_counter_bitmap;
    memcpy(fake->events, filter->events, filter->nevents * sizeof(filter->events[0]));
    return 0;
}

static int enable_capability(FakeX86 *fake, const struct kvm_enable_cap *request)
{
    if (fake->lacks_disable || request->cap != KVM_CAP_PMU_CAPABILITY || request->flags ||
        request->args[0] & ~(__u64)KVM_PMU_CAP_DISABLE) {
        return -EINVAL;
    }
    fake->disabled = request->args[0];
    return 0;
}

int fake_x86_ioctl(void *opaque, int fd, unsigned long request, void *argument)
{
    FakeX86 *fake = opaque;

    if (fake->failure) {
        return -fake->failure;
    }
    switch (request) {
    case KVM_CHECK_EXTENSION:
        return (unsigned long)argument == KVM_CAP_PMU_CAPABILITY && !fake->lacks_disable
                   ? KVM_PMU_CAP_DISABLE
                   : 0;
    case KVM_GET_SUPPORTED_CPUID:
        return fd == KVM_FD ? get_supported_cpuid(fake, argument) : -ENOTTY;
    case KVM_GET_MSRS:
    case KVM_SET_MSRS:
        return move_msrs(fake, fd, argument, request == KVM_SET_MSRS);
    case KVM_SET_PMU_EVENT_FILTER:
        return fd == VM_FD ? set_filter(fake, argument) : -ENOTTY;
    case KVM_ENABLE_CAP:
        return fd == VM_FD ? enable_capability(fake, argument) : -ENOTTY;
    default:
        return -ENOTTY;
    }
}

bool fake_x86_counts(const FakeX86 *fake, __u64 code)
{
    bool listed = false;

    for (unsigned i = 0; i < fake->event_count; i++) {
        listed |= fake->events[i] == code;
    }
    return listed == fake->allows;
}

unsigned fake_x86_counting_fixed(const FakeX86 *fake)
{
    return (fake->allows ? fake->fixed_bitmap : ~fake->fixed_bitmap) & 7;
}
