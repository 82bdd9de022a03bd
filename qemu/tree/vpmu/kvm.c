/* SPDX-License-Identifier: GPL-2.0-or-later */
/* Where QEMU's KVM code meets libvpmu's. */
#include "qemu/osdep.h"

#include "qapi/error.h"
#include "qemu/error-report.h"
#include "system/kvm.h"
#include "system/runstate.h"
#ifdef CONFIG_KVM
#include "system/kvm_int.h"
#endif

#include "glue.h"

VpmuKvm *vpmu_kvm_vm(void)
{
    static VpmuKvm *kvm;

#ifdef CONFIG_KVM
    if (!kvm) {
        kvm = vpmu_kvm_new(&(VpmuKvmVm){
            .size = sizeof(VpmuKvmVm),
            .kvm_fd = kvm_state->fd,
            .vm_fd = kvm_state->vmfd,
            .in_kernel_irqchip = kvm_irqchip_in_kernel(),
            .lease = vpmu_lease_ask,
            .awaits_state = vpmu_awaits_state(),
        });
    }
#endif
    return kvm;
}

void vpmu_kvm_turn_off(VpmuVendor vendor)
{
    g_autoptr(GError) error = NULL;

    /* CPUID alone hides Intel's. */
    if (!vpmu_kvm_disable(vpmu_kvm_vm(), &error) && vendor == VPMU_VENDOR_AMD) {
        vpmu_warn(error->message);
    }
}

void vpmu_kvm_vcpu_failed(int error_number)
{
    char *cause = vpmu_kvm_explain_vcpu_failure(vpmu_kvm_vm(), error_number);

    if (cause) {
        char *holder = vpmu_lease_explain_lock();

        error_report("vpmu: %s", holder ? holder : cause);
        exit(EXIT_FAILURE);
    }
}

void vpmu_kvm_put_registers(CPUState *cs)
{
    g_autoptr(GError) error = NULL;

    if (!cs->vpmu || !cs->vpmu->unsent) {
        return;
    }
    if (!vpmu_kvm_put_state(vpmu_kvm_vm(), cs->kvm_fd, cs->vpmu->pmu, &error)) {
        error_report("vpmu: %s", error->message);
        exit(EXIT_FAILURE);
    }
    cs->vpmu->unsent = false;
}

bool vpmu_kvm_fetch(CPUState *cs, Error **errp)
{
    g_autoptr(GError) error = NULL;

    if (!kvm_enabled() || (cs->vpmu->unsent && runstate_check(RUN_STATE_INMIGRATE)) ||
        vpmu_kvm_get_state(vpmu_kvm_vm(), cs->kvm_fd, cs->vpmu->pmu, &error)) {
        return true;
    }
    error_setg(errp, "vpmu: %s", error->message);
    return false;
}

static void revive_vcpu(CPUState *cs, run_on_cpu_data data G_GNUC_UNUSED)
{
    vpmu_kvm_revive_vcpu(vpmu_kvm_vm(), cs->kvm_fd);
}

void vpmu_kvm_revive(void)
{
    CPUState *cs;

    CPU_FOREACH (cs) {
        async_run_on_cpu(cs, revive_vcpu, RUN_ON_CPU_NULL);
    }
}

bool vpmu_kvm_adopt_counters(CPUState *cs, unsigned counters, Error **errp)
{
    GError *error = NULL;
    VpmuModel *model =
        vpmu_kvm_model_for_counters(vpmu_kvm_vm(), cs->vpmu->model, cs->kvm_fd, counters, &error);

    return vpmu_adopt_model(cs, model, error, errp);
}

bool vpmu_kvm_lacks_counters(void)
{
    return kvm_enabled() && vpmu_why_unavailable() && vpmu_kvm_is_disabled(vpmu_kvm_vm());
}
