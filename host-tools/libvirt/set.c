/* SPDX-License-Identifier: MIT */
/* vpmu domain set. */
#include <stdlib.h>
#include <string.h>

#include "../install.h"
#include "../message.h"
#include "live-filter.h"
#include "needs.h"
#include "subcommands.h"

#define PACKAGED_QEMU "/usr/libexec/vpmu/qemu/bin/qemu-system-"

struct change {
    Source *source;
    Domain *domain; /* as it was, but with the new entries and settings */
    gboolean turns_off;
    GPtrArray *live_names; /* of the live settings that were assigned */
    gboolean has_others;   /* was anything else? */
};

static void note_assignment(struct change *change, const char *name)
{
    const VpmuSettingInfo *info;

    for (size_t i = 0; (info = vpmu_setting_at(i)); i++) {
        if (info->live && g_str_equal(name, info->name + strlen(SETTING_PREFIX))) {
            g_ptr_array_add(change->live_names, (char *)info->name);
            return;
        }
    }
    change->has_others = TRUE;
}

static gboolean assign(struct change *change, const char *assignment, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(assignment, "=", 2);
    const char *name = g_strstrip(parts[0]);
    const char *value = g_strstrip(parts[1]);
    GPtrArray *entries = change->domain->entries;

    if (g_str_equal(name, "pmu")) {
        change->turns_off = g_str_equal(value, "off");
        change->has_others = TRUE;
        return change->turns_off || g_str_equal(value, "on") ||
               set_error(error, "pmu=%s: there is no such value; allowed: on, off", value);
    }
    /* An entry may be removed by whatever name it has; any other name must be a setting's. */
    if (*value || !entries_find(entries, name)) {
        name += g_str_has_prefix(name, SETTING_PREFIX) ? strlen(SETTING_PREFIX) : 0;
        if (!entries_check_name(name, error)) {
            return FALSE;
        }
    }
    if (g_str_equal(name, "profile") && vpmu_profile_find(value)) {
        value = vpmu_profile_name(vpmu_profile_find(value));
    }
    entries_set(entries, name, value);
    note_assignment(change, name);
    return TRUE;
}

static gboolean assign_all(struct change *change, const GPtrArray *assignments, GError **error)
{
    Domain *domain = change->domain;

    if (!domain->arch) {
        return set_error(error, "vpmu serves only x86 and AArch64 domains of type qemu or kvm");
    }
    for (unsigned i = 0; i < assignments->len; i++) {
        if (!assign(change, assignments->pdata[i], error)) {
            return FALSE;
        }
    }
    if (change->turns_off && assignments->len > 1) {
        return set_error(error, "pmu=off removes all settings; give no others with it");
    }
    if (change->turns_off) {
        g_ptr_array_set_size(domain->entries, 0);
    }
    domain->settings = entries_check(domain->entries, domain->is_kvm, error);
    /* As a QEMU argument, a bare name would mean another version. */
    if (domain_setting(domain, "pmu-profile")) {
        entries_set(domain->entries, "profile", domain_setting(domain, "pmu-profile"));
    }
    return domain->settings != NULL;
}

static xmlNode *need_child(Xml *xml, const char *parent, const char *name)
{
    g_autofree char *path = g_strconcat(parent, "/", name, NULL);
    g_autofree char *parent_markup = g_strdup_printf("<%s/>", parent);
    g_autofree char *markup = g_strdup_printf("<%s/>", name);

    if (!xml_find(xml, parent)) {
        xml_append(xml, xml_root(xml), parent_markup);
    }
    if (!xml_find(xml, path)) {
        xml_append(xml, xml_find(xml, parent), markup);
    }
    return xml_find(xml, path);
}

static char *choose_emulator(const struct change *change, GError **error)
{
    const Domain *domain = change->domain;

    if (source_is_remote(change->source)) {
        return domain->emulator && strstr(domain->emulator, "vpmu")
                   ? g_strdup(domain->emulator)
                   : g_strconcat(PACKAGED_QEMU, domain->arch->target, NULL);
    }
    if (emulator_is_ours(domain->emulator)) {
        return g_strdup(domain->emulator);
    }

    g_autofree char *found = install_find_qemu(arch_find(domain->arch->target, NULL), error);

    return found ? g_canonicalize_filename(found, NULL) : NULL;
}

