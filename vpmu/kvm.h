/* SPDX-License-Identifier: MIT */
/* What each architecture tells the common KVM code. */
#ifndef VPMU_KVM_INTERNAL_H
#define VPMU_KVM_INTERNAL_H

#include "front-end.h"
#include "vpmu-kvm.h"

/* The kernel's numbers and layouts are spelt out, so that every host builds and tests them all. */
#define KVM_IOCTL_TYPE 0xae

struct VpmuKvm {
    VpmuKvmVm vm;
    VpmuSystem *system;
    const VpmuCorePmu *host_pmu;
    bool disabled;
    bool suspended;
    KvmLimits limits;
    VpmuModel *model; /* the VM's, once its first vCPU has one */
};

struct KvmOps {
    /* Fills in all but the mode. No general counters means no PMU. */
    bool (*probe)(VpmuKvm *kvm, const VpmuCpu *cpu, int vcpu_fd, KvmLimits *limits, GError **error);
    /* Once, before the VM runs. */
    bool (*configure)(VpmuKvm *kvm, const VpmuModel *model, int vcpu_fd, GError **error);
    /* NULL if the kernel cannot change a running VM's. */
    bool (*set_filter)(VpmuKvm *kvm, const VpmuModel *model, GError **error);
    /* NULL if setting the filter revives counters. */
    void (*revive)(VpmuKvm *kvm, int vcpu_fd);
    /* These return a negative errno on failure. `put` is NULL where the VMM has done it. */
    int (*get)(VpmuKvm *kvm, int vcpu_fd, uint32_t address, uint64_t *value);
    int (*put)(VpmuKvm *kvm, int vcpu_fd, uint32_t address, uint64_t value);
    /* Stops what the kernel offers beyond the saved registers. May be NULL. */
    void (*stop_unsaved)(VpmuKvm *kvm, int vcpu_fd);
};

/* Returns a negative errno on failure. */
int vpmu_kvm_ioctl(const VpmuKvm *kvm, int fd, unsigned long request, void *argument);
/* 0 if the VM lacks the capability. */
int vpmu_kvm_capability(const VpmuKvm *kvm, unsigned capability);

/* The one kind of core on which the calling thread will run. `name` may be NULL. */
bool vpmu_kvm_choose_host_pmu(VpmuKvm *kvm, const char *name, GError **error);

#endif
