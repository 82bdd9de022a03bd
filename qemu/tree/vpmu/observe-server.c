/* SPDX-License-Identifier: GPL-2.0-or-later */
/*
 * Serves the host's profilers, as vpmu-observe.h describes. Once the machine is built, nothing
 * here waits for one: a profiler that does not read loses samples, and is told how many.
 */
#include "qemu/osdep.h"

#include <poll.h>

#include "qemu/main-loop.h"
#include "qemu/module.h"
#include "qemu/notify.h"
#include "qemu/timer.h"
#include "system/kvm.h"
#include "system/replay.h"
#include "system/runstate.h"
#include "system/system.h"

#include "glue.h"
#include "observe.h"

#define MAX_CLIENTS 16
#define REPORT_INTERVAL_MS 100
#define START_WAIT_MS 5000

typedef struct {
    int fd;
    uint32_t serial;
    Observation *observation; /* NULL until it starts */
} Client;

static GSList *clients;
static QEMUTimer *timer;
static int listener;
static VpmuMode mode; /* kept, since the guest can eject every CPU that has a PMU */
static bool has_run;
static unsigned state_changes;

static bool send_packet(const Client *client, const void *packet, size_t size)
{
    return send(client->fd, packet, size, MSG_DONTWAIT | MSG_NOSIGNAL) >= 0;
}

static void send_report(const Client *client)
{
    g_autofree VpmuObserveSamples *batch = g_new(VpmuObserveSamples, 1);
    VpmuObserveReport report = {
        .kind = VPMU_OBSERVE_REPORT,
        .serial = client->serial,
        .time = (uint64_t)get_clock(),
        .stopped = !runstate_is_running(),
    };
    unsigned changes = state_changes;

    vpmu_observation_read(client->observation, &report);
    /* A migration has stopped the VM while we waited for its vCPUs, and sent later totals. */
    if (changes != state_changes) {
        return;
    }
    /* The totals go first, so that they account for any samples that no longer fit. */
    if (!send_packet(client, &report, sizeof(report))) {
        return;
    }
    batch->kind = VPMU_OBSERVE_SAMPLES;
    for (uint64_t sent = 0; sent < report.queued; sent += batch->count) {
        vpmu_observation_peek(client->observation, batch);
        batch->count = (uint32_t)MIN(batch->count, report.queued - sent);
        if (!send_packet(client, batch,
                         offsetof(VpmuObserveSamples, samples) +
                             batch->count * sizeof(batch->samples[0]))) {
            return;
        }
        vpmu_observation_drop(client->observation, batch->count);
    }
}

static void send_reports(void *opaque G_GNUC_UNUSED)
{
    for (GSList *item = clients; item; item = item->next) {
        const Client *client = item->data;

        if (client->observation) {
            send_report(client);
            timer_mod(timer, qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + REPORT_INTERVAL_MS);
        }
    }
}

/* QEMU also stops the VM on its way out, and at the end of a migration. */
static void follow_run_state(void *opaque, bool running, RunState state G_GNUC_UNUSED)
{
    has_run |= running;
    state_changes++;
    send_reports(opaque);
}

static bool start(Client *client, VpmuObserveStart *wish)
{
    VpmuObserveStarted started = {.kind = VPMU_OBSERVE_STARTED, .from_beginning = !has_run};

    if (client->observation || wish->event_count > (wish->period ? 1 : VPMU_OBSERVE_MAX_EVENTS) ||
        (wish->period && wish->period < VPMU_OBSERVE_MIN_PERIOD)) {
        return false;
    }
    for (unsigned i = 0; i < wish->event_count; i++) {
        wish->events[i][sizeof(wish->events[i]) - 1] = '\0';
    }
    /* Elsewhere the profiler needs only to have been in time, and KVM's vCPUs are left alone. */
    if (mode == VPMU_MODE_EMULATED) {
        client->observation = vpmu_observation_new(wish, &started);
        timer_mod_anticipate(timer, qemu_clock_get_ms(QEMU_CLOCK_REALTIME));
    }
    return send_packet(client, &started, sizeof(started)) && client->observation;
}

