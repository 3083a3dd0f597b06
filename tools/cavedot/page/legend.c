/* The legend: rows of symbols, and a note on how to read the numbers. Its samples of passages are
 * thin boxes, so that every edge of the graph is a passage. */
#include "cavedot/page/captions.h"

#include <stdlib.h>

#include "base/array.h"
#include "cavedot/render/style.h"
#include "common/cli/buffer.h"

#define ROW_HEIGHT 24
#define SYMBOL_SIZE 16
#define SAMPLE_LENGTH 24
#define SAMPLE_DASHES 8
#define HEAD_LENGTH 10
#define WORD_GAP 5
#define ITEM_GAP 15

static const struct text_style word_style = {{FACE_PLAIN, 9}, INK};
static const struct text_style note_style = {{FACE_PLAIN, 8}, SOFT_INK};

enum sample { SAMPLE_LINE, SAMPLE_DOUBLE, SAMPLE_DASHED, SAMPLE_ARROW };

static void end_row(struct text_column *column)
{
    column->y += column->x > 0 ? ROW_HEIGHT : 4;
    column->x = 0;
}

static void make_room(struct text_column *column, double symbol_width, const char *meaning)
{
    const double width = symbol_width + WORD_GAP + text_width(whole_text(meaning), word_style.font);
    if (column->x + width > column->width)
        end_row(column);
}

static void write_meaning(struct text_column *column, const char *meaning)
{
    column->x += WORD_GAP;
    column_write(column, whole_text(meaning), word_style, ROW_HEIGHT);
    column->x += ITEM_GAP;
}

static void explain_chamber(struct text_column *column, unsigned contents, const char *meaning)
{
    make_room(column, SYMBOL_SIZE, meaning);
    column_draw(column, (struct item){ITEM_CHAMBER, contents, .size.x = SYMBOL_SIZE}, ROW_HEIGHT);
    write_meaning(column, meaning);
}

static void explain_badge(struct text_column *column, const char *text, const char *meaning)
{
    make_room(column, SYMBOL_SIZE, meaning);
    column_badge(column, text, 8, ROW_HEIGHT);
    write_meaning(column, meaning);
}

static void draw_bar(struct text_column *column, double left, struct point size, double drop,
                     const char *ink)
{
    column->x = left;
    column_draw(column, (struct item){ITEM_BAR, .style.ink = ink, .size = size, .drop = drop},
                ROW_HEIGHT);
}

static void explain_passage(struct text_column *column, enum sample sample, double thickness,
                            const char *ink, const char *meaning)
{
    make_room(column, SAMPLE_LENGTH, meaning);
    const double left = column->x, dash = SAMPLE_LENGTH / (2.0 * SAMPLE_DASHES - 1);
    for (int i = 0; sample == SAMPLE_DASHED && i < SAMPLE_DASHES; i++)
        draw_bar(column, left + 2 * i * dash, (struct point){dash, thickness}, 0, ink);
    for (int side = -1; sample == SAMPLE_DOUBLE && side <= 1; side += 2)
        draw_bar(column, left, (struct point){SAMPLE_LENGTH, thickness}, side * thickness, ink);
    if (sample == SAMPLE_LINE || sample == SAMPLE_ARROW)
        draw_bar(column, left, (struct point){SAMPLE_LENGTH, thickness}, 0, ink);
    if (sample == SAMPLE_ARROW) {
        column->x -= HEAD_LENGTH / 2.0;
        column_draw(column, (struct item){ITEM_ARROWHEAD, .style.ink = ink, .size.x = HEAD_LENGTH},
                    ROW_HEIGHT);
    }
    write_meaning(column, meaning);
}

static bool has_role(const struct page_facts *facts, enum role role)
{
    for (int chamber = 0; chamber < facts->cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (facts->chambers[chamber].passages[passage].role == role)
                return true;
    return false;
}

static void explain_passages(struct text_column *column, const struct page_facts *facts)
{
    if (facts->is_ring) {
        explain_passage(column, SAMPLE_LINE, 1, SOFT_INK, "ring");
        explain_passage(column, SAMPLE_DASHED, 2.5, SOFT_INK, "pairing");
    }
    if (has_role(facts, ROLE_MOVE))
        explain_passage(column, SAMPLE_LINE, 4, ROUTE_INK, "move");
    if (has_role(facts, ROLE_SHOT))
        explain_passage(column, SAMPLE_DOUBLE, 1.4, ROUTE_INK, facts->words->commands[CAVE_SHOOT]);
    if (facts->steps > 0)
        explain_badge(column, "1", "step");
    if (facts->is_stalled && facts->view->shows_proof)
        explain_badge(column, "?", "not proved safe");
    if (facts->has_faults)
        explain_passage(column, SAMPLE_LINE, 2, FAULT_INK, "or !: fault");
    if (facts->has_one_way)
        explain_passage(column, SAMPLE_ARROW, 1.8,
                        has_role(facts, ROLE_FAULT) ? FAULT_INK : SOFT_INK, "one way");
}

static void write_note(struct text_column *column, const struct page_facts *facts)
{
    const struct cave_rules_info *words = facts->words;
    const bool is_quiz = facts->view->shows_only_seen;
    bool has_stale = false;
    for (int chamber = 0; chamber < facts->cave->size; chamber++)
        has_stale |= facts->chambers[chamber].is_stale;
    struct buffer note;
    FILE *out = buffer_open(&note);
    if (words->has_numbers)
        fprintf(out, "Commands name the %ss by their numbers.", words->chamber);
    else
        fprintf(out, "The small number beside a %s is the %s to take from there.", words->chamber,
                words->passage);
    if (is_quiz || cave_count(facts->cave, CAVE_HAZARDS) > 0)
        fprintf(out, " Words in italics are the warnings that the %s gets.", words->hunter);
    if (has_stale)
        fputs(" Those with * are from before a shot nearby.", out);
    if (is_quiz && !words->has_names)
        fprintf(out, " The letters are chalk marks. A %s marked ? may be any other on the map.",
                words->chamber);
    if (facts->is_ring)
        fprintf(out, " The ring passes each %s once; the pairing joins numbers %d apart.",
                words->chamber, facts->cave->size / 2);
    column_paragraph(column, buffer_close(&note), note_style, INFINITY);
    free(note.text);
}

void write_legend(struct text_column *column, const struct page_facts *facts)
{
    static const unsigned kinds[] = {CAVE_HUNTER, CAVE_WUMPUS, CAVE_PIT, CAVE_BATS};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        if (cave_count(facts->cave, kinds[i]) > 0)
            explain_chamber(column, kinds[i],
                            i ? cave_hazard_word(kinds[i], CAVE_WORD_NAME) : "start");
    if (facts->view->shows_only_seen) {
        explain_chamber(column, 0, "visited");
        explain_chamber(column, MARK_MISSING, "not visited");
    }
    explain_passages(column, facts);
    end_row(column);
    write_note(column, facts);
}
