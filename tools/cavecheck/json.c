/* A result as one line of JSON. */
#include <stdlib.h>

#include <jansson.h>

#include "base/text.h"
#include "result.h"
#include "rules/rule_set.h"

enum { ODDS_DIGITS = 9 };

static void put(json_t *object, const char *key, json_t *value)
{
    cli_need_memory(json_object_set_new(object, key, value) == 0);
}

static void append(json_t *array, json_t *value)
{
    cli_need_memory(json_array_append_new(array, value) == 0);
}

/* JSON has its own escapes for most control characters, which lets a script get the path back as
 * it was. It has none for malformed UTF-8, and Jansson would let DEL and C1 through. */
static json_t *path_to_json(const char *path)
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

static json_t *findings_to_json(const struct cave_report *report)
{
    json_t *list = json_array();
    for (int i = 0; report && i < report->listed; i++) {
        const struct cave_finding *finding = &report->findings[i];
        append(list,
               json_pack("{ss ss si si ss ss sb}", "code", cave_code_name(finding->code),
                         "severity", finding->severity == CAVE_ERROR ? "error" : "warning", "line",
                         finding->line, "column", finding->column, "message", finding->message,
                         "hint", finding->hint, "repairable", finding->repair != NULL));
    }
    return list;
}

static json_t *route_to_json(const struct cave_route *route, enum cave_rules rules)
{
    json_t *list = route->length ? json_array() : json_null();
    for (int i = 0; i < route->length; i++)
        append(list, json_string(command_text(route->commands[i], rules).text));
    return list;
}

static json_t *count_to_json(const struct cave *cave, unsigned contents)
{
    return cave ? json_integer(cave_count(cave, contents)) : json_null();
}

void print_json(const struct result *result, const struct options *options)
{
    const struct cave_report *report = result->report;
    const struct cave *cave = report ? report->cave : NULL;
    json_t *object = json_object();
    put(object, "file", path_to_json(result->path));
    put(object, "valid", json_boolean(result->passes));
    put(object, "chambers", cave ? json_integer(cave_size(cave)) : json_null());
    put(object, "wumpi", count_to_json(cave, CAVE_WUMPUS));
    put(object, "pits", count_to_json(cave, CAVE_PIT));
    put(object, "bats", count_to_json(cave, CAVE_BATS));
    put(object, "findings", findings_to_json(report));
    put(object, "left_out",
        json_integer(report ? report->errors + report->warnings - report->listed : 0));
    put(object, "readable", json_boolean(report));
    if (options->grade) {
        put(object, "grade",
            result->is_graded ? json_string(cave_grade_name(result->grade)) : json_null());
        put(object, "odds", result->has_odds ? json_real(result->odds) : json_null());
        put(object, "route", route_to_json(&result->route, options->reading.rules));
        put(object, "steps", result->steps ? json_integer(result->steps) : json_null());
    }
    json_dumpf(object, stdout, JSON_REAL_PRECISION(ODDS_DIGITS));
    putchar('\n');
    json_decref(object);
}
