/* One guard for every file that a program writes. No output replaces an input of the same run,
 * except that a cave may be rewritten as a cave; and no other result replaces a cave. */
#ifndef COMMON_GUARD_H
#define COMMON_GUARD_H

#include <stdbool.h>

enum file_kind { FILE_CAVE, FILE_LIST, FILE_RESULT /* a picture, a record or marks */ };

/* Notes a cave or a list that this run reads, under whatever name. "-" is standard input. */
void guard_input(const char *path, enum file_kind kind);

/* False, after a remark, if writing that kind of thing there would lose something. */
bool guard_allows(const char *path, enum file_kind kind);

/* Whether writing there is writing to standard output: for "-" and NULL, and for its file. */
bool is_standard_output(const char *path);

#endif
