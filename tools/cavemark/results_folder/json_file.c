#include "cavemark/results_folder/json_file.h"

#include <string.h>

#include "common/files/output.h"

enum { VERSION = 1 };

static bool is_any(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind, (void)file;
    return true;
}

const struct file_kind result_kind = {"one of cavemark's results", .recognises = is_any};

json_t *json_file_new(void)
{
    return cli_need(json_pack("{si}", "version", VERSION));
}

json_t *json_file_read(const char *path)
{
    json_error_t error;
    json_t *object = json_load_file(path, 0, &error);
    if (json_integer_value(json_object_get(object, "version")) == VERSION)
        return object;
    cli_remark("%s cannot be read, so nothing was changed: %s", path,
               object ? "it is not a record that this release of cavemark knows" : error.text);
    json_decref(object);
    return NULL;
}

static void dump(FILE *out, const void *object)
{
    json_dumpf(object, out, JSON_INDENT(1));
    fputc('\n', out);
}

enum exit_status json_file_write(const char *path, const json_t *object)
{
    return output_write(path, &result_kind, dump, object);
}

json_t *text_to_json(const char *text)
{
    return text ? path_to_json(text) : json_null();
}

json_t *list_to_json(const struct list *list)
{
    json_t *array = json_array();
    for (int i = 0; i < list->count; i++)
        append_item(array, path_to_json(list->items[i]));
    return array;
}

char *text_member(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? cli_need(strdup(text)) : NULL;
}

struct list list_member(const json_t *object, const char *key)
{
    struct list list = {0};
    const json_t *array = json_object_get(object, key);
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            list_add(&list, strdup(json_string_value(json_array_get(array, i))), 0);
    return list;
}
