#include "check/findings.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "format/dump_row.h"
#include "format/write.h"

bool is_allowed(const struct check *check, enum cave_code code)
{
    const uint64_t lacks = CAVE_CODE_BIT(CAVE_CODE_ODD_COUNT) | CAVE_CODE_BIT(CAVE_CODE_NO_STATUS) |
                           CAVE_CODE_BIT(CAVE_CODE_MISSING_CHAMBER) |
                           CAVE_CODE_BIT(CAVE_CODE_NO_NAME) | CAVE_CODE_BIT(CAVE_CODE_NO_HUNTER) |
                           CAVE_CODE_BIT(CAVE_CODE_NO_WUMPUS);
    return (check->options.allowed & CAVE_CODE_BIT(code) && gravity_of(code) <= STILL_PLAYABLE) ||
           (check->options.flags & READ_UNFINISHED && lacks & CAVE_CODE_BIT(code));
}

static void free_finding(const struct cave_finding *finding)
{
    free((char *)finding->message);
    free((char *)finding->hint);
    free((char *)finding->source);
    free((char *)finding->repair);
}

void free_findings(const struct cave_finding *list, int listed)
{
    for (int i = 0; i < listed; i++)
        free_finding(&list[i]);
    free((struct cave_finding *)list);
}

/* A hundred warnings must not crowd out the one error. */
static bool matters_more(const struct cave_finding *a, const struct cave_finding *b)
{
    return a->severity != b->severity ? a->severity == CAVE_ERROR : a->line < b->line;
}

static struct cave_finding *make_room(struct findings *findings, const struct cave_finding *finding)
{
    if (findings->listed < MAX_LISTED)
        return &findings->list[findings->listed++];
    if (!findings->least) {
        findings->least = findings->list;
        for (int i = 1; i < MAX_LISTED; i++)
            if (!matters_more(&findings->list[i], findings->least))
                findings->least = &findings->list[i];
    }
    struct cave_finding *least = findings->least;
    if (!matters_more(finding, least))
        return NULL;
    free_finding(least);
    findings->least = NULL;
    return least;
}

static struct cave_finding *open_finding(struct check *check, enum cave_code code,
                                         enum certainty certainty, int line)
{
    struct findings *findings = &check->findings;
    const enum gravity gravity = gravity_of(code);
    if (is_allowed(check, code))
        return findings->open = NULL;
    const struct cave_finding finding = {
        .code = code,
        .severity = gravity == JUST_A_WARNING ? CAVE_WARNING : CAVE_ERROR,
        .line = line,
        .column = line ? 1 : 0,
        .chamber = CAVE_NOWHERE,
        .passage = CAVE_NOWHERE,
    };
    ++*(finding.severity == CAVE_ERROR ? &findings->errors : &findings->warnings);
    findings->repairable += certainty == CERTAIN_REPAIR;
    const unsigned cures =
        CAVE_READ_REPAIR | (code == CAVE_CODE_BAD_STATUS ? READ_REPAIR_STATUSES : 0U);
    const bool is_cured = certainty == CERTAIN_REPAIR && check->options.flags & cures;
    if (!is_cured && gravity > findings->gravest)
        findings->gravest = gravity;
    findings->open = make_room(findings, &finding);
    if (findings->open)
        *findings->open = finding;
    return findings->open;
}

static void point_at(struct check *check, const char *line, const char *where)
{
    struct cave_finding *finding = check->findings.open;
    finding->column = 1 + text_characters(line, (size_t)(where - line));
    finding->source = strdup(line);
    check->out_of_memory |= !finding->source;
}

static void quote_field(char typed[MAX_QUOTED + sizeof "..."], const struct field *field)
{
    const size_t length =
        text_whole_characters(field->text, (size_t)min_int(field->length, MAX_QUOTED));
    sprintf(typed, "%.*s%s", (int)length, field->text, field->length > MAX_QUOTED ? "..." : "");
}

bool find_in_file(struct check *check, enum cave_code code, enum certainty certainty)
{
    return open_finding(check, code, certainty, 0) != NULL;
}

bool find_in_line(struct check *check, enum cave_code code, enum certainty certainty,
                  struct kept_line line, int offset)
{
    if (!open_finding(check, code, certainty, line.number))
        return false;
    if (line.source != NO_TEXT) {
        const char *text = check->draft.sources.bytes + line.source;
        point_at(check, text, text + offset);
    }
    return true;
}

static const char *split_text(const struct check *check, const char *line,
                              struct row_fields *fields)
{
    split_line(line, (int)strlen(line), check->draft.shape == ROW_BARE, fields);
    return line;
}

