/* A row as a student's program prints it: "0: 1 2 3", "Room 0: 1, 2, 3", "cave 0 -> 1 2 3",
 * "[0] 1 2 3" or "Cave 0 leads to 1, 2 and 3".
 *
 * It is a few words, the chamber's number, a joint such as a colon, and then the passages. */
#ifndef FORMAT_DUMP_ROW_H
#define FORMAT_DUMP_ROW_H

#include <stdbool.h>

#include "format/fields.h"

/* As split_typed_line(), but such a row is a row of a bare map. */
enum line_kind split_line(const char *line, int length, bool bare, struct row_fields *fields);

#endif