static gboolean edit(const struct change *change, const char *emulator, GError **error)
{
    const Domain *domain = change->domain;
    const char *state = change->turns_off ? "off" : "on";
    Xml *xml = change->source->xml;

    if (emulator) {
        g_autofree char *printable = printable_text(emulator);

        if (!g_str_equal(printable, emulator)) {
            return set_error(error, "XML cannot hold the path %s; rename the emulator", emulator);
        }
        xml_set_content(xml, need_child(xml, "devices", "emulator"), emulator);
    }
    if (!xml_attribute_is(need_child(xml, "features", "pmu"), "state", state)) {
        xml_set_attribute(xml, xml_find(xml, "features/pmu"), "state", state);
    }
    if (source_is_session(change->source)) {
        entries_write_arguments(xml, domain->entries, domain->arch->cpu_type);
    } else {
        entries_write_element(xml, domain->entries);
    }
    return TRUE;
}

static gboolean store(const struct change *change, const char *chosen, GError **error)
{
    const Source *source = change->source;
    g_autofree char *emulator =
        chosen || change->turns_off ? g_strdup(chosen) : choose_emulator(change, error);
    gboolean moves = emulator && g_strcmp0(emulator, change->domain->emulator) != 0;

    if (*error || !edit(change, moves ? emulator : NULL, error)) {
        return FALSE;
    }
    if (!source_save(source, error)) {
        if (moves && source->handle) {
            g_prefix_error(error,
                           "it stays as it was, since it does not fit %s; remove what that lacks "
                           "with 'virsh edit', or choose another with --emulator: ",
                           emulator);
        }
        return FALSE;
    }
    if (moves) {
        print_line("The emulator is now %s.", emulator);
    }
    if (source_is_session(source) && change->domain->entries->len) {
        print_line("A session daemon has no root hook, so the settings are QEMU arguments in "
                   "<qemu:commandline>, which libvirt counts as a taint.");
    }
    if (source->handle && virDomainHasManagedSaveImage(source->handle, 0) == 1) {
        print_line("The saved guest resumes with its old settings; these apply once it has shut "
                   "down.");
    }
    return TRUE;
}

/* Returns whether the guest has the filter that was asked for, in `applied`. */
static gboolean change_guest(const struct change *change, gboolean *applied, GError **error)
{
    const Source *source = change->source;
    g_autoptr(Domain) running = source_read_running(source, error);
    gboolean changed = FALSE;

    *applied = running && running->pmu_reason &&
               (source_is_remote(source) || emulator_is_ours(running->emulator)) &&
               !(running->is_kvm && running->arch->is_arm);
    if (!running || (*applied && !live_filter_change(source, running, change->domain->settings,
                                                     change->live_names, &changed, error))) {
        return FALSE;
    }
    if (changed) {
        print_line("The running guest has the new filter%s. libvirt notes the use of QEMU's "
                   "monitor as a taint until the guest stops.",
                   source_is_session(source) ? ", which a save or migration does not keep" : "");
    }
    return TRUE;
}

static gboolean apply(struct change *change, const struct request *request, GError **error)
{
    const Source *source = change->source;
    gboolean is_running = source_is_running(source);
    gboolean is_transient = is_running && virDomainIsPersistent(source->handle) == 0;
    gboolean only_filters = change->live_names->len && !change->has_others && !request->emulator;
    gboolean applied = FALSE;

    if (is_transient && !only_filters) {
        return set_error(error, "a transient domain has no stored definition, so only allow and "
                                "deny can change; define it first");
    }
    if (is_running && change->live_names->len && !change_guest(change, &applied, error)) {
        return FALSE;
    }
    if (is_transient) {
        return applied || set_error(error, "this guest's filter cannot change while it runs");
    }
    if (!store(change, request->emulator, error)) {
        return FALSE;
    }
    if (is_running && !(only_filters && applied)) {
        print_line("The %s when the guest has shut down and starts again.",
                   applied ? "rest applies" : "change applies");
    }
    return TRUE;
}

int domain_set(const struct request *request, Source *source, GError **error)
{
    g_autoptr(Domain) domain =
        source_open(source, FALSE, error) ? domain_read_unchecked(source->xml, error) : NULL;
    g_autoptr(GPtrArray) live_names = g_ptr_array_new();
    struct change change = {.source = source, .domain = domain, .live_names = live_names};

    return domain && assign_all(&change, request->assignments, error) &&
                   apply(&change, request, error)
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
