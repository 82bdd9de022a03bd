/* SPDX-License-Identifier: MIT */
/* vpmu doctor: facts about the host, the verdict that follows for each mode, and the report. */
#pragma once

#include <vpmu-system.h>

/* A number is -1 while it is unknown. */
struct pmu_facts {
    const VpmuCorePmu *pmu;
    int general, fixed;
    int free;           /* the fewest on any of its CPUs */
    char *busiest_cpus; /* those with that few, if some counters are taken */
    int pinned;         /* the most general counters that pinned events cost a guest on a CPU */
};

struct facts {
    VpmuSystem *system;
    struct pmu_facts *pmus; /* as many as the system's */
    GArray *perf_users;
    bool sees_all_users;
    int kvm_errno;  /* of access to /dev/kvm */
    int perf_errno; /* of opening the task clock */
    bool host_has_legacy_lbr;
    bool host_has_guest_pebs;
    char *qemu_problem;
    bool arbiter_answers;
    char *arbiter_problem;
    bool enforcing;
    char *enforcement_problem; /* with its remedy; NULL if the arbiter is enforcing */
    bool arbiter_counts_watchdog;
    int host_reserve;
};

/* What files under `root` say. */
struct facts *facts_read(const char *root);
/* What only this machine's kernel, QEMU and arbiter can say. */
void facts_probe(struct facts *facts);
/* The general counters that are left for a perf-backed guest; -1 if unknown or in other modes. */
int facts_guest_counters(const struct facts *facts, const struct pmu_facts *pmu);
void facts_free(struct facts *facts);
typedef struct facts Facts;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Facts, facts_free)

enum doctor_mode {
    DOCTOR_EMULATED,
    DOCTOR_TCG_PERF,
    DOCTOR_KVM_PERF,
    DOCTOR_MEDIATED,
    DOCTOR_MODE_COUNT,
};

/* Arrays of sentences without stops. The mode works if there are no problems. */
struct verdict {
    const char *name;
    GPtrArray *problems; /* each with its remedy */
    GPtrArray *warnings; /* likewise */
    GPtrArray *lacks;
};

struct verdict verdict_for(const struct facts *facts, enum doctor_mode mode);
void verdict_clear(struct verdict *verdict);

char *doctor_text(const struct facts *facts);
char *doctor_json(const struct facts *facts);
