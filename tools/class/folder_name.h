/* The name of a student's folder, which is also their part of the seed. Callers free each result.
 */
#ifndef CLASS_FOLDER_NAME_H
#define CLASS_FOLDER_NAME_H

#include <stdbool.h>

/* Returns the text's ASCII letters in lower case, its digits and its characters beyond ASCII, with
 * a dash for each run of anything else between them. So the name cannot lead out of the set. */
char *slugify(const char *text);

/* Whether slugify() could have given that name, and it is UTF-8. */
bool could_be_a_folder(const char *name);

/* Returns the folder for a student's ID: slugify() of its visible characters. It may be empty. */
char *folder_for(const char *student);

/* Returns a key that is equal for students whose folders a Mac or Windows would take as one. */
char *folder_key(const char *student);

bool windows_reserves(const char *folder);

#endif
