/* SPDX-License-Identifier: GPL-2.0-or-later */
/* libvirt 9.0 passes -no-acpi for a domain without <acpi/>, and QEMU no longer has that option. */
#include "qemu/osdep.h"

#ifdef __GLIBC__
static char **find_word(char **words, const char *word)
{
    while (*words && !g_str_equal(*words, word)) {
        words++;
    }
    return *words ? words : NULL;
}

/* glibc gives constructors the arguments of main(). Their number cannot change. */
static void __attribute__((constructor)) translate_no_acpi(int argc G_GNUC_UNUSED, char **argv)
{
    static char harmless[] = "-no-user-config";
    char **no_acpi = find_word(argv, "-no-acpi");
    char **machine = find_word(argv, "-machine");

    if (no_acpi && machine && machine[1] && find_word(argv, harmless)) {
        machine[1] = g_strconcat(machine[1], ",acpi=off", NULL);
        *no_acpi = harmless;
    }
}
#endif
