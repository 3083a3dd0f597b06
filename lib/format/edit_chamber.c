/* The text is copied line by line. In a row, only the status and the name are replaced. In a
 * sketch, a new name replaces each mention of the old one, and a chamber whose contents change is
 * taken out of the lines that place things and given a new line at the end. A line that the edit
 * could make doubtful gets spaces round its dashes. */
#include "format/edit_chamber.h"

#include <string.h>

#include "base/text.h"
#include "format/dash_clues.h"
#include "format/dump_row.h"
#include "format/edge_line.h"
#include "format/export.h"
#include "format/lines.h"
#include "format/status.h"
#include "format/write.h"

struct editing {
    FILE *out;
    const struct cave *cave;
    bool is_bare;
    struct chamber_edit change;
    struct dash_clues clues;
};

static unsigned contents_after(const struct editing *job, int chamber)
{
    const unsigned leaving = job->change.contents & CAVE_HUNTER;
    return chamber == job->change.chamber ? job->change.contents
                                          : cave_contents(job->cave, chamber) & ~leaving;
}

static bool has_new_contents(const struct editing *job, int chamber)
{
    return chamber >= 0 && contents_after(job, chamber) != cave_contents(job->cave, chamber);
}

static bool is_renamed(const struct editing *job, int chamber)
{
    return chamber == job->change.chamber && job->change.name;
}

static void copy(FILE *out, const char *from, const char *to)
{
    fwrite(from, 1, (size_t)(to - from), out);
}

/* A bare map gains a status in every row with its first hazard. */
static void edit_row(const struct editing *job, const char *line)
{
    struct row_fields fields;
    const bool is_row = split_line(line, (int)strlen(line), job->is_bare, &fields) == LINE_ROW;
    const int chamber = is_row ? fields.part[PART_NUMBER].number - job->cave->first_number : -1;
    const struct field *status = &fields.part[PART_STATUS], *name = &fields.part[PART_NAME];
    if (chamber >= 0 && chamber < job->cave->size &&
        has_new_contents(job, job->is_bare ? job->change.chamber : chamber)) {
        copy(job->out, line, status->start);
        fprintf(job->out, status->length ? "%s" : "%s ", status_text(contents_after(job, chamber)));
        line = status->end;
    }
    if (is_renamed(job, chamber)) {
        char text[MAX_PLAIN_ROW];
        const bool follows_separator = skip_separators(name->start - 1) >= name->start;
        copy(job->out, line, name->start);
        fputs(name->length || follows_separator ? "" : " ", job->out);
        copy(job->out, text, put_name(text, job->change.name, true));
        line = name->length ? name->end : ""; /* which may have been empty quotes */
    }
    fprintf(job->out, "%s\n", line);
}

/* The chamber that a name in a sketch stands for, or CAVE_NOWHERE, as for a word of a title. */
static int chamber_called(const struct cave *cave, const struct field *field)
{
    char id[MAX_LINE + 1];
    struct appearance rooms[2];
    id[unquote(field, id)] = '\0';
    const char *wanted = appearance_in(cave, id, &rooms[0]);
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (cave->contents[chamber] & MARK_NAMELESS
                ? next_field(id).number == chamber + cave->first_number
                : strcmp(appearance_in(cave, cave_name(cave, chamber), &rooms[1]), wanted) == 0)
            return chamber;
    return CAVE_NOWHERE;
}

static void write_id(const struct editing *job, int chamber, bool by_words)
{
    if (is_renamed(job, chamber))
        write_sketch_name(job->out, job->change.name, by_words);
    else
        write_sketch_id(job->out, job->cave, chamber, job->cave->contents[chamber] & MARK_NAMELESS);
}

/* Copies a line with any new name, and with a space on each side of its passages' dashes. */
static void rewrite_names(const struct editing *job, const char *text, struct edge_line line)
{
    for (struct edge_name name; edge_line_next(&line, &name); text = name.field.end) {
        if (name.is_joined && line.marks &&
            line.marks[skip_spaces(text) - line.text] >= DASH_DOUBTFUL)
            fputs(" - ", job->out);
        else
            copy(job->out, text, name.field.start);
        if (is_renamed(job, chamber_called(job->cave, &name.field)))
            write_id(job, job->change.chamber, line.by_words);
        else
            copy(job->out, name.field.start, name.field.end);
    }
    fprintf(job->out, "%s\n", text);
}

