/* SPDX-License-Identifier: MIT */
/* Stands in for libFuzzer: gives a target each file that is named, or is in a folder that is. */
#include <stdio.h>
#include <stdlib.h>

#include "target.h"

static unsigned replay(const char *path)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    unsigned count = 0;

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *file = g_build_filename(path, name, NULL);

        count += replay(file);
    }
    if (folder) {
        return count;
    }

    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, false, &error);

    g_assert_no_error(error);

    /* A copy, so that a sanitizer sees a read past the end. */
    size_t size = g_mapped_file_get_length(file);
    g_autofree uint8_t *input =
        size ? g_memdup2(g_mapped_file_get_contents(file), size) : g_malloc(1);

    (void)fprintf(stderr, "replaying %s\n", path);
    LLVMFuzzerTestOneInput(input, size);
    return 1;
}

int main(int argc, char **argv)
{
    unsigned count = 0;

    for (int i = 1; i < argc; i++) {
        count += replay(argv[i]);
    }
    printf("replayed %u inputs\n", count);
    return count ? EXIT_SUCCESS : EXIT_FAILURE;
}
