#include "machine.h"

#include <unistd.h>

#include "initramfs.h"
#include "protocol.h"

/* The user's --append follows these, and so overrides them. */
static const char *const kernel_arguments[] = {
    /* With -no-reboot, a panic ends QEMU at once. */
    "panic=-1",
    /* The NMI watchdog would hold a counter; the others mistake a busy host for a hang. */
    "nmi_watchdog=0 nosoftlockup rcupdate.rcu_cpu_stall_suppress=1",
    /* An emulated CPU does not speculate, and fixed addresses let profiles be compared. */
    "mitigations=off nokaslr",
    /* Time spent on nothing that a guest of ours uses. */
    "cryptomgr.notests audit=0 init_on_alloc=0",
    "sysctl.kernel.perf_event_paranoid=-1 sysctl.kernel.kptr_restrict=0",
    "sysctl.kernel.dmesg_restrict=0",
    /* Emulated interrupts are slow, so Linux would throttle. The rate is read-only afterwards. */
    "sysctl.kernel.perf_event_max_sample_rate=100000 sysctl.kernel.perf_cpu_time_max_percent=0",
    /* Logs fatal signals, from which the agent learns of a SIGILL in any process. */
    "sysctl.debug.exception-trace=1",
    NULL,
};

static char *lab_arguments(const RunOptions *options)
{
    const char *parameter = options->arch->lab.mediated_parameter;

    if (!options->lab) {
        return g_strdup("");
    }

    GString *arguments = g_string_new(" nmi_watchdog=1");
    g_string_append_printf(arguments, " " LAB_VARIABLE "=%s", kvm_mode_name(options->lab));
    if (parameter) {
        g_string_append_printf(arguments, " %s=%d", parameter, options->lab == KVM_MEDIATED);
    }
    return g_string_free(arguments, FALSE);
}

static char *kernel_command_line(const RunOptions *options, const char *extra)
{
    g_autofree char *common = g_strjoinv(" ", (char **)kernel_arguments);
    g_autofree char *lab = lab_arguments(options);

    return g_strdup_printf("%s loglevel=%d %s%s%s%s", options->arch->kernel_arguments,
                           options->console ? 7 : 5, common, lab, extra, options->append->str);
}

/*
 * Each timer interrupt evicts lines from the modelled caches, and by the host's clock a slow
 * emulator gets many. With this, an instruction takes a nanosecond. It would serialize several
 * CPUs.
 */
static gboolean clock_follows_instructions(const RunOptions *options)
{
    return options->repeatable && options->smp == 1 && !options->mode && !options->lab;
}

/* Option and value by turns. */
static GStrv hardware_options(const struct run_plan *plan)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *smp = g_strdup_printf("%d", plan->options->smp);
    g_autofree char *memory = g_strdup_printf("%" G_GUINT64_FORMAT "M", plan->options->memory_mib);

    if (plan->options->mode) {
        g_strv_builder_add_many(builder, "-accel", "kvm", NULL);
    }
    if (clock_follows_instructions(plan->options)) {
        g_strv_builder_add_many(builder, "-icount", "shift=0", NULL);
    }
    if (plan->options->lab && plan->options->arch->lab.machine) {
        g_strv_builder_add_many(builder, "-machine", plan->options->arch->lab.machine, NULL);
    }
    g_strv_builder_add_many(builder, "-smp", smp, "-m", memory, "-serial", "chardev:console", NULL);
    g_strv_builder_add_many(builder, "-device", "virtio-serial-pci,max_ports=2", "-device",
                            "virtserialport,chardev=agent", NULL);
    g_strv_builder_add_many(builder, "-device",
                            "virtio-9p-pci,fsdev=" HOST_TREE_TAG ",mount_tag=" HOST_TREE_TAG, NULL);
    for (guint i = 0; i < plan->shares->len; i++) {
        g_autofree char *device = g_strdup_printf(
            "virtio-9p-pci,fsdev=" SHARE_TAG_FORMAT ",mount_tag=" SHARE_TAG_FORMAT, i, i);
        g_strv_builder_add_many(builder, "-device", device, NULL);
    }
    return g_strv_builder_end(builder);
}

