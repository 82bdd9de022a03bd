/* SPDX-License-Identifier: MIT */
#include "needs.h"

#include <string.h>

#include <vpmu-arbiter.h>

#include "../counter-probe.h"
#include "../message.h"

static gboolean program_contains(const char *path, const char *text)
{
    g_autoptr(GMappedFile) file = path && g_file_test(path, G_FILE_TEST_IS_REGULAR)
                                      ? g_mapped_file_new(path, FALSE, NULL)
                                      : NULL;

    return file && g_mapped_file_get_length(file) &&
           memmem(g_mapped_file_get_contents(file), g_mapped_file_get_length(file), text,
                  strlen(text));
}

gboolean emulator_is_ours(const char *path)
{
    return program_contains(path, SETTINGS_HEADER);
}

/* A stock QEMU that can do it names the capability in an error message. */
static gboolean emulator_disables_pmu(const char *path)
{
    return emulator_is_ours(path) || program_contains(path, "KVM_PMU_CAP_DISABLE");
}

const char *needs_pmu(const Domain *domain, const VpmuSystem *system)
{
    if (!domain->pmu_reason && domain->is_kvm && domain->arch &&
        system->kvm_mode == VPMU_KVM_MEDIATED && !emulator_disables_pmu(domain->emulator)) {
        return "this host is mediated, and the emulator does not disable KVM's";
    }
    return domain->pmu_reason;
}

gboolean needs_lease(const Domain *domain, const VpmuSystem *system)
{
    return domain->is_kvm && g_strcmp0(domain_setting(domain, "pmu-arbiter"), "off") != 0 &&
           needs_pmu(domain, system);
}

static gboolean check_emulator(const Domain *domain, GError **error)
{
    /* The hook itself sees to these. */
    static const char *const under_kvm[] = {"pmu-arbiter", "pmu-priority", "pmu-mode", NULL};
    static const char *const emulated[] = {"pmu-arbiter", "pmu-priority", NULL};
    const char *name = settings_first(domain->settings, domain->is_kvm ? under_kvm : emulated);

    return !name || emulator_is_ours(domain->emulator) ||
           set_error(error,
                     "%s=%s needs vpmu's QEMU, and the emulator is %s; change it with 'vpmu domain "
                     "set', or remove the setting",
                     name, domain_setting(domain, name), domain->emulator ?: "libvirt's default");
}

static gboolean check_mode(const Domain *domain, const VpmuSystem *system, GError **error)
{
    const char *mode = domain_setting(domain, "pmu-mode");
    const char *why_not = NULL;

    if (g_strcmp0(mode, "mediated") == 0) {
        why_not = domain->is_kvm ? system->why_not_mediated
                                 : "only KVM can pass the host's PMU through; use type='kvm'";
    } else if (mode && domain->is_kvm) {
        why_not = g_str_equal(mode, "perf")
                      ? system->why_not_perf
                      : "under KVM the kernel serves the PMU; use type='qemu'";
    }
    return !why_not || set_error(error, "pmu-mode=%s: %s", mode, why_not);
}

static gboolean check_settings(const Domain *domain, const VpmuSystem *system, gboolean is_session,
                               GError **error)
{
    const char *name = settings_first(domain->settings, NULL);

    if (is_session && domain->element_line) {
        return set_error(error,
                         "line %u: a session daemon has no root hook to pass settings on; 'vpmu "
                         "domain set --connect qemu:///session' turns <metadata> into QEMU "
                         "arguments",
                         domain->element_line);
    }
    if (!name) {
        return TRUE;
    }
    if (!domain->arch) {
        return set_error(error, "%s needs an x86 or AArch64 domain of type qemu or kvm; remove it",
                         name);
    }
    if (!needs_pmu(domain, system)) {
        return set_error(error,
                         "%s is set, but the domain has no PMU; add <pmu state='on'/> to "
                         "<features>, or remove the setting",
                         name);
    }
    return check_emulator(domain, error) && check_mode(domain, system, error);
}

/* libvirt's events include guests, which the kernel forbids beside any mediated one. */
static gboolean check_perf_events(const Domain *domain, const VpmuSystem *system, GError **error)
{
    if (!domain->perf_events->len || system->kvm_mode != VPMU_KVM_MEDIATED) {
        return TRUE;
    }

    g_autofree char *events = domain_perf_events(domain);

    if (domain->is_kvm && needs_pmu(domain, system)) {
        return set_error(error,
                         "<perf> counts %s from the host, and on this mediated host such events "
                         "lock out every guest that has a PMU, as this one does (%s); disable them",
                         events, needs_pmu(domain, system));
    }
    if (probe_mediated_lock() != 1) {
        return TRUE;
    }

    g_autoptr(VpmuArbiter) arbiter = vpmu_arbiter_connect(NULL, NULL);
    g_autofree char *holder = arbiter ? vpmu_arbiter_explain_lock(arbiter, false, NULL) : NULL;

    return set_error(error, "disable %s in <perf>: %s", events,
                     holder ?: "host events cannot count guests while a mediated one exists");
}

gboolean needs_check(const Domain *domain, const VpmuSystem *system, gboolean is_session,
                     GError **error)
{
    return check_settings(domain, system, is_session, error) &&
           check_perf_events(domain, system, error);
}
