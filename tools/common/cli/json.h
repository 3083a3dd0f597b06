/* Building JSON with Jansson. Running out of memory ends the program. */
#ifndef COMMON_CLI_JSON_H
#define COMMON_CLI_JSON_H

#include <jansson.h>

/* Each takes over `value`. */
void put_member(json_t *object, const char *key, json_t *value);
void append_item(json_t *array, json_t *value);

/* Returns the path as a JSON string: exact where JSON allows, and otherwise escaped as it would be
 * on a terminal. */
json_t *path_to_json(const char *path);

#endif