const char *split_faulty_row(const struct check *check, const struct row *row,
                             struct row_fields *fields)
{
    return split_text(check, check->draft.sources.bytes + row->line.source, fields);
}

static const char *write_again(const struct check *check, const struct row *row,
                               char text[MAX_PLAIN_ROW + 1])
{
    const struct pool *names = check->cave ? &check->cave->names : &check->draft.names;
    struct plain_row plain = {row->number,
                              row->contents,
                              {0},
                              names->bytes + row->name,
                              .quotes_number = row->flags & ROW_QUOTED_NAME};
    memcpy(plain.passages, row->passages, sizeof plain.passages);
    text[format_plain_row(text, &plain)] = '\0';
    return text;
}

bool find_in_row(struct check *check, enum cave_code code, enum certainty certainty,
                 const struct row *row, enum row_part part)
{
    if (!open_finding(check, code, certainty, row->line.number))
        return false;
    char plain[MAX_PLAIN_ROW + 1];
    struct row_fields fields;
    const char *line = row->line.source == NO_TEXT
                           ? split_text(check, write_again(check, row, plain), &fields)
                           : split_faulty_row(check, row, &fields);
    const struct field *field = &fields.part[part];
    const char *control =
        code == CAVE_CODE_BAD_NAME ? text_find_control(field->text, (size_t)field->length) : NULL;
    point_at(check, line, control ? control : field->start);
    quote_field(check->findings.typed, field);
    return true;
}

bool find_in_chamber(struct check *check, enum cave_code code, enum certainty certainty,
                     int chamber, enum row_part part)
{
    const struct chamber_mentions *mentions = check->mentions ? &check->mentions[chamber] : NULL;
    const struct mention *at = !mentions             ? NULL
                               : part == PART_STATUS ? &mentions->placed
                                                     : &mentions->first;
    if (at ? !find_in_line(check, code, certainty, at->line, at->offset)
           : !find_in_row(check, code, certainty, row_for(check, chamber), part))
        return false;
    check->findings.open->chamber = chamber;
    if (part >= PART_PASSAGE && part < PART_NAME)
        check->findings.open->passage = (int)part - PART_PASSAGE;
    return true;
}

struct title called(const struct check *check, int chamber)
{
    struct title title;
    if (check->mentions && !(check->cave->contents[chamber] & MARK_NAMELESS))
        snprintf(title.text, sizeof title.text, "%s", cave_name(check->cave, chamber));
    else
        snprintf(title.text, sizeof title.text, "chamber %d", number_of(check, chamber));
    return title;
}

void say(struct check *check, enum saying saying, const char *format, ...)
{
    struct cave_finding *finding = check->findings.open;
    if (!finding)
        return;
    const char **said = saying == MESSAGE ? &finding->message
                        : saying == HINT  ? &finding->hint
                                          : &finding->repair;
    va_list arguments;
    va_start(arguments, format);
    char *more = text_format_escaped(format, arguments);
    va_end(arguments);
    char *whole = more ? text_format("%s%s", *said ? *said : "", more) : NULL;
    check->out_of_memory |= !whole;
    free(more);
    free((char *)*said);
    *said = whole;
}

void say_chambers(struct check *check, const int *chambers, int count)
{
    const bool by_number = !check->mentions || check->cave->contents[*chambers] & MARK_NAMELESS;
    say(check, MESSAGE, "%s", by_number ? plural(count, "chamber ", "chambers ") : "");
    for (int i = 0; i < min_int(count, MAX_NAMED); i++)
        if (by_number)
            say(check, MESSAGE, "%s%d", list_joint(i, count, " and "),
                number_of(check, chambers[i]));
        else
            say(check, MESSAGE, "%s%s", list_joint(i, count, " and "),
                called(check, chambers[i]).text);
    if (count > MAX_NAMED)
        say(check, MESSAGE, " and %d more", count - MAX_NAMED);
}

static int compare_places(const void *first, const void *second)
{
    const struct cave_finding *a = first, *b = second;
    if (a->line != b->line)
        return a->line - b->line;
    if (a->column != b->column)
        return a->column - b->column;
    if (a->code != b->code)
        return (int)a->code - (int)b->code;
    return a->chamber != b->chamber ? a->chamber - b->chamber : a->passage - b->passage;
}

void sort_findings(struct findings *findings)
{
    qsort(findings->list, (size_t)findings->listed, sizeof *findings->list, compare_places);
}
