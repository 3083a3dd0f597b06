/* The heading, and the answer under the map. */
#include "captions.h"

#include <stdlib.h>

#include "base/text.h"
#include "common/buffer.h"
#include "common/cli.h"
#include "graphviz.h"
#include "style.h"

enum { MAX_FAULTS_LISTED = 5, MAX_ROUTE_HEIGHT = 60 };

static const struct text_style title_style = {{FACE_BOLD, 20}, INK};
static const struct text_style body_style = {{FACE_PLAIN, 10.5}, INK};
static const struct text_style detail_style = {{FACE_PLAIN, 9}, SOFT_INK};

typedef void wording_fn(FILE *out, const struct page_facts *facts);

static void write_wording(struct pen *pen, const struct page_facts *facts, wording_fn *put_words,
                          struct text_style style, enum breaks breaks, double max_height)
{
    struct buffer wording;
    put_words(buffer_open(&wording), facts);
    pen_paragraph(pen, buffer_close(&wording), style, breaks, max_height);
    free(wording.text);
}

static void put_count(FILE *out, int count, const char *noun)
{
    fprintf(out, " · %d %s%s", count, noun, plural(count, "", "s"));
}

static void put_stock(FILE *out, const struct page_facts *facts)
{
    write_hazard_counts(out, &facts->cave, " · ");
    put_count(out, facts->rule_set->ammunition(cave_count(&facts->cave, CAVE_WUMPUS)),
              facts->words->missile);
}

static void put_summary(FILE *out, const struct page_facts *facts)
{
    const struct cave_report *report = facts->report;
    fputs(!report ? "Map" : report->bare ? "Bare map" : "Answer key", out);
    put_count(out, facts->cave.size, facts->words->chamber);
    if (!report || report->bare)
        return;
    put_stock(out, facts);
    if (facts->solved)
        fprintf(out, " · grade: %s", cave_grade_name(facts->grade));
    else
        fputs(" · not valid", out);
}

void write_heading(struct pen *pen, const struct page_facts *facts, const char *title)
{
    pen_paragraph(pen, title, title_style, BREAK_ANYWHERE, 38);
    write_wording(pen, facts, put_summary, body_style, BREAK_AT_WORDS, 15);
}

static void put_commands(FILE *out, const struct page_facts *facts)
{
    if (facts->route.length == 0)
        fputs("none that is sure to win", out);
    write_commands(out, facts->route.commands, facts->route.length, facts->rules);
}

static void put_chambers_passed(FILE *out, const struct page_facts *facts)
{
    int here = cave_entry(&facts->cave);
    fprintf(out, "from %s %d", facts->words->chamber, number_of(facts, here));
    for (int i = 0; i < facts->route.length; i++) {
        const struct cave_command command = facts->route.commands[i];
        const int far = facts->cave.leads[here][command.passage];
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

/* Returns the indent of what follows it. */
static double write_lead_in(struct pen *pen, const char *text, const char *ink)
{
    pen_write(pen, span_of(text), (struct text_style){{FACE_BOLD, body_style.font.size}, ink},
              body_style.font.size * TEXT_LEADING);
    return pen->x += 8;
}

static void write_route(struct pen *pen, const struct page_facts *facts)
{
    const bool wins = facts->route.length > 0 && !facts->rule_set->shot_may_miss;
    const double indent = write_lead_in(pen, wins ? "Winning route:" : "Route:", INK);
    write_wording(pen, facts, put_commands, body_style, BREAK_AT_COMMAS, MAX_ROUTE_HEIGHT);
    if (facts->route.length == 0)
        return;
    pen->x = indent;
    write_wording(pen, facts, put_chambers_passed, detail_style, BREAK_AT_WORDS, MAX_ROUTE_HEIGHT);
}

static void write_fault(struct pen *pen, double indent, char *text)
{
    pen->x = indent;
    pen_paragraph(pen, cli_need(text), (struct text_style){{FACE_PLAIN, 9}, INK}, BREAK_ANYWHERE,
                  25);
    free(text);
}

static void write_faults(struct pen *pen, const struct cave_report *report)
{
    const int total = report->errors + report->warnings;
    const int shown = total > MAX_FAULTS_LISTED ? MAX_FAULTS_LISTED - 1 : total;
    const double indent = write_lead_in(pen, report->errors ? "Faults:" : "Warnings:", FAULT_INK);
    pen->y += 1.4; /* to share the baseline of the larger lead-in */
    for (int i = 0; i < shown; i++) {
        const struct cave_finding *finding = &report->findings[i];
        write_fault(pen, indent,
                    finding->line ? text_format("line %d: %s", finding->line, finding->message)
                                  : text_format("%s", finding->message));
    }
    if (shown < total)
        write_fault(pen, indent, text_format("and %d more: run cavecheck", total - shown));
}

void write_answer(struct pen *pen, const struct page_facts *facts)
{
    if (facts->solved)
        write_route(pen, facts);
    if (facts->report && facts->report->listed > 0)
        write_faults(pen, facts->report);
}
