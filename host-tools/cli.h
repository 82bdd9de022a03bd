/* Options, from a table that also yields --help. Values stay the bytes that they were. */
#pragma once

#include <glib.h>

struct cli_option {
    const char *name;       /* Without dashes; "event,e" is also -e. NULL ends the table. */
    const char *value_name; /* NULL for a flag. */
    const char *help;
    /* The error need not name the option or its value. */
    gboolean (*parse)(void *settings, const char *value, GError **error);
};

/* For a command whose only option is --json, and whose settings are that gboolean. */
extern const struct cli_option cli_json_options[];

/* For an option's `parse`. */
gboolean cli_parse_number(const char *text, gint64 least, gint64 most, gint64 *number,
                          GError **error);
gboolean cli_parse_int(const char *text, int least, int most, int *number, GError **error);

struct cli_command {
    const char *name, *operands, *description;
    const struct cli_option *options;
};

/*
 * Parses `arguments`, which start after the command's name and end with NULL. Options stop at "--"
 * or at the first operand. Returns the operands, or NULL on error. --help prints and exits.
 */
char **cli_parse(const struct cli_command *command, char **arguments, void *settings,
                 GError **error);
