#include "common/cli/json.h"

#include <stdlib.h>

#include "base/text.h"
#include "common/cli/cli.h"

void put_member(json_t *object, const char *key, json_t *value)
{
    cli_need_memory(json_object_set_new(object, key, value) == 0);
}

void append_item(json_t *array, json_t *value)
{
    cli_need_memory(json_array_append_new(array, value) == 0);
}

/* JSON has its own escapes for most control characters, which lets a script get the path back as
 * it was. It has none for malformed UTF-8, and Jansson would let DEL and C1 through. */
json_t *path_to_json(const char *path)
{
    json_t *exact = json_string(path);
    for (const char *next = path; exact && *next; next++)
        if ((unsigned char)*next >= 0x7f && text_control_at(next)) {
            json_decref(exact);
            exact = NULL;
        }
    if (exact)
        return exact;
    char *escaped = cli_need(text_escaped(path));
    json_t *value = json_string(escaped);
    free(escaped);
    return value;
}
