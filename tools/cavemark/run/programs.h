/* The programs that a shell command may start: its words, the names of toolchains, and PATH. */
#ifndef CAVEMARK_RUN_PROGRAMS_H
#define CAVEMARK_RUN_PROGRAMS_H

#include "common/files/list.h"

/* Compilers, interpreters and the toolkit's own programs, parted by spaces. */
extern const char toolchain_programs[];

/* Whether `name` is a compiler or interpreter in toolchain_programs, perhaps with a version after
 * it, as gcc-13 and python3.12 have. */
bool is_language_tool(const char *name);

/* Adds each word, however deep in quotes it is, and each quoted stretch whole. The path in an
 * option such as -I/usr/include is a word too. `command` may be NULL. */
void list_command_words(struct list *words, const char *command);

/* Adds the folders on PATH. A relative one would lead into the submission, and is left out. */
void list_path_folders(struct list *folders);

bool is_executable(const char *path);

/* The real path of the program with that name or absolute path, or NULL. The caller frees it. */
char *find_program(const char *name);

#endif
