/* A process's call chain, from a copy of its stack. Few programs keep frame pointers. */
#pragma once

#include "sampler.h"
#include "tasks.h"

/* For sample_regs_user: the frame pointer, on Arm the link register, the stack pointer, the PC. */
#if defined(__x86_64__)
#define UNWIND_REGISTERS (G_GUINT64_CONSTANT(7) << 6)
#elif defined(__aarch64__)
#define UNWIND_REGISTERS (G_GUINT64_CONSTANT(15) << 29)
#else
#error "vpmu runs on x86-64 and arm64"
#endif

/* Fills `places`, the innermost first, and returns how many. A caller's is inside its call. */
size_t unwind(Tasks *tasks, struct task *task, const struct host_sample *sample,
              struct place *places, size_t room);
