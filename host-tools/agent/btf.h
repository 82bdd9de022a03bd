/* The running kernel's description of its own types. libbpf would not fit in a static agent. */
#pragma once

#include <linux/btf.h>
#include <stdbool.h>

struct btf {
    char *file;
    const char *strings;
    const struct btf_type **types; /* By id. */
    unsigned count;
};

/* False if the kernel has none. */
bool btf_read(struct btf *btf);
void btf_free(struct btf *btf);

/* The id of the BTF_KIND_* of this name, or 0. */
unsigned btf_find(const struct btf *btf, unsigned kind, const char *name);
/* Where a member such as "hw.config" starts in a structure, in bytes; or -1. */
int btf_offset(const struct btf *btf, unsigned structure, const char *path);
