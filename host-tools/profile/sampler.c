#include "sampler.h"

#include <errno.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "unwind.h"

enum {
    DEFAULT_FREQUENCY = 499,
    STACK_BYTES = 8192,
    MIN_CLOCK_PERIOD = 20000,
    USUAL_CYCLE_RATE = 2000000000,
    EVERY_PROCESS = -1,
};

struct sampler {
    Watch *watch;
    const char *event;
    gboolean call_chains, system_wide;
    /*
     * An overflow during a VM entry arrives as if from the guest. So guests have an event of their
     * own, and a sample's layer is that of its event.
     */
    gboolean split;
    Rings *rings;
    GHashTable *descriptors; /* GArrays by pid. */
    GHashTable *guest_ids;
    struct event_totals closed;
    guint64 lost;
};

guint64 period_for(const ProfileOptions *options, guint64 rate)
{
    guint64 period = rate / (options->frequency ? options->frequency : DEFAULT_FREQUENCY);

    /* A period that shares a factor with a loop's length hits only some of its instructions. */
    while (period % 2 == 0 || period % 3 == 0 || period % 5 == 0 || period % 7 == 0) {
        period++;
    }
    return options->period ? (guint64)options->period : period;
}

static gboolean is_clock(const Sampler *sampler)
{
    return g_str_equal(sampler->event, CLOCK_EVENT);
}

static void set_rate(const Sampler *sampler, struct perf_event_attr *attr)
{
    ProfileOptions options = *sampler->watch->options;
    const GPtrArray *asked = options.events;

    if (is_clock(sampler)) {
        /* -c is in events, which need not be the clock's nanoseconds. */
        options.period =
            asked->len && g_str_equal(asked->pdata[0], CLOCK_EVENT) ? options.period : 0;
        attr->sample_period = MAX(period_for(&options, 1000000000), MIN_CLOCK_PERIOD);
    } else if (options.period || g_str_has_suffix(sampler->event, "cycles") ||
               g_str_equal(sampler->event, "instructions")) {
        /* The kernel's own search for a period starts at 1, with a storm of interrupts. */
        attr->sample_period = period_for(&options, USUAL_CYCLE_RATE);
    } else {
        attr->freq = 1;
        attr->sample_freq = options.frequency ? options.frequency : DEFAULT_FREQUENCY;
    }
}

static const VpmuCorePmu *pmu_of(const VpmuSystem *system, unsigned cpu)
{
    for (const VpmuCorePmu *const *pmu = system->pmus; *pmu; pmu++) {
        for (size_t i = 0; i < (*pmu)->cpu_count; i++) {
            if ((*pmu)->cpus[i] == cpu) {
                return *pmu;
            }
        }
    }
    return system->pmus[0];
}

/* Returns why not, or NULL. */
static const char *open_event(Sampler *sampler, int thread, guint index, gboolean for_guests,
                              GArray *fds)
{
    const VpmuSystem *system = sampler->watch->system;
    unsigned cpu = g_array_index(rings_cpus(sampler->rings), unsigned, index);
    struct perf_event_attr attr = {
        .inherit = thread != EVERY_PROCESS,
        .exclude_kernel = sampler->watch->access < ACCESS_OWN_KERNEL,
        .exclude_idle = is_clock(sampler),
        .exclude_host = for_guests,
        .exclude_guest = !for_guests && !is_clock(sampler),
    };
    const char *why = event_for_host(sampler->event, system, pmu_of(system, cpu), &attr);
    guint64 id;

    set_rate(sampler, &attr);
    attr.mmap = attr.mmap2 = attr.comm = attr.comm_exec = attr.task = !for_guests;
    if (!for_guests && sampler->call_chains) {
        attr.sample_type = PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER;
        attr.exclude_callchain_user = 1;
        attr.sample_regs_user = UNWIND_REGISTERS;
        attr.sample_stack_user = STACK_BYTES;
    }

    int fd = why ? -1 : rings_open_event(sampler->rings, attr, thread, index);

    if (fd < 0) {
        return why || errno == ESRCH ? why : perf_explain(errno);
    }
    g_array_append_val(fds, fd);
    if (for_guests && ioctl(fd, PERF_EVENT_IOC_ID, &id) == 0) {
        g_hash_table_add(sampler->guest_ids, GSIZE_TO_POINTER(id));
    }
    return NULL;
}

