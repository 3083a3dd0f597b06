/* Saying why a request failed. */
#ifndef GENERATE_REMARK_H
#define GENERATE_REMARK_H

#include <cave/generate.h>

#include "base/compiler.h"

/* Both append to the remark, and refuse() returns CAVE_IMPOSSIBLE. */
void add_remark(struct cave_remark *remark, const char *format, ...) PRINTF_LIKE(2, 3);
#define refuse(remark, ...) (add_remark(remark, __VA_ARGS__), CAVE_IMPOSSIBLE)

#endif
