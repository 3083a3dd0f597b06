/* What a confined program inherits from cavemark: few variables, and no open files. */
#ifndef CAVEMARK_RUN_ENVIRONMENT_H
#define CAVEMARK_RUN_ENVIRONMENT_H

#include <stdbool.h>

#include "common/files/list.h"

/* Whether terminals or toolchains need the variable, so that it is passed on. It may be given as
 * NAME=VALUE. */
bool is_passed_on(const char *variable);

/* Returns cavemark's variables, each as NAME=VALUE. For a confined program, `home` is its folder:
 * it gets only those that are passed on, and that for its HOME and TMPDIR. */
struct list inherited_variables(const char *home);

/* Takes over `setting`, which is NAME=VALUE. */
void set_variable(struct list *variables, char *setting);

/* Keeps every program from the files that cavemark was started with, but for its standard three. */
void hide_inherited_files(void);

#endif