char *machine_describe(const struct run_plan *plan)
{
    g_auto(GStrv) options = hardware_options(plan);
    g_autofree char *hardware = g_strjoinv(" ", options);
    g_autofree char *command_line = kernel_command_line(plan->options, "");

    return g_strjoin("\n", plan->options->arch->machine, plan->options->cpu, hardware, command_line,
                     NULL);
}

/* Files are made as the user that runs QEMU. A tree may span file systems, whose inodes clash. */
static void add_export(Qemu *qemu, const char *tag, const char *path, gboolean writable)
{
    g_autofree char *escaped = qemu_escape(path);

    qemu_add_option(qemu, "-fsdev",
                    "local,id=%s,security_model=none,multidevs=remap,readonly=%s,path=%s", tag,
                    writable ? "off" : "on", escaped);
}

Qemu *machine_new(const struct run_plan *plan)
{
    const RunOptions *options = plan->options;
    Qemu *qemu = qemu_new(plan->files->qemu, options->arch, options->cpu);
    g_auto(GStrv) hardware = hardware_options(plan);
    g_autofree char *name = qemu_escape(options->name ? options->name : "vpmu-run");

    for (char **option = hardware; *option; option += 2) {
        qemu_add_option(qemu, option[0], "%s", option[1]);
    }
    qemu_add_option(qemu, "-name", "guest=%s,debug-threads=on", name);
    /* Even a resumed guest needs this: it decides which ROMs the machine has. */
    qemu_add_option(qemu, "-kernel", "%s", plan->files->kernel);

    add_export(qemu, HOST_TREE_TAG, "/", FALSE);
    for (guint i = 0; i < plan->shares->len; i++) {
        g_autofree char *tag = g_strdup_printf(SHARE_TAG_FORMAT, i);
        add_export(qemu, tag, plan->shares->pdata[i], TRUE);
    }
    return qemu;
}

/* An emulated TSC is the host's. Linux's own measurement of it fails when the host is busy. */
static char *tsc_argument(const RunOptions *options)
{
#ifdef __x86_64__
    enum {
        MEASURE_MICROSECONDS = 30000,
        READING_ATTEMPTS = 20
    };
    struct reading {
        gint64 time;
        guint64 ticks, uncertainty;
    } ends[2] = {{.uncertainty = G_MAXUINT64}, {.uncertainty = G_MAXUINT64}};

    if (!options->arch->has_tsc || options->mode) {
        return g_strdup("");
    }
    if (clock_follows_instructions(options)) {
        return g_strdup(" tsc_early_khz=1000000");
    }
    for (int end = 0; end < 2; end++) {
        g_usleep(end ? MEASURE_MICROSECONDS : 0);
        for (int attempt = 0; attempt < READING_ATTEMPTS; attempt++) {
            struct reading now = {.ticks = __builtin_ia32_rdtsc()};

            now.time = g_get_monotonic_time();
            now.uncertainty = __builtin_ia32_rdtsc() - now.ticks;
            if (now.uncertainty < ends[end].uncertainty) {
                ends[end] = now;
            }
        }
    }
    return g_strdup_printf(" tsc_early_khz=%" G_GUINT64_FORMAT,
                           (ends[1].ticks - ends[0].ticks) * 1000 / (ends[1].time - ends[0].time));
#else
    (void)options;
    return g_strdup("");
#endif
}

gboolean machine_add_boot(Qemu *qemu, const struct run_plan *plan, GError **error)
{
    int initramfs = initramfs_build(plan->files, error);

    if (initramfs < 0) {
        return FALSE;
    }
    qemu_add_option(qemu, "-initrd", "/proc/self/fd/%d", qemu_add_fd(qemu, initramfs));
    close(initramfs);

    g_autofree char *tsc = tsc_argument(plan->options);
    g_autofree char *command_line = kernel_command_line(plan->options, tsc);
    qemu_add_option(qemu, "-append", "%s", command_line);
    if (plan->options->gdb_port) {
        qemu_add_option(qemu, "-gdb", "tcp:127.0.0.1:%d", plan->options->gdb_port);
    }
    return TRUE;
}
