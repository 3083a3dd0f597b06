#include "cavedot/render/markup.h"

#include <string.h>

#include "base/array.h"

/* Characters that are replaced in the DOT, each with its replacement. The last two are good UTF-8,
 * but no XML may hold them. */
static const char *const substitutes[][2] = {
    {HIDDEN_BREAK, ""}, {HARD_SPACE, " "}, {"\xef\xbf\xbe", "\uFFFD"}, {"\xef\xbf\xbf", "\uFFFD"}};

/* Writes the first byte of `text`, or the replacement for its first character. Returns how many
 * bytes of `text` that used. */
static size_t put_character(FILE *out, const char *text)
{
    for (int i = 0; i < COUNT_OF(substitutes); i++) {
        const size_t length = strlen(substitutes[i][0]);
        if (strncmp(text, substitutes[i][0], length) == 0) {
            fputs(substitutes[i][1], out);
            return length;
        }
    }
    fputc(*text, out);
    return 1;
}

/* Writes text with each backslash as `backslash`, and each character of `entities` as an entity.
 * Graphviz expands \N and its kin even when they are spelled as entities, and does so twice in a
 * tooltip. Its HTML lexer also stumbles over a ] that is not an entity. */
static void put_literal(FILE *out, struct text_piece text, const char *backslash,
                        const char *entities)
{
    for (const char *next = text.start; next < text.start + text.length; next++) {
        if (*next == '\\')
            fputs(backslash, out);
        else if (strchr(entities, *next))
            fprintf(out, "&#%d;", *next);
        else
            next += put_character(out, next) - 1;
    }
}

/* Whether the text is empty but for hidden breaks. An empty HTML element would cost a node its
 * whole label. */
static bool comes_to_nothing(struct text_piece text)
{
    const int step = (int)strlen(HIDDEN_BREAK);
    int done = 0;
    while (done < text.length && strncmp(text.start + done, HIDDEN_BREAK, (size_t)step) == 0)
        done += step;
    return done >= text.length;
}

void put_markup(FILE *out, struct text_piece text, enum face face)
{
    static const char *const tags[][2] = {[FACE_PLAIN] = {"", ""},
                                          [FACE_BOLD] = {"<B>", "</B>"},
                                          [FACE_SLANTED] = {"<B><I>", "</I></B>"}};
    fputs(tags[face][0], out);
    put_literal(out, comes_to_nothing(text) ? whole_text(" ") : text, "\\\\", "&<>\"]");
    fputs(tags[face][1], out);
}

void put_tooltip_text(FILE *out, const char *text)
{
    put_literal(out, whole_text(text), "\\\\\\\\", "&\"");
}
