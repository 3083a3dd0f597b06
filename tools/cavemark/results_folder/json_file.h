/* The JSON files in which a folder of results keeps what it knows. Each states its version. */
#ifndef CAVEMARK_RESULTS_FOLDER_JSON_FILE_H
#define CAVEMARK_RESULTS_FOLDER_JSON_FILE_H

#include "common/cli/json.h"
#include "common/files/guard.h"
#include "common/files/list.h"

/* The kind of every file that cavemark names within a folder of results, and so may replace. */
extern const struct file_kind result_kind;

/* Returns an object with only the version in it. */
json_t *json_file_new(void);

/* Returns the object, or NULL after a remark. */
json_t *json_file_read(const char *path);
enum exit_status json_file_write(const char *path, const json_t *object);

/* NULL gives null. */
json_t *text_to_json(const char *text);
json_t *list_to_json(const struct list *list);

/* Each reads a member back. One that is absent gives NULL or an empty list. The caller frees it. */
char *text_member(const json_t *object, const char *key);
struct list list_member(const json_t *object, const char *key);

#endif
