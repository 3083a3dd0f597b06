/* A set: a cave for each student, and a manifest. */
#ifndef CAVEGEN_SET_H
#define CAVEGEN_SET_H

#include "common/cli.h"
#include "options.h"

/* Writes nothing unless every cave can be made, and no file in the way differs. */
enum exit_status write_set(const struct options *options);

#endif
