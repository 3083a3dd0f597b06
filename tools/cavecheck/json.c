/* A result as one line of JSON. */
#include "common/cli/json.h"
#include "model/ring.h"
#include "result.h"
#include "rules/rule_set.h"
#include "rules/typed_command.h"

enum { ODDS_DIGITS = 9 };

static json_t *findings_to_json(const struct cave_report *report)
{
    json_t *list = json_array();
    for (int i = 0; report && i < report->listed; i++) {
        const struct cave_finding *finding = &report->findings[i];
        append_item(list,
                    json_pack("{ss ss si si ss ss sb}", "code", cave_code_name(finding->code),
                              "severity", finding->severity == CAVE_ERROR ? "error" : "warning",
                              "line", finding->line, "column", finding->column, "message",
                              finding->message, "hint", finding->hint, "repairable",
                              finding->repair != NULL));
    }
    return list;
}

static json_t *route_to_json(const struct cave_route *route, const struct cave *cave,
                             enum cave_rules rules)
{
    json_t *list = route->length ? json_array() : json_null();
    for (int i = 0, here = route->length ? cave_entry(cave) : 0; i < route->length; i++) {
        append_item(list, json_string(command_text(route->commands[i], cave, rules, here).text));
        here = chamber_after(route->commands[i], cave, here);
    }
    return list;
}

static json_t *count_to_json(const struct cave *cave, unsigned contents)
{
    return cave ? json_integer(cave_count(cave, contents)) : json_null();
}

static json_t *suggestion_to_json(const struct cave *cave, const struct suggestion *move)
{
    if (!cave || !move->hazard)
        return json_null();
    return json_pack("{ss si si ss}", "what", cave_hazard_word(move->hazard, CAVE_WORD_NAME),
                     "from", move->from + cave->first_number, "to", move->to + cave->first_number,
                     "grade", cave_grade_name(move->grade));
}

static json_t *ring_to_json(const struct cave *cave)
{
    if (!cave || !is_a_ring(cave))
        return json_null();
    json_t *list = json_array();
    struct ring_walk walk = RING_START;
    do
        append_item(list, json_integer(walk.chamber + cave->first_number));
    while (ring_step(cave, &walk));
    return list;
}

void print_json(const struct checked_file *result, const struct cavecheck_options *options)
{
    const struct cave_report *report = result->report;
    const struct cave *cave = report ? report->cave : NULL;
    const struct cave *has_contents = options->map ? NULL : cave;
    json_t *object = json_object();
    put_member(object, "file", path_to_json(result->path));
    put_member(object, "valid", json_boolean(result->passes));
    put_member(object, "chambers", cave ? json_integer(cave_size(cave)) : json_null());
    put_member(object, "wumpi", count_to_json(has_contents, CAVE_WUMPUS));
    put_member(object, "pits", count_to_json(has_contents, CAVE_PIT));
    put_member(object, "bats", count_to_json(has_contents, CAVE_BATS));
    put_member(object, "findings", findings_to_json(report));
    put_member(object, "left_out",
               json_integer(report ? report->errors + report->warnings - report->listed : 0));
    put_member(object, "readable", json_boolean(report));
    if (options->grade) {
        const struct grading *grading = &result->grading;
        put_member(object, "grade",
                   grading->puzzle.cave ? json_string(cave_grade_name(grading->puzzle.grade))
                                        : json_null());
        put_member(object, "odds", grading->has_odds ? json_real(grading->odds) : json_null());
        put_member(object, "route",
                   route_to_json(&grading->puzzle.route, cave, options->reading.rules));
        put_member(object, "steps",
                   grading->puzzle.steps ? json_integer(grading->puzzle.steps) : json_null());
        put_member(object, "suggestion", suggestion_to_json(cave, &grading->suggestion));
    }
    if (options->ring)
        put_member(object, "ring", ring_to_json(cave));
    json_dumpf(object, stdout, JSON_REAL_PRECISION(ODDS_DIGITS));
    putchar('\n');
    json_decref(object);
}
