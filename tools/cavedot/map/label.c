/* A label is fitted into its chamber's outline by trial. Each trial wraps the words at one size of
 * type, with each line as wide as the outline is at that height. Sizes are tried from the largest
 * down, in three passes: with the usual lines; then letting the number share a line with what the
 * chamber holds, or stop sharing one; and last letting every part wrap and shrink as far as it
 * must. The first trial that fits is used. */
#include "cavedot/map/label.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavedot/render/markup.h"
#include "cavedot/render/style.h"

enum {
    NUMBER_EXTRA = 7,      /* the most by which the number's size exceeds the name's */
    NAMELESS_SIZE = 42,    /* stands in for the name's size where there is no name */
    SMALL_SIZE = 26,       /* of what a chamber holds, and of its warnings */
    WHOLE_WORDS_SIZE = 25, /* a name shrinks this far before a word of it is split */
    OVERLAP_SHARE = 12,    /* lines overlap by this part of their type, where neither has ink */
    MAX_LINES = 40
};

#define MARGIN 0.06 /* inside the outline */

struct words {
    char number[16], holds[40], both[56], warnings[32];
    char name[(sizeof HIDDEN_BREAK) * CAVE_MAX_NAME + 1];
    bool is_square;
};

struct label_line {
    struct text_line set;
    struct font font; /* of a whole size, as HTML labels need */
};

struct label {
    const struct chamber_style *style;
    struct words words;
    struct label_line lines[MAX_LINES];
    int count, height, overlap;
};

static void add_word(char *text, size_t room, bool wanted, const char *joint, const char *word)
{
    const size_t used = strlen(text);
    if (wanted)
        snprintf(text + used, room - used, "%s%s", used ? joint : "", word);
}

/* Copies a name, and lets a line break wherever a capital follows a small letter, since names
 * without spaces are WrittenWithHumps. */
static void copy_with_breaks(char *copy, const char *name)
{
    for (; *name; name++) {
        *copy++ = *name;
        if (name[0] >= 'a' && name[0] <= 'z' && name[1] >= 'A' && name[1] <= 'Z')
            copy = stpcpy(copy, HIDDEN_BREAK);
    }
    *copy = '\0';
}

static void choose_words(struct label *label, const struct page_facts *facts, int chamber)
{
    const unsigned contents = facts->cave->contents[chamber];
    const struct chamber_facts *marks = &facts->chambers[chamber];
    struct words *words = &label->words;
    label->style = style_of(contents);
    *words = (struct words){.is_square = (contents & CAVE_HAZARDS) == CAVE_PIT};
    copy_with_breaks(words->name, cave_name(facts->cave, chamber));
    add_word(words->holds, sizeof words->holds, contents & CAVE_HUNTER, "+", "START");
    for (unsigned hazard = CAVE_WUMPUS; hazard & CAVE_HAZARDS; hazard <<= 1) {
        add_word(words->holds, sizeof words->holds, contents & hazard, "+",
                 cave_hazard_word(hazard, CAVE_WORD_CAPITALS));
        add_word(words->warnings, sizeof words->warnings, marks->warnings & hazard, " ",
                 cave_hazard_word(hazard, CAVE_WORD_SHORT_WARNING));
    }
    add_word(words->holds, sizeof words->holds, marks->tag, ", ", marks->tag);
    if (!facts->view->hides_numbers)
        snprintf(words->number, sizeof words->number, "%d%s", number_of(facts, chamber),
                 marks->faulty ? " !" : "");
    else if (!is_unvisited(facts, chamber) && !marks->warnings)
        add_word(words->warnings, sizeof words->warnings, true, "", "no warning");
    add_word(words->warnings, sizeof words->warnings, marks->is_stale, "", "*");
    add_word(words->both, sizeof words->both, *words->number, "", words->number);
    add_word(words->both, sizeof words->both, *words->holds, " ", words->holds);
}

static int height_of(const struct label *label, const struct label_line *line)
{
    return (int)ceil(line->set.height) - label->overlap;
}

/* Returns the width that the outline leaves for a line whose top is `top` above the centre. A
 * line's ink stops short of its top and bottom. */
static double width_for(const struct label *label, double top, double height, struct font font)
{
    const double far = greater(top, height - top) - 0.1 * font.size;
    return 2 * RADIUS * half_width_at(label->style, far / RADIUS, MARGIN);
}

static void add_line(struct label *label, struct text_line line, struct font font)
{
    label->lines[label->count] = (struct label_line){line, font};
    label->height += height_of(label, &label->lines[label->count++]);
}

/* Adds `text` to the label, with each line as long as it can be in a label whose top is `top` above
 * the centre. */
static void add_lines(struct label *label, const char *text, struct font font, bool may_wrap,
                      double top)
{
    const enum breaks breaks = (int)font.size < WHOLE_WORDS_SIZE ? BREAK_ANYWHERE : BREAK_AT_WORDS;
    while (text && *text && label->count < MAX_LINES) {
        const double width = width_for(label, top - label->height, 1.1 * font.size, font);
        const struct text_lines lines =
            wrap_text(text, font, may_wrap ? width : 4 * RADIUS, breaks);
        add_line(label, lines.all[0], font);
        text = lines.count > 1 ? lines.all[1].text.start : NULL;
        free(lines.all);
    }
}

