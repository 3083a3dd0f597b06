/* The heading, and the answer under the map. */
#include "cavedot/page/captions.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cavedot/render/style.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"
#include "rules/typed_command.h"
#include "solve/route/route.h"

enum { MAX_FAULTS_LISTED = 5, MAX_ROUTE_HEIGHT = 60 };

static const struct text_style title_style = {{FACE_BOLD, 20}, INK};
static const struct text_style body_style = {{FACE_PLAIN, 10.5}, INK};
static const struct text_style detail_style = {{FACE_PLAIN, 9}, SOFT_INK};

typedef void wording_fn(FILE *out, const struct page_facts *facts);

/* Writes `text` as a paragraph, and frees it. */
static void write_made(struct text_column *column, char *text, struct text_style style,
                       double max_height)
{
    column_paragraph(column, cli_need(text), style, max_height);
    free(text);
}

static char *wording_of(const struct page_facts *facts, wording_fn *put_words)
{
    struct buffer wording;
    put_words(buffer_open(&wording), facts);
    return buffer_close(&wording);
}

/* Writes a bold lead-in such as "Route:", and returns the indent of what follows it. */
static double write_lead_in(struct text_column *column, const char *text, const char *ink)
{
    column_write(column, whole_text(text),
                 (struct text_style){{FACE_BOLD, body_style.font.size}, ink},
                 body_style.font.size * TEXT_LEADING);
    return column->x += 8;
}

void rule_line(struct text_column *column, double height)
{
    column_draw(column,
                (struct item){ITEM_BAR, .style.ink = SOFT_INK,
                              .size = {column->width - column->x, 0.5}, .drop = height / 2 - 2},
                height);
    column->x = 0;
    column->y += height;
}

static void put_count(FILE *out, int count, const char *noun)
{
    fprintf(out, " · %d %s%s", count, noun, plural(count, "", "s"));
}

/* The hunter is told neither the size of the cave nor its other hazards. */
static void put_quiz_summary(FILE *out, const struct page_facts *facts)
{
    fprintf(out, "What the %s has seen · %d %s", facts->words->hunter, facts->wumpi,
            counted_hazard(CAVE_WUMPUS, facts->wumpi));
    put_count(out, facts->ammunition, facts->words->missile);
}

static void put_summary(FILE *out, const struct page_facts *facts)
{
    const struct cave_report *report = facts->report;
    fputs(!report ? "Map" : report->bare ? "Bare map" : "Answer key", out);
    put_count(out, facts->cave->size, facts->words->chamber);
    if (!report || report->bare)
        return;
    write_hazard_counts(out, facts->cave, " · ");
    put_count(out, facts->ammunition, facts->words->missile);
    if (is_solved(facts))
        fprintf(out, " · grade: %s", cave_grade_name(facts->puzzle.grade));
    if (report->errors > 0)
        fputs(" · not valid", out);
}

/* The details share the title's row, at the right margin, if there is room. */
void write_title(struct text_column *column, const struct heading *heading)
{
    const double width = text_width(whole_text(heading->details), body_style.font);
    const bool is_beside =
        *heading->details &&
        text_width(whole_text(heading->title), title_style.font) + width < 0.95 * column->width;
    if (is_beside) {
        column->x = column->width - width;
        column_write(column, whole_text(heading->details), body_style, 34);
        column->x = 0;
    }
    column_paragraph(column, heading->title, title_style, 38);
    if (!is_beside)
        column_paragraph(column, heading->details, body_style, 30);
}

void write_heading(struct text_column *column, const struct page_facts *facts,
                   const struct heading *heading)
{
    const bool is_quiz = facts->view->asks_question;
    write_title(column, heading);
    write_made(column, wording_of(facts, is_quiz ? put_quiz_summary : put_summary), body_style, 15);
    if (!is_quiz || heading->names_student)
        return;
    column->y += 14;
    write_lead_in(column, "Name:", INK);
    rule_line(column, body_style.font.size * TEXT_LEADING);
}

void write_reminder(struct text_column *column, const struct heading *heading)
{
    write_made(column,
               text_format("%s%s%s (continued)", heading->title, *heading->details ? " · " : "",
                           heading->details),
               (struct text_style){{FACE_BOLD, body_style.font.size}, INK}, 30);
}

/* Writes a list of commands, with hard spaces so that no line ends between a command's letter and
 * its number. It frees `text`. */
static void write_command_list(struct text_column *column, char *text)
{
    struct buffer joined;
    FILE *out = buffer_open(&joined);
    for (const char *next = cli_need(text); *next; next++)
        if (*next == ' ' && is_digit(next[1]))
            fputs(HARD_SPACE, out);
        else
            fputc(*next, out);
    write_made(column, buffer_close(&joined), body_style, MAX_ROUTE_HEIGHT);
    free(text);
}

static void put_commands(FILE *out, const struct page_facts *facts)
{
    if (facts->puzzle.route.length == 0)
        fputs("none that is sure to win", out);
    write_commands(out, facts->puzzle.route.commands, facts->puzzle.route.length, facts->cave,
                   facts->rules);
}