static bool mentions(const struct editing *job, struct edge_line line,
                     bool (*is_wanted)(const struct editing *job, int chamber))
{
    for (struct edge_name name; edge_line_next(&line, &name);)
        if (is_wanted(job, chamber_called(job->cave, &name.field)))
            return true;
    return false;
}

/* Writes a line like "bats: Roof, pits: Well, Rift", less the chambers whose contents change. */
static void write_other_placings(const struct editing *job, struct edge_line line)
{
    int written = UNKNOWN_STATUS;
    for (struct edge_name name; edge_line_next(&line, &name);) {
        const int chamber = chamber_called(job->cave, &name.field);
        if (chamber == CAVE_NOWHERE || has_new_contents(job, chamber))
            continue;
        fputs(written == UNKNOWN_STATUS ? "" : ", ", job->out);
        if (written != line.contents)
            fprintf(job->out, "%s: ", status_text((unsigned)(written = line.contents)));
        write_id(job, chamber, false);
    }
    fputs(written == UNKNOWN_STATUS ? "" : "\n", job->out);
}

/* Whether a line's dashes are read by a clue from other lines, such as a placing. */
static bool needs_clue(const char *text, const uint8_t *marks)
{
    uint8_t alone[MAX_LINE + 1];
    settle_dashes(&(struct dash_clues){0}, text, alone);
    return memcmp(marks, alone, strlen(text)) != 0;
}

static void edit_sketch_line(const struct editing *job, const char *typed)
{
    char inside[MAX_LINE + 1];
    const char *text = unwrap_cell(typed, inside);
    uint8_t marks[MAX_LINE + 1];
    settle_dashes(&job->clues, text, marks);
    const struct edge_line line = edge_line_open(text, marks);
    const bool is_read = skipped_kind(typed) == LINE_PROSE && line.kind <= EDGE_PLACING;
    if (is_read && line.kind == EDGE_PLACING && mentions(job, line, has_new_contents))
        write_other_placings(job, line);
    else if (is_read && (mentions(job, line, is_renamed) ||
                         (mentions(job, line, has_new_contents) && needs_clue(text, marks))))
        rewrite_names(job, text, line);
    else
        fprintf(job->out, "%s\n", typed);
}

/* Writes a placing for each chamber whose contents change. An emptied chamber gets one only if it
 * has no passage, since it would be lost if no line named it. */
static void write_new_placings(const struct editing *job)
{
    for (int chamber = 0; chamber < job->cave->size; chamber++) {
        const unsigned contents = contents_after(job, chamber);
        if (!has_new_contents(job, chamber) || !(contents || has_no_passage(job->cave, chamber)))
            continue;
        fprintf(job->out, "%s: ", status_text(contents));
        write_id(job, chamber, false);
        fputc('\n', job->out);
    }
}

static void gather_all_clues(struct dash_clues *clues, const char *text)
{
    FOR_EACH_LINE (next, text) {
        char line[MAX_LINE + 1], inside[MAX_LINE + 1];
        snprintf(line, sizeof line, "%.*s", (int)next.length, next.start);
        if (skipped_kind(line) == LINE_PROSE)
            gather_clues(clues, unwrap_cell(line, inside));
    }
}

void write_edited(FILE *out, const char *text, enum format format, const struct cave_report *report,
                  struct chamber_edit edit)
{
    struct editing job = {out, report->cave, report->bare, .change = edit};
    if (format == FORMAT_EDGES)
        gather_all_clues(&job.clues, text);
    FOR_EACH_LINE (next, text) {
        char line[MAX_LINE + 1];
        snprintf(line, sizeof line, "%.*s", (int)next.length, next.start);
        (format == FORMAT_EDGES ? edit_sketch_line : edit_row)(&job, line);
    }
    if (format == FORMAT_EDGES)
        write_new_placings(&job);
    dash_clues_free(&job.clues);
}
