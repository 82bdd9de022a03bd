/*
 * What `vpmu run` and its agent in the guest say to each other over one virtio serial port.
 *
 * Both ends come from one build and are 64-bit little-endian, so structures travel as they are.
 * The agent sends READY and waits; that is the moment at which a guest is saved for warm starts.
 */
#pragma once

#include <stdint.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "../exit-status.h"

/* Begins the console line with which the agent gives up. */
#define AGENT_FAILURE_PREFIX "vpmu-agent: "

/* The initramfs directory of modules, which the agent loads in the order of their names. */
#define AGENT_MODULE_DIRECTORY "modules"

/* Where the guest sees its perf. scripts/fetch-guest.sh writes this path into the program. */
#define GUEST_TOOLS "/run/vpmu-guest"

/* Describes the guest's PMU to `vpmu metrics`. */
#define GUEST_PMU_FILE "/run/vpmu-guest.pmu"

/* Set to the kind of lab on the kernel's command line, and so in the agent's environment. */
#define LAB_VARIABLE "VPMU_LAB"

#define HOST_TREE_TAG "host"
#define SHARE_TAG_FORMAT "share%u"

enum {
    FRAME_PAYLOAD_MAX = 256 * 1024,
    /* Bytes of one stream that may be on their way before the receiver returns credit. */
    STREAM_WINDOW = 256 * 1024,
};

enum frame_type {
    /* Either way; the tag is an enum stream_id. */
    FRAME_DATA,
    FRAME_END,         /* No more data follows. */
    FRAME_CREDIT,      /* The reader took `value` bytes. */
    FRAME_READER_GONE, /* Nobody reads this stream any more. */

    /* To the agent. */
    FRAME_JOB_TEXT, /* One string of the job; the tag is an enum job_text. */
    FRAME_JOB,      /* struct job_settings; starts the command. */
    FRAME_SIGNAL,   /* Send signal `value`; 0 only asks for a sign of life. */
    FRAME_RESIZE,   /* struct winsize. */

    /* From the agent. */
    FRAME_READY,
    FRAME_ALIVE,        /* Answers FRAME_SIGNAL. */
    FRAME_NOTICE,       /* A line for the user. */
    FRAME_INPUT_OFFSET, /* int64_t: how far the command read a DESCRIPTOR_FILE. */
    FRAME_EXIT,         /* Files are flushed and all output is sent; exit with `value`. */

    FRAME_TYPE_COUNT,
};

struct frame_header {
    uint16_t type;
    uint16_t tag;
    uint32_t value;
    uint32_t length; /* Of the payload that follows. */
};

/* The first three equal the descriptors that they usually serve. */
enum stream_id {
    STREAM_INPUT,
    STREAM_OUTPUT,
    STREAM_ERROR,
    STREAM_TERMINAL, /* What the guest's pseudo-terminal prints. */
    STREAM_COUNT,
};

enum descriptor_kind {
    DESCRIPTOR_NULL,
    DESCRIPTOR_PIPE,
    DESCRIPTOR_SOCKET,
    DESCRIPTOR_TERMINAL,
    DESCRIPTOR_FILE,           /* For stdin: JOB_INPUT_FILE. */
    DESCRIPTOR_SAME_AS_OUTPUT, /* For stderr, which keeps the order of the two after 2>&1. */
};

enum job_text {
    JOB_ARGUMENT,
    JOB_ENVIRONMENT,
    JOB_GROUP, /* A supplementary group, in decimal. */
    JOB_SHARE, /* A writable directory; the Nth has the Nth share tag. */
    JOB_DIRECTORY,
    JOB_HOSTNAME,
    JOB_PMU, /* For GUEST_PMU_FILE. */
    /* Paths on the host. All but the first may be absent. */
    JOB_TOOLS,
    JOB_INPUT_FILE,
    JOB_TEMPORARY_DIRECTORY,
    JOB_MODULES,
    JOB_SYSTEM_TREE,
    JOB_VPMU,
    JOB_TEXT_COUNT,
};

struct job_limit {
    uint64_t resource, soft, hard;
};

struct job_settings {
    int64_t seconds, nanoseconds;
    uint8_t random_seed[64];
    uint64_t ignored_signals; /* Bit N is signal N. */
    struct job_limit limits[3];
    uint32_t uid, gid, umask;
    uint32_t repeatable;
    uint32_t descriptors[3]; /* enum descriptor_kind */
    int64_t input_offset;
    struct termios terminal_modes;
    struct winsize terminal_size;
};
