#include "format/export.h"

#include <string.h>

#include <cave/file.h>

#include "base/array.h"
#include "format/edge_line.h"
#include "format/status.h"
#include "format/write.h"
#include "rules/validity.h"

enum { CONTENTS = CAVE_HUNTER | CAVE_HAZARDS };

static const char *obstacle_in(const struct cave *cave, enum format format, int chamber,
                               int passage)
{
    const int far = cave->leads[chamber][passage];
    if (far < 0)
        return format == FORMAT_DAT ? "has a loose end" : NULL;
    if (format == FORMAT_DAT || format == FORMAT_JSON)
        return NULL;
    if (cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE)
        return "has a one-way passage";
    if (format == FORMAT_GRAPH6 && far == chamber)
        return "has a passage to itself";
    return format == FORMAT_GRAPH6 && count_leads_to(cave->leads[chamber], passage, far)
               ? "has a double passage"
               : NULL;
}

static void note_namesake(void *obstacle, int chamber, int earlier)
{
    (void)earlier;
    *(struct obstacle *)obstacle = (struct obstacle){"is the name of two chambers", chamber};
}

/* Whether the names are all numbers that a sketch would take for the chambers' own. */
static bool has_numbers_for_names(const struct cave *cave)
{
    int least = HUGE_NUMBER, most = 0;
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const char *name = cave_name(cave, chamber);
        const int number = name[strspn(name, "0123456789")] ? -1 : next_field(name).number;
        least = min_int(least, number);
        most = max_int(most, number);
    }
    return (least == 0 || least == 1) && most - least < cave->size;
}

bool find_obstacle(const struct cave *cave, enum format format, struct obstacle *obstacle)
{
    *obstacle = (struct obstacle){NULL, CAVE_NOWHERE};
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if ((obstacle->what = obstacle_in(cave, format, chamber, passage)) != NULL) {
                obstacle->chamber = chamber;
                return true;
            }
    if (format == FORMAT_GRAPH6 && cave->size > MAX_GRAPH6_CHAMBERS)
        obstacle->what = "has more than 56,000 chambers";
    if (format == FORMAT_EDGES && has_numbers_for_names(cave))
        obstacle->what = "has only numbers for names";
    return format != FORMAT_EDGES || find_namesakes(cave, note_namesake, obstacle);
}

static const char *given_name(const struct cave *cave, int chamber)
{
    return cave->contents[chamber] & MARK_NAMELESS ? "" : cave_name(cave, chamber);
}

void write_rows(FILE *out, const struct cave *cave, unsigned kept, bool is_bare)
{
    fprintf(out, "%d", cave->size);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        struct plain_row row = {chamber + cave->first_number, cave->contents[chamber] & kept,
                                .name = given_name(cave, chamber), true, is_bare};
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int far = cave->leads[chamber][passage];
            row.passages[passage] = far < 0 ? -1 : far + cave->first_number;
        }
        char line[MAX_PLAIN_ROW];
        fprintf(out, "\n%.*s", format_plain_row(line, &row), line);
    }
}

/* Whether the rows can do without statuses: every chamber is empty, and no name could then be taken
 * for a status or for a fifth number. */
static bool can_be_bare(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const struct field word = next_field(given_name(cave, chamber));
        if (cave->contents[chamber] & CONTENTS || word.number >= 0 ||
            status_parse(word.text, word.length) != UNKNOWN_STATUS)
            return false;
    }
    return true;
}

static void write_dat(FILE *out, const struct cave *cave)
{
    const bool is_bare = can_be_bare(cave);
    if (!is_bare && cave_count(cave, MARK_NAMELESS) == 0) {
        cave_write(cave, out);
        return;
    }
    write_rows(out, cave, CONTENTS, is_bare);
    fputc('\n', out);
}

/* Each two-way passage is written from its lower end. */
static bool starts_passage(const struct cave *cave, int chamber, int passage)
{
    return cave->leads[chamber][passage] >= chamber;
}

