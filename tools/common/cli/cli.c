#include "common/cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/random.h>
#include <unistd.h>

#include <cave/rules.h>

#include "base/array.h"
#include "base/text.h"
#include "common/cli/progress.h"

static const struct program *running;
static const char *blamed;
static bool is_quiet;

void cli_start(const struct program *program)
{
    running = program;
    signal(SIGPIPE, SIG_DFL); /* a closed pipe is a quiet end, whatever the parent chose */
    signal(SIGXFSZ, SIG_IGN); /* a quota is a failed write, to be reported and cleaned up */
}

static PRINTF_LIKE(2, 0) void print_escaped(FILE *out, const char *format, va_list arguments)
{
    char *text = text_format_escaped(format, arguments);
    fputs(text ? text : cave_status_text(CAVE_NO_MEMORY), out);
    free(text);
}

void cli_print_escaped(FILE *out, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    print_escaped(out, format, arguments);
    va_end(arguments);
}

static PRINTF_LIKE(1, 0) void remark(const char *format, va_list arguments)
{
    progress_erase();
    fflush(stdout); /* keeps results and remarks in order when they go to one place */
    fprintf(stderr, "%s: ", running->name);
    print_escaped(stderr, format, arguments);
    fputc('\n', stderr);
}

void cli_remark(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remark(format, arguments);
    va_end(arguments);
}

void cli_be_quiet(bool quietly)
{
    is_quiet = quietly;
}

void cli_note(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (!is_quiet)
        remark(format, arguments);
    va_end(arguments);
}

void cli_blame(const char *path)
{
    blamed = path;
}

void cli_usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    remark(format, arguments);
    va_end(arguments);
    if (blamed)
        cli_remark("that option is in %s", blamed);
    else
        fprintf(stderr, "Try '%s --help'.\n", running->name);
    exit(EXIT_TROUBLE);
}

enum exit_status cli_failure(const char *subject, enum cave_status status)
{
    cli_remark("%s: %s", subject,
               status == CAVE_IO_ERROR ? strerror(errno) : cave_status_text(status));
    return EXIT_TROUBLE;
}

void cli_need_memory(bool sufficed)
{
    if (sufficed)
        return;
    cli_remark("%s", cave_status_text(CAVE_NO_MEMORY));
    exit(EXIT_TROUBLE);
}

void *cli_need(void *allocation)
{
    cli_need_memory(allocation != NULL);
    return allocation;
}

int cli_finish(enum exit_status status)
{
    progress_end();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return (int)status;
    return (int)cli_failure("cannot write to standard output", CAVE_IO_ERROR);
}

int cli_number(const char *option, const char *text)
{
    if (!*text || text[strspn(text, "0123456789")])
        cli_usage_error("%s takes a whole number, not '%s'", option, text);
    const unsigned long number = strtoul(text, NULL, 10);
    return number > INT_MAX ? INT_MAX : (int)number;
}

/* Reads a number and the spaces around it. Without one, it returns 0 and leaves *text as it is. */
static int take_number(const char **text)
{
    const char *start = *text + strspn(*text, " ");
    char *end;
    if (!is_digit(*start))
        return 0;
    const unsigned long number = strtoul(start, &end, 10);
    *text = end + strspn(end, " ");
    return number > INT_MAX ? INT_MAX : (int)number;
}

/* Steps over what people write between the ends of a range. False if there is none at *text. */
static bool take_joint(const char **text)
{
    static const char *const joints[] = {"--",     "-",      "\u2010", "\u2011", "\u2013",
                                         "\u2014", "\u2212", "..",     "to"};
    for (int i = 0; i < COUNT_OF(joints); i++)
        if (strncasecmp(*text, joints[i], strlen(joints[i])) == 0) {
            *text += strlen(joints[i]);
            return true;
        }
    return false;
}

struct range cli_range(const char *option, const char *text)
{
    const char *rest = text;
    struct range range = {.min = take_number(&rest)};
    range.max = rest != text && take_joint(&rest) ? take_number(&rest) : range.min;
    if (*rest || range.max < range.min || range.max == 0)
        cli_usage_error("%s takes a range such as 4-6, not '%s'", option, text);
    return range;
}

int cli_choice(const char *option, const char *text, const char *const names[], int count)
{
    char known[256] = "";
    for (int i = 0; i < count; i++) {
        if (!names[i])
            continue;
        if (strcasecmp(text, names[i]) == 0)
            return i;
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s",
                 used ? list_joint(i, count, " or ") : "", names[i]);
    }
    cli_usage_error("%s takes %s, not '%s'", option, known, text);
}

/* getopt's own messages would show the user's text unescaped. */
static _Noreturn void refuse_option(int problem, const char *word)
{
    if (problem == ':')
        cli_usage_error("'%s' needs a value", word);
    for (const struct option *option = running->options; option->name; option++)
        if (option->val == optopt)
            cli_usage_error("--%s takes no value", option->name);
    if (optopt)
        cli_usage_error("unknown option '-%c'", optopt);
    cli_usage_error("unknown or ambiguous option '%s'", word);
}

enum cave_rules cli_rules(const char *text)
{
    const char *names[MAX_CHOICES];
    int count = 0;
    for (const struct cave_rules_info *info; (info = cave_describe_rules((enum cave_rules)count));)
        names[count++] = info->name;
    return (enum cave_rules)cli_choice("--rules", text, names, count);
}

int cli_next_option(int argc, char *argv[], enum cave_rules *rules)
{
    for (;;) {
        const int option = getopt_long(argc, argv, running->letters, running->options, NULL);
        switch (option) {
        case 'r':
            if (!rules)
                return option;
            *rules = cli_rules(optarg);
            break;
        case 'h':
            fputs(running->help, stdout);
            exit(cli_finish(EXIT_DONE));
        case OPTION_VERSION:
            printf("%s %s\n", running->name, CAVE_VERSION);
            exit(cli_finish(EXIT_DONE));
        case ':':
        case '?':
            refuse_option(option, argv[optind - 1]);
        default:
            return option;
        }
    }
}

bool is_standard_stream(const char *path)
{
    return !path || strcmp(path, "-") == 0;
}

bool cli_wants_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    return isatty(fileno(stream)) && !(refusal && *refusal) &&
           !(terminal && strcmp(terminal, "dumb") == 0);
}

struct fresh_seed cli_fresh_seed(void)
{
    static const char alphabet[] = "23456789abcdefghijkmnpqrstuvwxyz"; /* no 0, 1, l or o */
    struct fresh_seed seed = {""};
    unsigned char bytes[sizeof seed.text - 1];
    if (getentropy(bytes, sizeof bytes) != 0)
        exit((int)cli_failure("cannot draw a seed", CAVE_IO_ERROR));
    for (size_t i = 0; i < sizeof bytes; i++)
        seed.text[i] = alphabet[bytes[i] % (sizeof alphabet - 1)];
    return seed;
}
