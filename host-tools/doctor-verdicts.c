/* SPDX-License-Identifier: MIT */
#include <limits.h>

#include "doctor.h"

#define USER_EVENTS_PARANOIA 2

G_GNUC_PRINTF(2, 3) static void add(GPtrArray *sentences, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_ptr_array_add(sentences, g_strdup_vprintf(format, arguments));
    va_end(arguments);
}

static void judge_emulated(const struct facts *facts G_GNUC_UNUSED, struct verdict *verdict)
{
    add(verdict->lacks, "real timing: cycles and misses come from a model");
}

static void judge_tcg_perf(const struct facts *facts, struct verdict *verdict)
{
    int paranoia = facts->system->perf_event_paranoid;

    if (facts->perf_errno && paranoia == INT_MAX) {
        add(verdict->problems,
            "this kernel has no perf events; boot one with CONFIG_PERF_EVENTS, or use the "
            "emulated mode");
    } else if (facts->perf_errno && paranoia > USER_EVENTS_PARANOIA) {
        add(verdict->problems,
            "perf_event_paranoid=%d keeps this user from perf events; run 'sysctl "
            "kernel.perf_event_paranoid=%d'",
            paranoia, USER_EVENTS_PARANOIA);
    } else if (facts->perf_errno) {
        add(verdict->problems,
            "perf_event_open fails (%s); allow it in this container's or service's security "
            "policy, or use the emulated mode",
            g_strerror(facts->perf_errno));
    }
    add(verdict->lacks, "the guest's own counts: it sees what its code costs to emulate");
    add(verdict->lacks, "branch records and precise samples, which the emulated mode has");
    if (facts->system->pmu_count == 0) {
        add(verdict->lacks,
            "every event but cycles, which are the task clock: the host has no PMU");
    }
}

static void judge_kvm(const struct facts *facts, const char *why_not, struct verdict *verdict)
{
    if (why_not) {
        add(verdict->problems, "%s", why_not);
    }
    if (facts->kvm_errno && facts->system->kvm_mode != VPMU_KVM_ABSENT) {
        add(verdict->problems,
            "this user cannot use /dev/kvm (%s); run 'sudo usermod -aG kvm $USER' and log in again",
            g_strerror(facts->kvm_errno));
    }
}

static void warn_of_taken_counters(const struct facts *facts, const struct pmu_facts *pmu,
                                   struct verdict *verdict)
{
    if (!pmu->busiest_cpus) {
        return;
    }

    g_autofree char *fewer = g_strdup_printf(", or set pmu-counters=%d", pmu->free);

    add(verdict->warnings,
        "%s has %d of its %d general counters free on CPUs %s, and a guest's counter that finds "
        "the rest pinned reads zero; %s%s",
        pmu->pmu->name, pmu->free, pmu->general, pmu->busiest_cpus,
        facts->system->nmi_watchdog ? "run 'sysctl kernel.nmi_watchdog=0', stop other holders"
                                    : "stop their holders",
        pmu->free > 0 ? fewer : "");
}

static void judge_kvm_perf(const struct facts *facts, struct verdict *verdict)
{
    const VpmuSystem *system = facts->system;

    judge_kvm(facts, system->why_not_perf, verdict);
    if (system->pmu_count > 1) {
        g_autofree char *cpus =
            vpmu_cpu_list_format(system->pmus[0]->cpus, system->pmus[0]->cpu_count);

        add(verdict->warnings,
            "a guest must stay on one kind of core; start it under, say, 'taskset -c %s'", cpus);
    }
    for (size_t i = 0; i < system->pmu_count; i++) {
        warn_of_taken_counters(facts, &facts->pmus[i], verdict);
    }
    if (facts->host_has_legacy_lbr || facts->host_has_guest_pebs) {
        add(verdict->lacks, "migration of LBR and PEBS: only a guest with -cpu host,migratable=off "
                            "gets them, as in 'vpmu run --mode perf'");
    }
    if (!facts->host_has_legacy_lbr) {
        add(verdict->lacks, "branch records: KVM offers only Intel's model-specific LBR");
    }
    if (!facts->host_has_guest_pebs) {
        add(verdict->lacks, "precise sampling: KVM offers only Intel's PEBS, from Ice Lake on");
    }
}

static void judge_mediated(const struct facts *facts, struct verdict *verdict)
{
    judge_kvm(facts, facts->system->why_not_mediated, verdict);
    if (facts->system->kvm_mode == VPMU_KVM_MEDIATED && facts->system->nmi_watchdog) {
        /* Only a running arbiter can turn it off in time, and it may be configured not to. */
        add(facts->arbiter_answers ? verdict->warnings : verdict->problems,
            "the NMI watchdog keeps guests from starting; run 'sysctl kernel.nmi_watchdog=0', or "
            "let vpmud do so while needed");
    }
    if (facts->perf_users->len > 0) {
        add(verdict->warnings, "no guest can start while a host perf event includes guests; stop "
                               "the processes that hold any, or run them under 'vpmu exec'");
    }
    add(verdict->lacks, "branch records and precise sampling: KVM mediates neither");
}

static const struct {
    const char *name;
    void (*judge)(const struct facts *facts, struct verdict *verdict);
} modes[] = {
    [DOCTOR_EMULATED] = {"emulated", judge_emulated},
    [DOCTOR_TCG_PERF] = {"perf-tcg", judge_tcg_perf},
    [DOCTOR_KVM_PERF] = {"perf-kvm", judge_kvm_perf},
    [DOCTOR_MEDIATED] = {"mediated", judge_mediated},
};

struct verdict verdict_for(const struct facts *facts, enum doctor_mode mode)
{
    struct verdict verdict = {
        modes[mode].name,
        g_ptr_array_new_with_free_func(g_free),
        g_ptr_array_new_with_free_func(g_free),
        g_ptr_array_new_with_free_func(g_free),
    };

    modes[mode].judge(facts, &verdict);
    if (facts->qemu_problem) {
        add(verdict.problems, "%s", facts->qemu_problem);
    }
    /* The finer points of a mode that does not work are noise. */
    if (verdict.problems->len > 0) {
        g_ptr_array_set_size(verdict.warnings, 0);
        g_ptr_array_set_size(verdict.lacks, 0);
    }
    return verdict;
}

void verdict_clear(struct verdict *verdict)
{
    g_ptr_array_unref(verdict->problems);
    g_ptr_array_unref(verdict->warnings);
    g_ptr_array_unref(verdict->lacks);
}
