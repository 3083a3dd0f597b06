/* A set: a cave for each student, a manifest, and the recipe for more. */
#ifndef CAVEGEN_MAKE_SET_H
#define CAVEGEN_MAKE_SET_H

#include "input_files.h"

/* Writes nothing unless every cave can be made, and neither the recipe nor a cave in the way
 * differs. */
enum exit_status write_set(const struct cavegen_options *options, struct input_files *files);

#endif
