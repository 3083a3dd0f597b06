/* The name of a student's folder, which is also their part of the seed. Callers free each result.
 */
#ifndef CLASS_FOLDER_NAME_H
#define CLASS_FOLDER_NAME_H

#include <stdbool.h>

/* ASCII letters in lower case, digits and characters beyond ASCII, with a dash for each run of
 * anything else. So it cannot lead out of the set. */
char *slugify(const char *text);

/* Whether slugify() could have given that name, and it is UTF-8. */
bool could_be_a_folder(const char *name);

/* slugify(), without what cannot be seen. It may be empty. */
char *folder_for(const char *student);

/* Equal for students whose folders a Mac or Windows would take as one. */
char *folder_key(const char *student);

bool windows_reserves(const char *folder);

#endif
