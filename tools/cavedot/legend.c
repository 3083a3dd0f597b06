/* The legend: a row of symbols, and a note on how to read the numbers. Its samples of passages are
 * thin boxes, so that every edge of the graph is a passage. */
#include "captions.h"

#include <stdlib.h>

#include "base/array.h"
#include "common/buffer.h"
#include "common/cli.h"
#include "graphviz.h"
#include "style.h"

#define ROW_HEIGHT 26
#define SYMBOL_RADIUS 8
#define SAMPLE_LENGTH 26
#define WORD_GAP 5
#define ITEM_GAP 18

static const struct text_style word_style = {{FACE_PLAIN, 9}, INK};
static const struct text_style note_style = {{FACE_PLAIN, 8}, SOFT_INK};

/* Ends an item whose symbol is `width` wide. */
static void write_meaning(struct pen *pen, double width, const char *meaning)
{
    pen->x += width + WORD_GAP;
    pen_write(pen, span_of(meaning), word_style, ROW_HEIGHT);
    pen->x += ITEM_GAP;
}

static void explain_chamber(struct pen *pen, unsigned contents, const char *meaning)
{
    if (pen->out) {
        pen_open_node(pen, "legend", (struct point){SYMBOL_RADIUS, ROW_HEIGHT / 2.0});
        put_chamber_style(pen->out, style_of(contents), false, SYMBOL_RADIUS * pen->scale);
        fputs(" label=\"\"]\n", pen->out);
    }
    write_meaning(pen, 2 * SYMBOL_RADIUS, meaning);
}

/* Its centre is `drop` below the middle of the row. */
static void draw_bar(struct pen *pen, struct point size, double drop, const char *ink)
{
    if (!pen->out)
        return;
    pen_open_node(pen, "legend", (struct point){size.x / 2, ROW_HEIGHT / 2.0 + drop});
    const struct point inches = times(size, pen->scale / POINTS_PER_INCH);
    fprintf(pen->out,
            " shape=box style=filled penwidth=0 color=\"%s\" width=%.3f height=%.3f label=\"\"]\n",
            ink, inches.x, inches.y);
}

static void explain_route(struct pen *pen, const struct cave_rules_info *words)
{
    draw_bar(pen, (struct point){SAMPLE_LENGTH, 4}, 0, ROUTE_INK);
    write_meaning(pen, SAMPLE_LENGTH, "move");
    draw_bar(pen, (struct point){SAMPLE_LENGTH, 1.4}, -1.5, ROUTE_INK);
    draw_bar(pen, (struct point){SAMPLE_LENGTH, 1.4}, 1.5, ROUTE_INK);
    write_meaning(pen, SAMPLE_LENGTH, words->commands[CAVE_SHOOT]);
}

static void explain_faults(struct pen *pen, bool has_one_way)
{
    const struct text_style sign_style = {{FACE_BOLD, 13}, FAULT_INK};
    draw_bar(pen, (struct point){SAMPLE_LENGTH, 2}, 0, FAULT_INK);
    pen->x += SAMPLE_LENGTH + WORD_GAP;
    pen_write(pen, span_of("!"), sign_style, ROW_HEIGHT);
    write_meaning(pen, 0, "fault");
    if (has_one_way) {
        draw_bar(pen, (struct point){14, 1.8}, 0, FAULT_INK);
        pen->x += 12;
        pen_write(pen, span_of("►"), (struct text_style){{FACE_PLAIN, 10}, FAULT_INK}, ROW_HEIGHT);
        write_meaning(pen, 0, "one way");
    }
}

static void write_note(struct pen *pen, const struct page_facts *facts)
{
    const struct cave_rules_info *words = facts->words;
    struct buffer note;
    FILE *out = buffer_open(&note);
    fprintf(out, "The small number beside a %s is the %s to take from there.", words->chamber,
            words->passage);
    if (cave_count(&facts->cave, CAVE_HAZARDS) > 0)
        fprintf(out, " Words in italics are the warnings that the %s gets.", words->hunter);
    pen_paragraph(pen, buffer_close(&note), note_style, BREAK_AT_WORDS, 22);
    free(note.text);
}

void write_legend(struct pen *pen, const struct page_facts *facts)
{
    static const unsigned kinds[] = {CAVE_HUNTER, CAVE_WUMPUS, CAVE_PIT, CAVE_BATS};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (cave_count(&facts->cave, kinds[i]) > 0)
            explain_chamber(pen, kinds[i],
                            i ? cave_hazard_word(kinds[i], CAVE_WORD_NAME) : "start");
    if (facts->route.length > 0)
        explain_route(pen, facts->words);
    if (facts->has_faults)
        explain_faults(pen, facts->has_one_way);
    pen->y += pen->x > 0 ? ROW_HEIGHT : 4;
    pen->x = 0;
    write_note(pen, facts);
}