struct attachment {
    Sampler *sampler;
    GArray *fds;
    const char *why_not;
};

static void attach_thread(void *opaque, int thread)
{
    struct attachment *attachment = opaque;
    Sampler *sampler = attachment->sampler;

    for (guint i = 0; i < rings_cpus(sampler->rings)->len; i++) {
        for (int for_guests = 0; for_guests <= sampler->split && !attachment->why_not;
             for_guests++) {
            attachment->why_not = open_event(sampler, thread, i, for_guests, attachment->fds);
        }
    }
}

static void undo(void *opaque)
{
    g_array_set_size(((struct attachment *)opaque)->fds, 0);
}

static const char *attach(Sampler *sampler, int pid)
{
    struct attachment attachment = {sampler, descriptors_new(), NULL};

    if (pid == EVERY_PROCESS) {
        attach_thread(&attachment, pid);
    } else {
        for_each_thread(pid, attach_thread, undo, &attachment);
    }
    if (attachment.why_not) {
        undo(&attachment);
    }
    g_hash_table_insert(sampler->descriptors, GINT_TO_POINTER(pid), attachment.fds);
    return attachment.why_not;
}

void sampler_attach(Sampler *sampler, int pid)
{
    const char *why_not = sampler->system_wide ? NULL : attach(sampler, pid);

    if (why_not) {
        watch_note(sampler->watch, "the host does not sample the VM with pid %d: %s", pid, why_not);
    }
}

void sampler_detach(Sampler *sampler, int pid)
{
    const GArray *fds = g_hash_table_lookup(sampler->descriptors, GINT_TO_POINTER(pid));

    if (fds) {
        rings_add_totals(fds, &sampler->closed);
        g_hash_table_remove(sampler->descriptors, GINT_TO_POINTER(pid));
    }
}

/* Where VMs are sampled one by one, this tries the event on ourselves. */
static const char *choose_event(Sampler *sampler, const char *event)
{
    const VpmuSystem *system = sampler->watch->system;
    struct perf_event_attr trial = {.disabled = 1, .exclude_kernel = 1, .exclude_guest = 1};
    const char *why_not = event_for_host(event, system, system->pmus[0], &trial);

    sampler->event = event;
    sampler->split = !is_clock(sampler) && system->kvm_mode != VPMU_KVM_ABSENT;
    if (why_not) {
        return why_not;
    }
    if (sampler->split && host_may_be_mediated(system)) {
        return "a mediated guest has the PMU to itself";
    }
    if (sampler->system_wide) {
        return attach(sampler, EVERY_PROCESS);
    }
    set_rate(sampler, &trial);

    int fd = perf_open(&trial, 0, -1);

    return fd >= 0 && close(fd) == 0 ? NULL : perf_explain(errno);
}

Sampler *sampler_new(Watch *watch, const char *event, gboolean call_chains)
{
    g_autoptr(GError) error = NULL;
    Rings *rings = watch->access ? rings_new(watch, &error) : NULL;

    if (!rings) {
        watch_note(watch, "only emulated guests are sampled: %s",
                   error ? error->message : perf_access_remedy(ACCESS_OWN_USER));
        return NULL;
    }

    Sampler *sampler = g_new(Sampler, 1);

    *sampler = (Sampler){
        .watch = watch,
        .call_chains = call_chains,
        .system_wide = watch->access == ACCESS_SYSTEM && !watch->options->vms->len,
        .rings = rings,
        .descriptors = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
        .guest_ids = g_hash_table_new(NULL, NULL),
    };

    const char *why_not = choose_event(sampler, event);

    if (why_not && !is_clock(sampler)) {
        watch_note(watch, "the host samples on " CLOCK_EVENT ", not on %s: %s", event, why_not);
        why_not = choose_event(sampler, CLOCK_EVENT);
    }
    if (why_not) {
        watch_note(watch, "only emulated guests are sampled: %s", why_not);
        sampler_free(sampler);
        return NULL;
    }
    if (watch->access < ACCESS_OWN_KERNEL) {
        watch_note(watch, "host-kernel and KVM guests are not sampled: %s",
                   perf_access_remedy(ACCESS_OWN_KERNEL));
    }
    if (watch->access < ACCESS_SYSTEM && !watch->options->vms->len) {
        watch_note(watch, "only your VMs are sampled: %s", perf_access_remedy(ACCESS_SYSTEM));
    }
    watch_lease(watch, is_clock(sampler) ? 0 : 1 + sampler->split);
    return sampler;
}

