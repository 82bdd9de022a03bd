/*
 * One end of a byte stream that crosses the link. Credit gives each stream its own back-pressure,
 * so a stalled reader holds up neither the other streams nor signals. Shared with the agent.
 */
#pragma once

#include <poll.h>

#include "link.h"

enum stream_role {
    STREAM_UNUSED,
    STREAM_SENDER,   /* Reads the descriptor and sends. */
    STREAM_RECEIVER, /* Receives and writes the descriptor. */
};

struct stream {
    enum stream_id id;
    enum stream_role role;
    int fd;             /* Borrowed. */
    size_t write_limit; /* The most that one write may carry without blocking. */
    size_t in_flight;   /* Bytes for which no credit has been returned yet. */
    struct queue unwritten;
    /*
     * For a pipe that leads to the command. The sender only copies what is in its pipe, and takes
     * it out when credit says that the command has read it. What the command leaves, stays.
     */
    bool is_exact;
    char eof_key;     /* If not 0, sent for a terminal's end of file, which is not final. */
    bool ended;       /* The writer has finished. */
    bool reader_gone; /* The reader has. */
    int error;        /* The errno that ended the stream here, if any. */
};

/* Starts zeroed. */
struct streams {
    struct stream by_id[STREAM_COUNT];
    struct stream *used[STREAM_COUNT];
    size_t count;
};

struct stream *streams_add(struct streams *streams, enum stream_id id, enum stream_role role,
                           int fd);
void streams_clear(struct streams *streams);

/* Whether the descriptor has no further use. */
bool stream_is_finished(const struct stream *stream);

/* What to wait for. The descriptor is -1 when the stream waits for the link instead. */
struct pollfd stream_poll(const struct stream *stream);

/* Reads or writes once, after poll() has found the descriptor ready. */
void stream_transfer(struct stream *stream, struct link *link);

/*
 * For an exact receiver: returns credit once the command has read all that has come or, if
 * `is_final`, for as much as it has.
 */
void stream_credit_reads(struct stream *stream, struct link *link, bool is_final);

/* Ends a sender's stream without waiting for the end of its file. */
void stream_end(struct stream *stream, struct link *link);

/* Applies a DATA, END, CREDIT or READER_GONE frame. False if the peer had no right to send it. */
bool streams_accept(struct streams *streams, const struct frame *frame);
