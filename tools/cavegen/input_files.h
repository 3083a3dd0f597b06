/* The map, the names and the cave to finish, which a request points into, from their files or from
 * a recipe. */
#ifndef CAVEGEN_INPUT_FILES_H
#define CAVEGEN_INPUT_FILES_H

#include <cave/file.h>

#include "common/files/list.h"
#include "options.h"

/* All zeros is empty. */
struct input_files {
    struct cave_report *map, *from;
    struct list names;
    bool has_names;
    char *map_text, *names_text, *from_text;
};

/* Reads the files that the command line names. */
enum exit_status input_files_read(struct input_files *files, const struct cavegen_options *options);

/* Puts what was read in place of its path, in the form that a recipe keeps. */
void input_files_describe(struct input_files *files, struct settings *settings);

/* Takes what was not read from the settings of the recipe at `path`. */
enum exit_status input_files_recall(struct input_files *files, const struct settings *settings,
                                    const char *path);

/* request_from(), with the ingredients that the settings call for. */
struct request request_with(const struct input_files *files, const struct settings *settings);

void input_files_free(struct input_files *files);

#endif
