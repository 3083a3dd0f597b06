#include "common/files/list.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/buffer.h"
#include "common/files/input.h"
#include "format/fields.h"
#include "format/lines.h"

void list_add(struct list *list, char *item, int line)
{
    const int count = list->count + 1;
    list->items =
        cli_need(array_grow(list->items, &list->item_capacity, count, sizeof *list->items));
    list->lines =
        cli_need(array_grow(list->lines, &list->line_capacity, count, sizeof *list->lines));
    list->items[list->count] = cli_need(item);
    list->lines[list->count++] = line;
}

void list_add_new(struct list *list, const char *item)
{
    if (!list_has(list, item))
        list_add(list, strdup(item), 0);
}

void list_split(struct list *list, const char *text, const char *gaps)
{
    for (size_t length; text && *(text += strspn(text, gaps)); text += length)
        list_add(list, strndup(text, length = strcspn(text, gaps)), 0);
}

static int compare_texts(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

void list_sort(struct list *list)
{
    if (list->count > 1)
        qsort(list->items, (size_t)list->count, sizeof *list->items, compare_texts);
}

char *list_join(const struct list *list, const char *joint)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    for (int i = 0; i < list->count; i++)
        fprintf(out, "%s%s", i ? joint : "", list->items[i]);
    return buffer_close(&text);
}

bool list_has(const struct list *list, const char *item)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->items[i], item) == 0)
            return true;
    return false;
}

static void take_line(struct list *list, const struct line_reader *reader)
{
    const struct field field = rest_of_line(reader->line, reader->line + reader->length);
    if (field.number == FIELD_ABSENT || is_blank(reader->line))
        return;
    char *item = cli_need(array_new(field.length + 1, 1));
    unquote(&field, item);
    list_add(list, item, reader->number);
}

enum exit_status list_take_lines(struct list *list, FILE *in, const char *path, int limit)
{
    struct line_reader reader;
    enum line_result result;
    lines_open(&reader, in);
    while ((result = lines_next(&reader)) == LINE_READ) {
        take_line(list, &reader);
        if (list->count > limit) {
            cli_remark("%s: there are more lines than the limit of %d", path, limit);
            return EXIT_FAULT;
        }
    }
    if (result == LINES_ENDED)
        return EXIT_DONE;
    if (result == LINE_NOT_TEXT || result == LINE_TOO_LONG)
        cli_remark("%s:%d: %s%s", path, reader.number, lines_problem(result),
                   result == LINE_NOT_TEXT ? "; save the file as UTF-8" : "");
    else
        cli_remark("%s: %s", path, lines_problem(result));
    return result == LINES_UNREADABLE || result == LINES_NO_DECODER ? EXIT_TROUBLE : EXIT_FAULT;
}

enum exit_status list_read(struct list *list, const char *path, int limit)
{
    FILE *in = input_open(path, INPUT_OTHER);
    if (!in)
        return EXIT_TROUBLE;
    const enum exit_status status = list_take_lines(list, in, path, limit);
    input_close(in);
    return status;
}

void list_free(struct list *list)
{
    for (int i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    free(list->lines);
    *list = (struct list){0};
}
