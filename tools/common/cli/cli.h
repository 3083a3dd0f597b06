/* What the programs share: exit statuses, remarks, options and seeds. */
#ifndef COMMON_CLI_CLI_H
#define COMMON_CLI_CLI_H

#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>

#include <cave/cave.h>

#include "base/compiler.h"

/* In order of gravity, so that the worst of several is the greatest. */
enum exit_status { EXIT_DONE, EXIT_FAULT, EXIT_TROUBLE };

/* Long options with no letter. A program numbers its own from OPTION_OWN. */
enum { OPTION_VERSION = 256, OPTION_SHAPE, OPTION_STEPS, OPTION_LEVEL, OPTION_READ_AS, OPTION_OWN };

/* Every program's table of long options ends with these, and its letters start with CLI_LETTERS. */
#define CLI_LETTERS ":hr:"
/* clang-format off */
#define CLI_OPTIONS \
    {"rules", required_argument, NULL, 'r'}, \
    {"help", no_argument, NULL, 'h'}, \
    {"version", no_argument, NULL, OPTION_VERSION}, \
    {NULL, 0, NULL, 0}
/* clang-format on */

struct program {
    const char *name;
    const char *help;
    const char *letters;
    const struct option *options;
};

/* Call first. */
void cli_start(const struct program *program);

/* The next option for the program to handle, with its argument in optarg, or -1 after the last.
 * It stores --rules, unless `rules` is NULL, and exits after --help, --version or a usage error. */
int cli_next_option(int argc, char *argv[], enum cave_rules *rules);

/* Call last, and return the result from main: it turns a failed write into EXIT_TROUBLE. */
int cli_finish(enum exit_status status);

/* Prints one line on standard error, after the program's name. The whole message is escaped. */
void cli_remark(const char *format, ...) PRINTF_LIKE(1, 2);

/* While it is quiet, cli_note() says nothing. */
void cli_be_quiet(bool quietly);

/* A remark that is not about a failure. */
void cli_note(const char *format, ...) PRINTF_LIKE(1, 2);

/* Remarks, points to --help, and exits with EXIT_TROUBLE. */
_Noreturn void cli_usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

/* Until this is called with NULL, usage errors are about options that the file at `path` holds. */
void cli_blame(const char *path);

/* Remarks "SUBJECT: cause" for a failed library call, and returns EXIT_TROUBLE. */
enum exit_status cli_failure(const char *subject, enum cave_status status);

/* Both exit with EXIT_TROUBLE if memory ran out. cli_need() returns `allocation`. */
void cli_need_memory(bool sufficed);
void *cli_need(void *allocation);

/* Like fprintf(), but escapes all that it formats, line ends too. */
void cli_print_escaped(FILE *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* The argument of `option` as a whole number, up to INT_MAX, or else a usage error. */
int cli_number(const char *option, const char *text);

struct range {
    int min, max;
};

/* Like cli_number(), for a range such as "4-6" or "4 to 6", or for "5" as both ends. The upper end
 * is at least 1. */
struct range cli_range(const char *option, const char *text);

enum { MAX_CHOICES = 16 /* room for the names of rule sets, shapes or difficulties */ };

/* The index of `text`, in any letter case, in `names`, or else a usage error that lists them.
 * NULL names are passed over. */
int cli_choice(const char *option, const char *text, const char *const names[], int count);

/* The rule set that the argument of --rules names, or else a usage error. */
enum cave_rules cli_rules(const char *text);

/* Whether a path is "-" or was not given, and so means standard input or output. */
bool is_standard_stream(const char *path);

/* Whether `stream` is a terminal whose user has not asked for plain text. */
bool cli_wants_colour(FILE *stream);

struct fresh_seed {
    char text[11];
};

/* Returns a seed that is drawn from the system's randomness, and is easy to type. */
struct fresh_seed cli_fresh_seed(void);

#endif
