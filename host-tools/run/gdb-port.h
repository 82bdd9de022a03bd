/*
 * The port of --gdb. Whoever debugs the guest can use the caller's files, and any user can connect
 * to a port on loopback. So we listen instead of QEMU, and pass on only the caller's connections.
 */
#pragma once

#include "../qemu.h"

/* Listens, and gives a QEMU that has not started a private socket for its debugger. */
struct gdb_port *gdb_port_new(int port, Qemu *qemu, GError **error);
/* Starts to take connections, on a thread of its own. */
void gdb_port_start(struct gdb_port *port);
/* Call once QEMU has ended. */
void gdb_port_free(struct gdb_port *port);
