/* SPDX-License-Identifier: MIT */
/*
 * libvpmu under KVM. The kernel serves the guest's registers; the library decides which PMU it
 * shows, and moves its state. A Vpmu is then a copy of the kernel's registers, for vpmu_save(),
 * vpmu_restore(), vpmu_reset() and vpmu_enabled_counters(). It never counts or interrupts.
 *
 * Serialise the calls on one VpmuKvm. A call that takes a vCPU needs it out of KVM_RUN.
 */
#ifndef VPMU_KVM_H
#define VPMU_KVM_H

#include "vpmu-system.h"

G_BEGIN_DECLS

typedef struct VpmuKvm VpmuKvm;

typedef struct {
    size_t size;
    int kvm_fd;
    int vm_fd;
    bool in_kernel_irqchip;
    const char *root; /* as for vpmu_system_read() */
    /* In place of ioctl(2), or NULL. Returns a negative errno on failure. */
    int (*ioctl)(void *opaque, int fd, unsigned long request, void *argument);
    void *opaque;
} VpmuKvmVm;

VpmuKvm *vpmu_kvm_new(const VpmuKvmVm *vm);
void vpmu_kvm_free(VpmuKvm *kvm);

/* x86, before the first vCPU: the VM gets no PMU, and takes no mediated lock. */
bool vpmu_kvm_disable(VpmuKvm *kvm, GError **error);

/*
 * Like vpmu_model_new(), within what the host offers, and sets the VM up to match. Every vCPU
 * must ask for the same. On x86, call it before creating the vCPU, with -1 for `vcpu_fd`. On Arm,
 * call it after KVM_ARM_VCPU_INIT and before KVM_ARM_VCPU_PMU_V3_INIT, on the vCPU's thread.
 * After VPMU_ERROR_UNAVAILABLE the VMM may warn and carry on without the library.
 */
VpmuModel *vpmu_kvm_model_new(VpmuKvm *kvm, const VpmuCpu *cpu, const VpmuSettings *settings,
                              int vcpu_fd, GError **error);
/* The host's PMU that serves the VM, once it has a model; NULL if sysfs is hidden. */
const VpmuCorePmu *vpmu_kvm_host_pmu(const VpmuKvm *kvm);

/* Replaces a running VM's filter. x86 only. */
bool vpmu_kvm_set_filter(VpmuKvm *kvm, const VpmuModel *model, GError **error);
/* While suspended, the VM counts nothing and holds no host counter. Suspending is x86 only. */
bool vpmu_kvm_suspend(VpmuKvm *kvm, bool suspended, GError **error);
/*
 * A counter that the host has evicted stays dead until KVM sets it up again. To revive a VM's,
 * call vpmu_kvm_suspend() with false, and then this on each vCPU's thread.
 */
void vpmu_kvm_revive_vcpu(VpmuKvm *kvm, int vcpu_fd);

bool vpmu_kvm_get_state(VpmuKvm *kvm, int vcpu_fd, Vpmu *pmu, GError **error);
/* Does nothing on Arm, where the PMU is among the registers of KVM_GET_REG_LIST. */
bool vpmu_kvm_put_state(VpmuKvm *kvm, int vcpu_fd, const Vpmu *pmu, GError **error);

/* If the PMU explains this errno from KVM_CREATE_VCPU, the cause and the remedy; else NULL. */
char *vpmu_kvm_explain_vcpu_failure(const VpmuKvm *kvm, int error_number);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(VpmuKvm, vpmu_kvm_free)

G_END_DECLS

#endif
