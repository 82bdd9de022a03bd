/* SPDX-License-Identifier: MIT */
#include "trial.h"

#include <sched.h>
#include <string.h>

#include <vpmu-system.h>

#include "../qemu.h"
#include "needs.h"

static const char *option_value(char **words, const char *option)
{
    for (; words[0] && words[1]; words++) {
        if (g_str_equal(words[0], option)) {
            return words[1];
        }
    }
    return NULL;
}

/* Where cores differ, the affinity chooses the PMU. */
static void move_to(const char *list)
{
    g_autoptr(GArray) cpus = vpmu_cpu_list_parse(list);
    cpu_set_t set[VPMU_MAX_HOST_CPUS / CPU_SETSIZE] = {0};

    for (unsigned i = 0; i < cpus->len; i++) {
        CPU_SET_S(g_array_index(cpus, unsigned, i), sizeof(set), set);
    }
    sched_setaffinity(0, sizeof(set), set);
}

/* Some errors name a setting, and the user needs its line. */
static void add_line(const Domain *domain, GError **error)
{
    for (unsigned i = 0; i < domain->entries->len; i++) {
        const struct entry *entry = domain->entries->pdata[i];
        g_autofree char *name = g_strconcat(SETTING_PREFIX, entry->name, NULL);

        if (strstr((*error)->message, name)) {
            g_prefix_error(error, "line %u: ", entry->line);
            return;
        }
    }
}

gboolean trial_run(const Domain *domain, const char *command_line, const char *reservation,
                   GError **error)
{
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(command_line, NULL, &words, error)) {
        return FALSE;
    }

    g_autoptr(Qemu) qemu = qemu_new(domain->emulator, arch_find(domain->arch->target, NULL),
                                    option_value(words, "-cpu") ?: "max");
    const VpmuSettingInfo *info;

    qemu_add_option(qemu, "-accel", "%s", domain->is_kvm ? "kvm" : "tcg");
    qemu_add_option(qemu, "-m", "16");
    qemu_add_option(qemu, "-name", "vpmu domain check");
    if (domain->is_kvm && domain->arch->is_arm) {
        qemu_add_option(qemu, "-machine", "gic-version=host");
    }
    for (size_t i = 0; (info = vpmu_setting_at(i)); i++) {
        const char *value = domain_setting(domain, info->name);

        if (value && emulator_is_ours(domain->emulator)) {
            qemu_add_option(qemu, "-global", "%s.%s=%s", domain->arch->cpu_type, info->name, value);
        }
    }
    if (domain->cpus) {
        move_to(domain->cpus);
    }
    if (reservation) {
        g_setenv("VPMU_RESERVATION", reservation, TRUE);
    }
    if (!qemu_start(qemu, error)) {
        add_line(domain, error);
        return FALSE;
    }
    return TRUE;
}
