#include "label.h"

#include <string.h>

#include "style.h"
#include "text_metrics.h"

enum { NUMBER_SIZE = 38, HOLDS_SIZE = 26, WARNING_SIZE = 25, MAX_NAME_LINES = 40 };

#define WHOLE_WORDS_SIZE 25 /* a name shrinks this far before a word of it is split */
#define LEADING 1.15

struct line {
    struct span text;
    struct font font; /* of a whole size, as HTML labels need */
    int height;
};

struct label {
    const struct chamber_style *style;
    const char *name;
    char heading[24], holds[40], warnings[24];
    struct line lines[MAX_NAME_LINES + 3];
    int count;
};

static void add_word(char *text, size_t room, bool wanted, const char *joint, const char *word)
{
    const size_t used = strlen(text);
    if (wanted)
        snprintf(text + used, room - used, "%s%s", used ? joint : "", word);
}

/* A pit's square is short of height, but as wide at the top as anywhere. */
static bool holds_is_in_heading(const struct label *label)
{
    return strcmp(label->holds, cave_hazard_word(CAVE_PIT, CAVE_WORD_CAPITALS)) == 0;
}

static void choose_words(struct label *label, const struct page_facts *facts, int chamber)
{
    const unsigned contents = facts->cave.contents[chamber];
    const unsigned felt = cave_warnings(&facts->cave, chamber);
    const struct chamber_facts *marks = &facts->chambers[chamber];
    *label = (struct label){.style = style_of(contents), .name = cave_name(&facts->cave, chamber)};
    add_word(label->holds, sizeof label->holds, contents & CAVE_HUNTER, "+", "START");
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1) {
        add_word(label->holds, sizeof label->holds, contents & hazard, "+",
                 cave_hazard_word(hazard, CAVE_WORD_CAPITALS));
        add_word(label->warnings, sizeof label->warnings, felt & hazard, " ",
                 cave_hazard_word(hazard, CAVE_WORD_SHORT_WARNING));
    }
    add_word(label->holds, sizeof label->holds, contents & MARK_MISSING, ", ", "NO ROW");
    add_word(label->holds, sizeof label->holds, marks->cut_off, ", ", "CUT OFF");
    snprintf(label->heading, sizeof label->heading, "%d%s", number_of(facts, chamber),
             marks->faulty ? " !" : "");
    add_word(label->heading, sizeof label->heading, holds_is_in_heading(label), " ", label->holds);
    if (contents & MARKS)
        label->name = "";
}

static int add_line(struct label *label, struct span text, struct font font, double leading)
{
    const int height = (int)ceil(font.size * greater(leading, LEADING));
    label->lines[label->count++] = (struct line){text, font, height};
    return height;
}

/* Stacks the lines, with those of the name still empty. Returns their height. */
static int stack_lines(struct label *label, int name_size, int name_lines)
{
    label->count = 0;
    int height = add_line(label, span_of(label->heading), (struct font){FACE_BOLD, NUMBER_SIZE}, 0);
    if (*label->holds && !holds_is_in_heading(label))
        height += add_line(label, span_of(label->holds), (struct font){FACE_BOLD, HOLDS_SIZE}, 0);
    const double leading = text_leading(label->name, FACE_PLAIN);
    while (name_lines-- > 0)
        height += add_line(label, span_of(""), (struct font){FACE_PLAIN, name_size}, leading);
    if (*label->warnings)
        height +=
            add_line(label, span_of(label->warnings), (struct font){FACE_SLANTED, WARNING_SIZE}, 0);
    return height;
}

/* The width inside the outline for a line whose top is `top` above the centre. A line's ink stops
 * short of its top and bottom. */
static double width_for(const struct label *label, const struct line *line, double top)
{
    const double margin = label->style->pen + 0.07, step = 0.01;
    const double far = greater(top, line->height - top) - 0.13 * line->font.size;
    struct point corner = {label->style->extent.x, far / RADIUS};
    while (corner.x > 0 && beyond_outline(label->style, corner) > -margin)
        corner.x -= step;
    return 2 * corner.x * RADIUS;
}

/* Every line but the last must leave something for the next. */
static struct span take_name_line(const struct label *label, const struct line *line,
                                  const char **rest, double width)
{
    if (line + 1 < label->lines + label->count && line[1].text.length == 0)
        width = lesser(width, text_width(span_of(*rest), line->font) - 1);
    return take_line(rest, width, line->font,
                     line->font.size < WHOLE_WORDS_SIZE ? BREAK_ANYWHERE : BREAK_AT_WORDS);
}

/* The other lines may shrink to their width too, though never far below the size of the name. */
static bool fill_lines(struct label *label, int name_size, double top)
{
    const char *rest = label->name;
    for (struct line *line = label->lines; line < label->lines + label->count; line++) {
        const double width = width_for(label, line, top);
        if (line->text.length == 0)
            line->text = take_name_line(label, line, &rest, width);
        while (line->font.size > 0 && text_width(line->text, line->font) > width)
            line->font.size--;
        if (line->text.length == 0 || line->font.size < 0.66 * name_size)
            return false;
        top -= line->height;
    }
    return !*rest;
}

static bool set_label(struct label *label, int name_size)
{
    for (int name_lines = *label->name != '\0'; name_lines <= MAX_NAME_LINES; name_lines++) {
        const int height = stack_lines(label, name_size, name_lines);
        if (height > 2 * label->style->inner * RADIUS)
            return false;
        if (fill_lines(label, name_size, height / 2.0))
            return true;
    }
    return false;
}

int fit_name(const struct page_facts *facts, int chamber)
{
    struct label label;
    choose_words(&label, facts, chamber);
    int size = NAME_SIZE;
    while (size > 1 && !set_label(&label, size))
        size--;
    return size;
}

static void put_tooltip(FILE *out, const struct page_facts *facts, int chamber,
                        const struct label *label)
{
    fprintf(out, " tooltip=\"%s %d%s", facts->words->chamber, number_of(facts, chamber),
            *label->name ? ": " : "");
    put_tooltip_text(out, label->name);
    if (*label->holds)
        fprintf(out, " (%s)", label->holds);
    if (*label->warnings)
        fprintf(out, "; warnings: %s", label->warnings);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = facts->cave.leads[chamber][passage];
        if (far >= 0)
            fprintf(out, "; %s %d to %d", facts->words->passage, passage + 1,
                    number_of(facts, far));
    }
    fputc('"', out);
}

void put_label(FILE *out, const struct page_facts *facts, int chamber, int name_size)
{
    struct label label;
    choose_words(&label, facts, chamber);
    set_label(&label, name_size);
    put_tooltip(out, facts, chamber, &label);
    fputs(" label=<<TABLE BORDER=\"0\" CELLPADDING=\"0\" CELLSPACING=\"0\">", out);
    for (const struct line *line = label.lines; line < label.lines + label.count; line++) {
        fprintf(out, "<TR><TD HEIGHT=\"%d\"><FONT POINT-SIZE=\"%.0f\" COLOR=\"%s\">", line->height,
                line->font.size,
                line->font.face == FACE_SLANTED ? label.style->warning_ink : label.style->ink);
        put_markup(out, line->text, line->font.face);
        fputs("</FONT></TD></TR>", out);
    }
    fputs("</TABLE>>", out);
}
