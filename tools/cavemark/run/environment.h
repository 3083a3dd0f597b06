/* What a confined program inherits from cavemark: few variables, and no open files. */
#ifndef CAVEMARK_RUN_ENVIRONMENT_H
#define CAVEMARK_RUN_ENVIRONMENT_H

#include <stdbool.h>

/* Whether terminals or toolchains need the variable, so that it is passed on. It may be given as
 * NAME=VALUE. */
bool is_passed_on(const char *variable);

/* Drops the variables that are not passed on, and sets HOME and TMPDIR to `folder`. It is for a
 * process that is about to become the program. */
void reduce_environment(const char *folder);

/* Keeps every program from the files that cavemark was started with, but for its standard three. */
void hide_inherited_files(void);

#endif
