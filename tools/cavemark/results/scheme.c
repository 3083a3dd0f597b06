/* A file of weights may be typed, saved from a spreadsheet, or the output of --list. So a line's
 * first word is taken as a test's name and the number after it as the points, with any of GAPS
 * between them, and so is any later test that has a number, or any word with a number straight
 * after a weight. The rest is ignored. Comments, and titles above the first weight, are passed
 * over. An unknown name or a missing number is an error, so that no slip goes unseen. */
#include "cavemark/results/scheme.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "common/cli/buffer.h"
#include "common/files/list.h"

enum { MAX_LINES = 10000, MAX_POINTS = 1000000 };

#define GAPS " \t,;:=|\"\xc2\xa0"
#define DIGITS "0123456789"

/* Returns the number after the separators at `gap`, or -1 if there is none that will do. A comma is
 * a decimal point, unless it could part two cells. */
static double parse_points(const char *gap)
{
    const size_t gap_length = strspn(gap, GAPS);
    const char *start = gap + gap_length, *end = start + strspn(start, DIGITS);
    const bool parts_cells = memchr(gap, ',', gap_length) && start[-1] != '"';
    double points = 0;
    for (const char *digit = start; digit < end; digit++)
        points = 10 * points + (*digit - '0');
    if ((*end == '.' || *end == ',') && is_digit(end[1])) {
        if (*end == ',' && parts_cells)
            return -1;
        for (double place = 1; is_digit(*++end);)
            points += (*end - '0') / (place *= 10);
    }
    return end > start && strchr(GAPS "#", *end) && points <= (double)MAX_POINTS ? points : -1;
}

static bool starts_a_name(const struct scheme *scheme, const char *word, int length)
{
    for (int test = 0; test < scheme->assignment->count; test++)
        if (strncasecmp(scheme->assignment->tests[test].name, word, (size_t)length) == 0 &&
            scheme->assignment->tests[test].name[length] == '-')
            return true;
    return false;
}

struct weights_line {
    const char *path;
    int line;
};

/* Takes the name at the start of `name`, and the number after it. */
static bool take_weight(struct scheme *scheme, test_set *given, const char *name,
                        struct weights_line place)
{
    const int length = (int)strcspn(name, GAPS),
              test = find_test(scheme->assignment, name, (size_t)length);
    const double points = parse_points(name + length);
    if (test < 0) {
        cli_remark("%s:%d: no test is called '%.*s'; --list shows them", place.path, place.line,
                   length, name);
    } else if (points < 0) {
        cli_remark("%s:%d: '%.*s' needs a number of points, such as 2 or 0.5", place.path,
                   place.line, length, name);
    } else if (*given & only(test) && scheme->points[test] != points) {
        cli_remark("%s:%d: '%.*s' has other points above", place.path, place.line, length, name);
    } else {
        scheme->points[test] = points;
        *given |= only(test);
        return true;
    }
    return false;
}

static const char *next_word(const char *word)
{
    word += strcspn(word, GAPS);
    return word + strspn(word, GAPS);
}

static bool starts_a_number(const char *word)
{
    return is_digit(word[*word == '-' || *word == '.']);
}

/* Lines above the first weight that have neither a test nor a number are a title or a header. */
static bool take_line(struct scheme *scheme, test_set *given, const char *text, const char *path,
                      int line)
{
    const char *name = text + strspn(text, GAPS);
    const int length = (int)strcspn(name, GAPS);
    const bool is_title =
        !*given && find_test(scheme->assignment, name, (size_t)length) < 0 &&
        parse_points(name + length) < 0 &&
        !(starts_a_name(scheme, name, length) && is_digit(name[strlen(name) - 1]));
    bool follows_weight = !is_title;
    for (const char *word = name; *word && *word != '#'; word = next_word(word)) {
        if (starts_a_number(word) && word != name)
            continue;
        const bool is_test = find_test(scheme->assignment, word, strcspn(word, GAPS)) >= 0;
        follows_weight = (word == name && !is_title) ||
                         ((is_test || follows_weight) && starts_a_number(next_word(word)));
        if (follows_weight && !take_weight(scheme, given, word, (struct weights_line){path, line}))
            return false;
    }
    return true;
}

test_set tests_with_points(const struct scheme *scheme)
{
    test_set tests = 0;
    for (int test = 0; test < scheme->assignment->count; test++)
        tests |= scheme->points[test] > 0 ? only(test) : 0;
    return tests & scheme->chosen;
}

static double usual_points(const struct scheme *scheme, int test)
{
    return !scheme->assignment->tests[test].is_advisory;
}

bool weights_read(struct scheme *scheme, const char *path)
{
    for (int test = 0; test < scheme->assignment->count; test++)
        scheme->points[test] = usual_points(scheme, test);
    if (!path)
        return true;
    struct list lines = {0};
    test_set given = 0;
    bool is_sound = list_read(&lines, path, MAX_LINES) == EXIT_DONE;
    for (int i = 0; is_sound && i < lines.count; i++)
        is_sound = take_line(scheme, &given, lines.items[i], path, lines.lines[i]);
    if (is_sound && !given)
        cli_remark("%s: no line has a test's name and then its points", path);
    list_free(&lines);
    return is_sound && given;
}

bool weights_recall(struct scheme *scheme, const char *described, const char *path, int line)
{
    test_set given = 0;
    return take_line(scheme, &given, described, path, line);
}

char *weights_describe(const struct scheme *scheme)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    for (int test = 0; test < scheme->assignment->count; test++)
        if (scheme->points[test] != usual_points(scheme, test))
            fprintf(out, "%s%s=%.10g", ftell(out) > 0 ? " " : "",
                    scheme->assignment->tests[test].name, scheme->points[test]);
    return buffer_close(&text);
}

void weights_list(const struct scheme *scheme)
{
    for (int test = 0; test < scheme->assignment->count; test++)
        if (scheme->chosen & only(test))
            printf("%-17s %2.10g  %s%s\n", scheme->assignment->tests[test].name,
                   scheme->points[test],
                   scheme->assignment->tests[test].is_advisory ? "Advisory: " : "",
                   scheme->assignment->tests[test].rule);
}
