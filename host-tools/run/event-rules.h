/* Tells a booting guest's agent which events its PMU can count. */
#pragma once

#include "../qemu.h"
#include "link.h"

/* Queues a FRAME_EVENT_RULES. It is empty if the guest has no PMU of ours, or may count anything.
 */
void event_rules_send(struct link *link, Qemu *qemu, gboolean is_emulated);