void sampler_free(Sampler *sampler)
{
    g_hash_table_unref(sampler->descriptors);
    g_hash_table_unref(sampler->guest_ids);
    rings_free(sampler->rings);
    g_free(sampler);
}

const char *sampler_event(const Sampler *sampler)
{
    return sampler->event;
}

Rings *sampler_rings(const Sampler *sampler)
{
    return sampler->rings;
}

static void decode_chains(struct host_sample *sample)
{
    const guint64 *next = (const guint64 *)(sample->head + 1);

    sample->kernel_depth = *next++;
    sample->kernel_chain = next;
    next += sample->kernel_depth;

    guint64 abi = *next++;

    sample->registers = abi == PERF_SAMPLE_REGS_ABI_64 ? next : NULL;
    next += abi == PERF_SAMPLE_REGS_ABI_NONE ? 0 : __builtin_popcountll(UNWIND_REGISTERS);

    guint64 room = *next++;

    sample->stack = (const guint8 *)next;
    sample->stack_size = room ? next[room / sizeof(*next)] : 0;
}

struct host_sample sampler_decode(const Sampler *sampler, const struct perf_event_header *record)
{
    static const enum privilege privileges[PERF_RECORD_MISC_CPUMODE_MASK + 1] = {
        [PERF_RECORD_MISC_KERNEL] = PRIVILEGE_KERNEL,
        [PERF_RECORD_MISC_HYPERVISOR] = PRIVILEGE_KERNEL,
        [PERF_RECORD_MISC_GUEST_KERNEL] = PRIVILEGE_GUEST_KERNEL,
        [PERF_RECORD_MISC_GUEST_USER] = PRIVILEGE_GUEST_USER,
    };
    struct host_sample sample = {
        .head = (const struct sample_head *)record,
        .privilege = privileges[record->misc & PERF_RECORD_MISC_CPUMODE_MASK],
        .has_address = TRUE,
    };
    gboolean in_guest = sample.privilege >= PRIVILEGE_GUEST_USER;
    gboolean for_guests =
        g_hash_table_contains(sampler->guest_ids, GSIZE_TO_POINTER(sample.head->id));

    if (!is_clock(sampler) && in_guest != for_guests) {
        sample.privilege = for_guests ? PRIVILEGE_GUEST_KERNEL : PRIVILEGE_KERNEL;
        sample.has_address = FALSE;
    } else if (!in_guest && sampler->call_chains) {
        decode_chains(&sample);
    }
    return sample;
}

guint64 sampler_take_lost(Sampler *sampler, gboolean thorough)
{
    struct event_totals totals = sampler->closed;
    guint64 before = sampler->lost;
    GHashTableIter iterator;
    void *fds;

    g_hash_table_iter_init(&iterator, sampler->descriptors);
    while (thorough && g_hash_table_iter_next(&iterator, NULL, &fds)) {
        rings_add_totals(fds, &totals);
    }

    /* A thread's event on one CPU is enabled while the thread runs on any. */
    double covered = (double)totals.running / (double)MAX(totals.enabled, 1) *
                     (sampler->system_wide ? 1 : rings_cpus(sampler->rings)->len);

    if (thorough && !is_clock(sampler) && totals.enabled && covered < 0.95) {
        watch_note(sampler->watch,
                   "the host's samples cover under %d%% of the time, for want of counters; see "
                   "`vpmu status`",
                   (int)(covered * 20 + 1) * 5);
    }
    sampler->lost = MAX(before, MAX(totals.lost, rings_lost(sampler->rings)));
    return sampler->lost - before;
}
