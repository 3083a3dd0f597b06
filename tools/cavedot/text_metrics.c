#include "text_metrics.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/table.h"
#include "common/buffer.h"
#include "common/cli.h"
#include "common/unicode.h"
#include "graphviz.h"

/* Graphviz rounds each character to a pixel, which is 3/4 of a unit. So it is asked about very
 * large type, and the most that rounding can add is allowed for. */
#define SAMPLE_SIZE 1000
#define ROUNDING 0.375

static struct {
    struct table known; /* by face and character */
    struct point *sizes;
    int capacity;
    double bars; /* the width of two */
} characters;

struct span span_of(const char *text)
{
    return (struct span){text, (int)strlen(text)};
}

static struct span character_at(const char *text)
{
    return (struct span){text, first_character(text).bytes};
}

/* U+FFFE and U+FFFF are good UTF-8, but no XML may hold them. */
static bool is_barred_from_xml(const char *text)
{
    return strncmp(text, "\xef\xbf\xbe", 3) == 0 || strncmp(text, "\xef\xbf\xbf", 3) == 0;
}

/* Graphviz expands \N and its kin even when they are spelled as entities, and does so twice in a
 * tooltip. Its HTML lexer also stumbles over a ] that is not one. */
static void put_literal(FILE *out, struct span text, const char *backslash, const char *entities)
{
    for (const char *next = text.start; next < text.start + text.length; next++) {
        if (*next == '\\') {
            fputs(backslash, out);
        } else if (strchr(entities, *next)) {
            fprintf(out, "&#%d;", *next);
        } else if (is_barred_from_xml(next)) {
            fputs("\uFFFD", out);
            next += 2;
        } else {
            fputc(*next, out);
        }
    }
}

void put_markup(FILE *out, struct span text, enum face face)
{
    static const char *const tags[][2] = {[FACE_PLAIN] = {"", ""},
                                          [FACE_BOLD] = {"<B>", "</B>"},
                                          [FACE_SLANTED] = {"<B><I>", "</I></B>"}};
    fputs(tags[face][0], out);
    put_literal(out, text, "\\\\", "&<>\"]");
    fputs(tags[face][1], out);
}

void put_tooltip_text(FILE *out, const char *text)
{
    put_literal(out, span_of(text), "\\\\\\\\", "&\"");
}

static struct point measure(struct span text, struct font font, const char *fence)
{
    struct buffer dot;
    FILE *out = buffer_open(&dot);
    fprintf(out, "graph { a [pos=\"0,0\" shape=plain fontname=\"%s\" fontsize=%.1f label=<%s",
            TYPEFACE, font.size, fence);
    put_markup(out, text, font.face);
    fprintf(out, "%s>] }", fence);
    struct point extent;
    if (!graphviz_measure(buffer_close(&dot), &extent))
        exit(cli_finish(EXIT_TROUBLE));
    free(dot.text);
    return extent;
}

double text_exact_width(struct span text, struct font font)
{
    return measure(text, font, "").x;
}

/* Between two bars, so that a space or an accent is measured as it is inside a line. */
static struct point measure_character(struct span character, enum face face)
{
    if (characters.bars == 0)
        characters.bars = text_exact_width(span_of("||"), (struct font){FACE_PLAIN, SAMPLE_SIZE});
    const struct point fenced = measure(character, (struct font){face, SAMPLE_SIZE}, "|");
    return times(minus(fenced, (struct point){characters.bars, 0}), 1.0 / SAMPLE_SIZE);
}

/* In ems. */
static struct point character_size(struct span character, enum face face)
{
    char key[1 + 4] = {(char)face};
    memcpy(key + 1, character.start, (size_t)character.length);
    const int known = characters.known.count;
    const int number = table_add(&characters.known, key, sizeof key);
    cli_need_memory(number >= 0);
    if (number == known) {
        characters.sizes = cli_need(array_grow(characters.sizes, &characters.capacity, known + 1,
                                               sizeof *characters.sizes));
        characters.sizes[number] = measure_character(character, face);
    }
    return characters.sizes[number];
}

double text_width(struct span text, struct font font)
{
    double width = 0;
    for (int done = 0; done < text.length;) {
        const struct span character = character_at(text.start + done);
        width += character_size(character, font.face).x * font.size + ROUNDING;
        done += character.length;
    }
    return width;
}

double text_leading(const char *text, enum face face)
{
    double leading = 0;
    for (; *text; text += character_at(text).length)
        leading = greater(leading, character_size(character_at(text), face).y);
    return leading;
}

/* Whether a line may end before `next`, which is not the first character. Names without spaces
 * are WrittenWithHumps, and scripts of wide characters need no space to break. */
static bool is_break(struct span next, enum breaks breaks)
{
    if (breaks == BREAK_AT_COMMAS)
        return next.start[-1] == ',';
    const char before = next.start[-1], after = *next.start;
    const bool is_hump = before >= 'a' && before <= 'z' && after >= 'A' && after <= 'Z';
    return after == ' ' || strchr("-/_", before) || is_hump ||
           first_character(next.start).cells == 2;
}

struct span take_line(const char **text, double width, struct font font, enum breaks breaks)
{
    const char *const start = *text + strspn(*text, " ");
    const char *next = start, *at_break = start, *at_letter = start;
    while (*next && width >= 0) {
        const struct span character = character_at(next);
        if (next > start && is_break(character, breaks))
            at_break = next;
        if (first_character(next).cells != 0) /* an accent stays with its letter */
            at_letter = next;
        width -= text_width(character, font);
        next += character.length;
    }
    const char *end = at_break == start && breaks == BREAK_ANYWHERE ? at_letter : at_break;
    if (width >= 0)
        end = next;
    *text = end + strspn(end, " ");
    while (end > start && end[-1] == ' ')
        end--;
    return (struct span){start, (int)(end - start)};
}

void text_metrics_free(void)
{
    table_free(&characters.known);
    free(characters.sizes);
}
