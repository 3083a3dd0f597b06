/* cavegen's input files: the map, the names and the cave to finish. They are read from disk or
 * recalled from a set's recipe, and a request points into them. */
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

/* Replaces each input file's path in `settings` with what the file held, in the form that a recipe
 * keeps. */
void input_files_describe(struct input_files *files, struct settings *settings);

/* Takes the input files that the command line did not name from `settings`, which are those of the
 * recipe at `path`. */
enum exit_status input_files_recall(struct input_files *files, const struct settings *settings,
                                    const char *path);

/* As request_from(), but with the input files that the settings call for. */
struct request request_with(const struct input_files *files, const struct settings *settings);

void input_files_free(struct input_files *files);

#endif