/* The only place that frees a client, so none goes while another thread waits for a vCPU. */
static void serve(void *opaque)
{
    Client *client = opaque;
    union {
        uint32_t kind;
        VpmuObserveStart start;
        VpmuObserveRead read;
    } packet = {0};
    ssize_t size = recv(client->fd, &packet, sizeof(packet), MSG_DONTWAIT | MSG_TRUNC);

    if (size < 0 && (errno == EAGAIN || errno == EINTR)) {
        return;
    }
    if (size == sizeof(packet.read) && packet.kind == VPMU_OBSERVE_READ && client->observation) {
        client->serial = packet.read.serial;
        send_report(client);
        return;
    }
    if (size == sizeof(packet.start) && packet.kind == VPMU_OBSERVE_START &&
        start(client, &packet.start)) {
        return;
    }
    clients = g_slist_remove(clients, client);
    qemu_set_fd_handler(client->fd, NULL, NULL, NULL);
    close(client->fd);
    g_clear_pointer(&client->observation, vpmu_observation_free);
    g_free(client);
}

/* All of a system daemon's guests share one user, and none of them is that user's own. */
static bool is_entitled(int fd)
{
    struct ucred peer;
    socklen_t length = sizeof(peer);

    return !vpmu_is_system_domain() ||
           (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &length) == 0 && peer.uid == 0);
}

static void greet(int fd)
{
    VpmuObserveHello hello = {
        .kind = VPMU_OBSERVE_HELLO,
        .version = VPMU_OBSERVE_VERSION,
        .mode = mode,
        .by_kvm = kvm_enabled(),
    };

    if (g_slist_length(clients) == MAX_CLIENTS || !is_entitled(fd)) {
        close(fd);
        return;
    }

    Client *client = g_new0(Client, 1);

    client->fd = fd;
    clients = g_slist_append(clients, client);
    g_strlcpy(hello.name, qemu_name ? qemu_name : "", sizeof(hello.name));
    send_packet(client, &hello, sizeof(hello));
    qemu_set_fd_handler(fd, serve, NULL, client);
}

static void accept_client(void *opaque);

static void resume_accepting(void *opaque G_GNUC_UNUSED)
{
    qemu_set_fd_handler(listener, accept_client, NULL, NULL);
}

/* Neither strangers that knock nor a lack of descriptors may keep the main loop busy. */
static void accept_client(void *opaque G_GNUC_UNUSED)
{
    static QEMUTimer *rest;
    int pid;
    int fd = vpmu_observe_accept(VPMU_OBSERVE_VMM, listener, &pid);

    if (fd >= 0) {
        greet(fd);
        return;
    }
    rest = rest ? rest : timer_new_ms(QEMU_CLOCK_REALTIME, resume_accepting, NULL);
    qemu_set_fd_handler(listener, NULL, NULL, NULL);
    timer_mod(rest, qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + 1);
}

/* Those that are already at work get the guest from its first instruction. */
static void await_profilers(void)
{
    g_auto(GStrv) addresses = vpmu_observe_list(VPMU_OBSERVE_VMM);
    int64_t deadline = qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + START_WAIT_MS;

    for (char **address = addresses; *address; address++) {
        int pid;
        int fd = vpmu_observe_connect(VPMU_OBSERVE_VMM, *address, &pid);

        if (fd >= 0) {
            greet(fd);
        }
    }
    for (GSList *item = clients, *next; item; item = next) {
        Client *client = item->data;
        int64_t left = deadline - qemu_clock_get_ms(QEMU_CLOCK_REALTIME);

        next = item->next;
        if (poll(&(struct pollfd){client->fd, POLLIN, 0}, 1, (int)MAX(left, 0)) > 0) {
            serve(client);
        }
    }
}

static void open_server(Notifier *notifier G_GNUC_UNUSED, void *data G_GNUC_UNUSED)
{
    g_autoptr(GError) error = NULL;

    /* Under record and replay, the main loop cannot wait for a vCPU. */
    if (!vpmu_first_cpu() || replay_mode != REPLAY_MODE_NONE) {
        return;
    }
    mode = vpmu_model_mode(vpmu_first_cpu()->vpmu->model);
    listener = vpmu_observe_listen(VPMU_OBSERVE_VMM, &error);
    if (listener < 0) {
        g_prefix_error(&error, "the host's profilers will not find this guest: ");
        if (!g_error_matches(error, VPMU_ERROR, VPMU_ERROR_UNAVAILABLE)) {
            vpmu_warn(error->message);
        }
        return;
    }
    timer = timer_new_ms(QEMU_CLOCK_REALTIME, send_reports, NULL);
    qemu_add_vm_change_state_handler(follow_run_state, NULL);
    resume_accepting(NULL);
    await_profilers();
}

static void register_server(void)
{
    static Notifier machine_built = {.notify = open_server};

    qemu_add_machine_init_done_notifier(&machine_built);
}

type_init(register_server);
