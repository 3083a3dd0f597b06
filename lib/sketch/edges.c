/* Reading a sketch, whose passages join names. All of its lines are kept before any is taken, since
 * only the lines that follow a title show that it is one. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "format/dash_clues.h"
#include "format/status.h"
#include "sketch/readings.h"
#include "sketch/titles.h"

enum { MAX_LINES = MAX_SKETCHED + CAVE_MAX_CHAMBERS };

static void keep_line(struct sketch_lines *reading, const struct line_reader *lines)
{
    struct sketch *sketch = reading->sketch;
    char inside[MAX_LINE + 1];
    const char *text = unwrap_cell(lines->line, inside);
    const struct kept_line line = sketch_keep(sketch, lines->number, text,
                                              text == inside ? (int)strlen(text) : lines->length);
    struct kept_line *grown =
        array_grow(reading->lines, &reading->capacity, reading->count + 1, sizeof line);
    sketch->check->out_of_memory |= !grown;
    if (grown)
        (reading->lines = grown)[reading->count++] = line;
    if (reading->count > MAX_LINES)
        sketch_refuse(sketch, TOO_MANY_PASSAGES, (struct mention){line, 0});
}

static enum cave_status keep_lines(struct sketch_lines *reading, FILE *in)
{
    struct draft *draft = &reading->sketch->check->draft;
    struct line_reader lines;
    lines_open(&lines, in);
    while (sketch_goes_on(reading->sketch)) {
        const enum line_result result = sketch_next_line(reading->sketch, &lines);
        if (result != LINE_READ)
            return draft_end(draft, &lines, result);
        const enum line_kind kind = skipped_kind(lines.line);
        if (kind == LINE_PROSE)
            keep_line(reading, &lines);
        else
            draft->skipped_lines += (kind != LINE_BLANK) * (1 + lines_skip_copies(&lines));
    }
    return CAVE_OK;
}

static bool has_unspaced_dashes(const struct sketch_lines *reading)
{
    uint8_t marks[MAX_LINE + 1];
    for (int i = 0; i < reading->count; i++)
        if (mark_dashes(kept_text(reading->sketch, reading->lines[i]), marks))
            return true;
    return false;
}

static void settle_all_dashes(const struct sketch_lines *reading)
{
    struct sketch *sketch = reading->sketch;
    struct dash_clues clues = {0};
    for (int i = 0; i < reading->count && clues.names.count <= MAX_LINES; i++)
        gather_clues(&clues, kept_text(sketch, reading->lines[i]));
    sketch->marks = array_new(sketch->check->draft.sources.used, sizeof *sketch->marks);
    sketch->check->out_of_memory |= clues.out_of_memory || !sketch->marks;
    for (int i = 0; sketch->marks && i < reading->count; i++)
        settle_dashes(&clues, kept_text(sketch, reading->lines[i]),
                      sketch->marks + reading->lines[i].source);
    dash_clues_free(&clues);
}

static void report_line(struct sketch *sketch, enum edge_line_kind kind, struct mention at)
{
    static const char *const faults[][2] = {
        [EDGE_LOOSE_DASH] = {"a dash needs a chamber's name on each side",
                             "write passages as in 'Gate - Library', and 'pits: Well, Rift' on a "
                             "line of its own"},
        [EDGE_LONE_NAME] = {"this name is joined to nothing",
                            "a comma starts a new chain, as in 'Gate - Library, Gate - Quad'; put "
                            "quotes round a name that has one"},
        [EDGE_PROSE] = {"this line has no dash, and is not a pair of names",
                        "write 'Car Park - Gate', with no third column; a comment starts with #"},
    };
    sketch_misread(sketch, CAVE_CODE_BAD_ROW, at);
    say(sketch->check, MESSAGE, "%s", faults[kind][0]);
    say(sketch->check, HINT, "%s", faults[kind][1]);
}

static void take_names(struct sketch *sketch, struct edge_line line, struct mention key)
{
    const char *text = kept_text(sketch, key.line);
    struct edge_name name;
    struct mention last_at = key;
    for (int last = CAVE_NOWHERE; edge_line_next(&line, &name);) {
        const struct mention at = {key.line, (int)(name.field.start - text)};
        char id[MAX_LINE + 1];
        id[unquote(&name.field, id)] = '\0';
        const int chamber = sketch_chamber(sketch, id, at);
        sketch_place(sketch, chamber, (unsigned)line.contents, at);
        if (name.is_joined)
            sketch_join(sketch, last, chamber, last_at);
        last = chamber;
        last_at = at;
    }
}

static void take_line(struct sketch_lines *reading, struct kept_line kept)
{
    struct sketch *sketch = reading->sketch;
    const char *text = kept_text(sketch, kept);
    struct edge_line line = open_kept_line(sketch, kept);
    const struct mention key = {kept, line.key.start ? (int)(line.key.start - text) : 0};
    if (line.kind > EDGE_PLACING) {
        report_line(sketch, line.kind, key);
        return;
    }
    if (edge_line_find(&line, DASH_DOUBTFUL)) {
        report_two_readings(sketch, kept, line, false);
        return;
    }
    if (line.contents == UNKNOWN_STATUS)
        line.contents = (int)sketch_guess_status(sketch, line.key.text, line.key.length, key);
    const int known = sketch->ids.count;
    take_names(sketch, line, key);
    reading->has_dashes |= line.kind == EDGE_CHAINS;
    if (reading->has_dashes && line.by_words && sketch->ids.count > known)
        sketch->doubted_pair = kept;
}

static enum cave_status read_edges(struct sketch *sketch, FILE *in)
{
    struct sketch_lines reading = {.sketch = sketch};
    const enum cave_status status = keep_lines(&reading, in);
    if (status == CAVE_OK && sketch_goes_on(sketch) && has_unspaced_dashes(&reading))
        settle_all_dashes(&reading);
    if (status == CAVE_OK && reading.lines && sketch_goes_on(sketch)) {
        for (int i = skip_titles(&reading); i < reading.count && sketch_goes_on(sketch); i++)
            take_line(&reading, reading.lines[i]);
    }
    free(reading.lines);
    return status;
}

const struct sketch_reader edges_reader = {FORMAT_EDGES, read_edges};