void write_sketch_name(FILE *out, const char *name, bool by_words)
{
    char text[MAX_PLAIN_ROW];
    snprintf(text, sizeof text, "%s - x", name);
    struct edge_line line = edge_line_open(text, NULL);
    struct edge_name first;
    const bool is_safe = skipped_kind(text) == LINE_PROSE && line.kind == EDGE_CHAINS &&
                         !strpbrk(name, by_words ? "\": " : "\":") &&
                         !contains_dash(name, (int)strlen(name)) && edge_line_next(&line, &first) &&
                         (size_t)first.field.length == strlen(name);
    fwrite(text, 1, is_safe ? strlen(name) : (size_t)(put_quoted(text, name) - text), out);
}

void write_sketch_id(FILE *out, const struct cave *cave, int chamber, bool by_number)
{
    if (by_number)
        fprintf(out, "%d", chamber + cave->first_number);
    else
        write_sketch_name(out, cave_name(cave, chamber), false);
}

/* A line that starts with a quoted # would still be a comment. */
static bool starts_comment(const struct cave *cave, int chamber)
{
    return *cave_name(cave, chamber) == '#';
}

static void write_edges(FILE *out, const struct cave *cave)
{
    const bool by_number = cave_count(cave, MARK_NAMELESS) == cave->size;
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            if (!starts_passage(cave, chamber, passage))
                continue;
            fputs(starts_comment(cave, chamber) ? "\"\", " : "", out);
            write_sketch_id(out, cave, chamber, by_number);
            fputs(" - ", out);
            write_sketch_id(out, cave, cave->leads[chamber][passage], by_number);
            fputc('\n', out);
        }
    for (int chamber = 0; chamber < cave->size; chamber++) {
        if (!(cave->contents[chamber] & CONTENTS) && !has_no_passage(cave, chamber))
            continue;
        fprintf(out, "%s: ", status_text(cave->contents[chamber]));
        write_sketch_id(out, cave, chamber, by_number);
        fputc('\n', out);
    }
}

/* Writes a name as a DOT label, escaped so that Graphviz does not expand \N or entities. */
static void write_label(FILE *out, const char *name)
{
    fputs("label=\"", out);
    for (; *name; name++) {
        if (*name == '"' || *name == '\\')
            fputc('\\', out);
        fputc(*name, out);
        if (*name == '&' && strchr(name, ';'))
            fputs("amp;", out);
    }
    fputc('"', out);
}

static void write_dot(FILE *out, const struct cave *cave)
{
    const int first = cave->first_number;
    fputs("graph cave {\n", out);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const char *name = given_name(cave, chamber);
        const bool has_contents = cave->contents[chamber] & CONTENTS;
        fprintf(out, "    %d%s", chamber + first, *name || has_contents ? " [" : "");
        if (*name)
            write_label(out, name);
        if (has_contents)
            fprintf(out, "%sstatus=\"%s\"", *name ? ", " : "",
                    status_text(cave->contents[chamber]));
        fputs(*name || has_contents ? "];\n" : ";\n", out);
    }
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (starts_passage(cave, chamber, passage))
                fprintf(out, "    %d -- %d;\n", chamber + first,
                        cave->leads[chamber][passage] + first);
    fputs("}\n", out);
}

static void write_graph6(FILE *out, const struct cave *cave)
{
    if (cave->size > 62)
        fprintf(out, "~%c%c", '?' + (cave->size >> 12), '?' + (cave->size >> 6 & 63));
    fputc('?' + (cave->size & 63), out);
    int bits = 0, used = 0;
    for (int later = 1; later < cave->size; later++)
        for (int earlier = 0; earlier < later; earlier++) {
            bits = bits << 1 | count_leads_to(cave->leads[later], CAVE_PASSAGES, earlier);
            if (++used == 6) {
                putc_unlocked('?' + bits, out);
                bits = used = 0;
            }
        }
    if (used > 0)
        fputc('?' + (bits << (6 - used)), out);
    fputc('\n', out);
}

void export_cave(FILE *out, const struct cave *cave, enum format format)
{
    static void (*const writers[READ_FORMATS])(FILE *, const struct cave *) = {
        write_dat, write_edges, write_dot, write_graph6};
    writers[format](out, cave);
}