static bool fits(const struct label *label)
{
    double top = label->height / 2.0;
    for (const struct label_line *line = label->lines; line < label->lines + label->count; line++) {
        if (line->set.width > width_for(label, top, height_of(label, line), line->font))
            return false;
        top -= height_of(label, line);
    }
    return label->count < MAX_LINES;
}

enum liberty { USUAL_LINES, EITHER_HEADING, ANY_LINES };

struct label_sizes {
    int name_size, small_size;
    bool is_joined; /* the number and what the chamber holds share a line */
    bool may_wrap;  /* the other parts may wrap, as the name always may */
};

/* Sets the label at these sizes, and returns whether it fits. A taller label reaches narrower parts
 * of the outline and may need still more lines, so it is set again while it grows. */
static bool try_setting(struct label *label, struct label_sizes setting)
{
    const struct words *words = &label->words;
    const int size = setting.name_size, small = setting.small_size;
    const struct {
        const char *text;
        struct font font;
    } parts[] = {
        {setting.is_joined ? words->both : words->number,
         {FACE_BOLD, size + min_int(NUMBER_EXTRA, 2 * (size - small))}},
        {setting.is_joined ? "" : words->holds, {FACE_BOLD, small}},
        {words->name, {FACE_PLAIN, size}},
        {words->warnings, {FACE_SLANTED, small}},
    };
    int height = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        height += *parts[i].text ? (int)parts[i].font.size : 0;
    label->overlap = small / OVERLAP_SHARE;
    for (;; height = label->height) {
        label->count = label->height = 0;
        for (int i = 0; i < COUNT_OF(parts); i++)
            add_lines(label, parts[i].text, parts[i].font,
                      setting.may_wrap || parts[i].text == words->name, height / 2.0);
        if (fits(label))
            return true;
        if (label->height <= height || label->height > 2 * RADIUS)
            return false;
    }
}

/* Tries the usual heading and then, if `liberty` allows, the other. Returns whether one fits. A
 * pit's square is short of height, but as wide at the top as anywhere, so only a pit usually has
 * its number and what it holds on one line. */
static bool try_type(struct label *label, int name_size, int small_size, enum liberty liberty)
{
    const struct words *words = &label->words;
    struct label_sizes setting = {name_size, small_size, words->is_square, liberty == ANY_LINES};
    if (try_setting(label, setting))
        return true;
    setting.is_joined = !setting.is_joined;
    return liberty > USUAL_LINES && *words->number && *words->holds && try_setting(label, setting);
}

/* The name gives way a little before the lines are arranged in a less usual way. */
static void set_label(struct label *label, int least)
{
    const bool is_named = *label->words.name;
    const int largest = is_named ? max_int(NAME_SIZE, least) : NAMELESS_SIZE;
    const int small = is_named ? max_int(SMALL_SIZE, least) : LARGEST_TYPE;
    for (enum liberty liberty = USUAL_LINES; liberty <= ANY_LINES; liberty++)
        for (int size = largest; size >= (liberty == ANY_LINES ? 1 : small); size--)
            if (try_type(label, size, min_int(size, small), liberty))
                return;
}

int largest_common_type(const struct page_facts *facts)
{
    int size = LARGEST_TYPE;
    for (int chamber = 0; chamber < facts->cave->size; chamber++) {
        struct label label;
        choose_words(&label, facts, chamber);
        while (size > 1 && !try_type(&label, size, size, ANY_LINES))
            size--;
    }
    return size;
}

static void put_tooltip(FILE *out, const struct page_facts *facts, int chamber,
                        const struct words *words)
{
    fprintf(out, " tooltip=\"%s %d%s", facts->words->chamber, number_of(facts, chamber),
            *words->name ? ": " : "");
    put_tooltip_text(out, words->name);
    if (*words->holds)
        fprintf(out, " (%s)", words->holds);
    if (*words->warnings)
        fprintf(out, "; warnings: %s", words->warnings);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int far = facts->cave->leads[chamber][passage];
        if (far >= 0)
            fprintf(out, "; %s %d to %d", facts->words->passage, passage + 1,
                    number_of(facts, far));
    }
    fputc('"', out);
}

void put_label(FILE *out, const struct page_facts *facts, int chamber, int least)
{
    struct label label;
    choose_words(&label, facts, chamber);
    set_label(&label, least);
    if (!facts->view->hides_numbers)
        put_tooltip(out, facts, chamber, &label.words);
    fprintf(out, " label=<<TABLE BORDER=\"0\" CELLPADDING=\"0\" CELLSPACING=\"%d\">",
            -label.overlap);
    for (const struct label_line *line = label.lines; line < label.lines + label.count; line++) {
        fprintf(out, "<TR><TD HEIGHT=\"%d\"><FONT POINT-SIZE=\"%.0f\" COLOR=\"%s\">",
                height_of(&label, line) + label.overlap, line->font.size,
                line->font.face == FACE_SLANTED ? label.style->warning_ink : label.style->ink);
        put_markup(out, line->set.text, line->font.face);
        fputs("</FONT></TD></TR>", out);
    }
    fputs("</TABLE>>", out);
}