static void put_chambers_passed(FILE *out, const struct page_facts *facts)
{
    int here = cave_entry(facts->cave);
    fprintf(out, "from %s %d", facts->words->chamber, number_of(facts, here));
    for (int i = 0; i < facts->puzzle.route.length; i++) {
        const struct cave_command command = facts->puzzle.route.commands[i];
        const struct flight way = flight_along(facts->cave, here, command.passage, CAVE_MAX_RANGE);
        const int far = way.through[way.length - 1];
        if (command.action == CAVE_MOVE) {
            fprintf(out, " → %d", number_of(facts, far));
            here = far;
        } else {
            fprintf(out, " (%s into %d)", facts->words->commands[CAVE_SHOOT],
                    number_of(facts, far));
        }
    }
    if (facts->rule_set->shot_may_miss)
        fprintf(out, "; the %s may miss", facts->words->missile);
}

static void write_route(struct text_column *column, const struct page_facts *facts)
{
    const bool may_miss = facts->rule_set->shot_may_miss;
    const bool wins = facts->puzzle.route.length > 0 && !may_miss;
    const double indent = write_lead_in(column, wins ? "Winning route:" : "Route:", INK);
    write_command_list(column, wording_of(facts, put_commands));
    if (facts->puzzle.route.length == 0)
        return;
    column->x = indent;
    write_made(column, wording_of(facts, put_chambers_passed), detail_style, MAX_ROUTE_HEIGHT);
    column->x = indent;
    write_made(
        column,
        text_format("This is %s route for someone who has the map.",
                    finds_shortest_route(facts->rules, facts->wumpi) ? "the shortest" : "a short"),
        detail_style, INFINITY);
}

/* Writes one step of a proof. The key's `line` ends with the step's command, which on the page goes
 * first, beside the step's number. */
static void write_step(struct text_column *column, char *line, int step,
                       const struct page_facts *facts, struct text_style style)
{
    const bool has_numbers = facts->words->has_numbers;
    const double size = style.font.size, height = size * TEXT_LEADING;
    char *command = strrchr(line, '.') + strlen(". "), number[12];
    snprintf(number, sizeof number, "%d", facts->steps);
    const double indent = (badge_size(number).x + 0.5) * size;
    snprintf(number, sizeof number, "%d", step);
    column_badge(column, number, 0.88 * size, height);
    column->x = indent;
    column_write(column, whole_text(command), (struct text_style){{FACE_BOLD, size}, ROUTE_INK},
                 height);
    column->x = fmax(column->x + 0.5 * size, indent + (has_numbers ? 2.9 : 2.4) * size);
    command[-1] = '\0';
    column_paragraph(column, line, style, INFINITY);
}

/* A key's indented lines are its steps, and after them the chambers in doubt. */
static void write_proof(struct text_column *column, const struct page_facts *facts, double size)
{
    const struct text_style style = {{FACE_PLAIN, size}, INK}, bold = {{FACE_BOLD, size}, INK};
    char *story = cli_need(strdup(facts->story)), *rest;
    int step = 0;
    for (char *line = strtok_r(story, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (*line != ' ') {
            column_paragraph(column, line, line[strlen(line) - 1] == ':' ? bold : style, INFINITY);
        } else if (step < facts->steps) {
            write_step(column, line + strspn(line, " "), ++step, facts, style);
        } else {
            column_badge(column, "?", 0.88 * size, size * TEXT_LEADING);
            column->x += 0.6 * size;
            column_paragraph(column, line + strspn(line, " "), style, INFINITY);
        }
        column->y += 0.1 * size;
    }
    free(story);
}

static void write_question(struct text_column *column, const struct page_facts *facts)
{
    write_lead_in(column, "Played so far:", INK);
    write_command_list(column, strdup(*facts->story ? facts->story : "nothing"));
    column->y += 6;
    write_made(column,
               text_format("Where must %s wumpus be, and why?%s", plural(facts->wumpi, "the", "a"),
                           facts->is_stalled ? " If you cannot tell, say where it could be." : ""),
               (struct text_style){{FACE_BOLD, 12}, INK}, INFINITY);
}

static void write_fault(struct text_column *column, double indent, char *text)
{
    column->x = indent;
    write_made(column, text, (struct text_style){{FACE_PLAIN, 9}, INK}, 25);
}

static void write_faults(struct text_column *column, const struct cave_report *report)
{
    const int total = report->errors + report->warnings;
    const int shown = total > MAX_FAULTS_LISTED ? MAX_FAULTS_LISTED - 1 : total;
    const double indent =
        write_lead_in(column, report->errors ? "Faults:" : "Warnings:", FAULT_INK);
    column->y += 1.4; /* to share the baseline of the larger lead-in */
    for (int i = 0; i < shown; i++) {
        const struct cave_finding *finding = &report->findings[i];
        write_fault(column, indent,
                    finding->line ? text_format("line %d: %s", finding->line, finding->message)
                                  : text_format("%s", finding->message));
    }
    if (shown < total)
        write_fault(column, indent, text_format("and %d more: run cavecheck", total - shown));
}

void write_answer(struct text_column *column, const struct page_facts *facts, double size)
{
    if (shows_route(facts))
        write_route(column, facts);
    if (facts->view->asks_question)
        write_question(column, facts);
    else if (facts->story)
        write_proof(column, facts, size);
    if (facts->report && facts->report->listed > 0)
        write_faults(column, facts->report);
}
