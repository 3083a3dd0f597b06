/* What the tests share: cmocka, caves from text, and running the programs as a user would. */
#ifndef SUPPORT_SUPPORT_H
#define SUPPORT_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cave/file.h>
#include <cave/generate.h>

#include "base/array.h"
#include "base/compiler.h"
#include "support/platform.h"

#define TEST(name) static void name(void **state __attribute__((unused)))

/* A failed cmocka assertion does not return, but only this tells the static analyzer so. */
#define require(condition) ((condition) ? (void)0 : fail_now(#condition, __FILE__, __LINE__))
_Noreturn void fail_now(const char *what, const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

int count_occurrences(const char *text, const char *part);

/* The caller frees each of these. `options` may be NULL. */
struct cave_report *report_on(const char *text, const struct cave_read_options *options);
struct cave *cave_from(const char *text);
struct cave *sample_cave(const char *name); /* from caves/, such as "classic/torus.dat" */
struct cave *generated(const struct cave_recipe *recipe, int seed);
char *text_of(const struct cave *cave);
char *read_text(const char *path);

void write_text(const char *path, const char *text);

/* A group's setup and teardown. In between, the current folder is a new, empty one, the programs
 * are on PATH (from $PROGRAM_FOLDER, if that is set), $SOURCE is the top of the source tree, and
 * $CAVES is its caves/. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

struct outcome {
    int status;
    char *out, *err;
};

/* Runs a line of shell with no input. The outcome is good until the next run. */
const struct outcome *run(const char *format, ...) PRINTF_LIKE(1, 2);

/* The same, but fails the test unless the line exits with `status`. */
#define expect(status, ...) check_status(run(__VA_ARGS__), status, __FILE__, __LINE__)
const struct outcome *check_status(const struct outcome *outcome, int status, const char *file,
                                   int line);

#endif
