/* Names that may be typos of others, or not meant as chambers at all.
 *
 * A typo makes a new chamber that is short of passages, so only such chambers are asked about,
 * those with the fewest first. Each name is compared with those of the chambers that it is not
 * joined to, ignoring letter case, bullets and curly quotes. Two names are alike if what is left,
 * once their shared start and end are trimmed, is at most one slip of the hand. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "format/status.h"
#include "sketch/readings.h"
#include "sketch/stages.h"

/* Each chamber that is asked about is compared with all the others, so only so many are. */
enum { MAX_COMPARISONS = 20000000, SHORTEST_NAME = 3 };

struct name_piece {
    const char *start;
    size_t length;
};

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Trims from two names the start and the end that they share, in either letter case. */
static void trim_shared(struct name_piece *a, struct name_piece *b)
{
    size_t head = 0, tail = 0;
    const size_t shorter = a->length < b->length ? a->length : b->length;
    while (head < shorter && ascii_lower(a->start[head]) == ascii_lower(b->start[head]))
        head++;
    while (is_inside_character(a->start[head]))
        head--;
    while (head + tail < shorter && ascii_lower(a->start[a->length - 1 - tail]) ==
                                        ascii_lower(b->start[b->length - 1 - tail]))
        tail++;
    while (is_inside_character(a->start[a->length - tail]))
        tail--;
    *a = (struct name_piece){a->start + head, a->length - head - tail};
    *b = (struct name_piece){b->start + head, b->length - head - tail};
}

static bool is_digits(struct name_piece piece)
{
    return strspn(piece.start, "0123456789") >= piece.length;
}

static bool are_swapped(struct name_piece a, struct name_piece b)
{
    return a.length == 2 && b.length == 2 && ascii_lower(a.start[0]) == ascii_lower(b.start[1]) &&
           ascii_lower(a.start[1]) == ascii_lower(b.start[0]);
}

static void strip(struct name_piece *name, const char *head, const char *tail)
{
    const size_t before = strlen(head), after = strlen(tail);
    if (name->length > before + after && strncmp(name->start, head, before) == 0 &&
        strncmp(name->start + name->length - after, tail, after) == 0)
        *name = (struct name_piece){name->start + before, name->length - before - after};
}

/* A name without the number or bullet of a list, and without a word processor's quotes. */
static struct name_piece undecorated(const char *text)
{
    static const char *const marks[][2] = {
        {". ", ""}, {") ", ""}, {"* ", ""}, {"\u2022 ", ""}, {"\u201c", "\u201d"}};
    const size_t digits = strspn(text, "0123456789");
    if (digits > 0 && (text[digits] == '.' || text[digits] == ')') && text[digits + 1] == ' ')
        text += digits;
    struct name_piece name = {text, strlen(text)};
    for (int i = 0; i < COUNT_OF(marks); i++)
        if (*name.start == *marks[i][0])
            strip(&name, marks[i][0], marks[i][1]);
    return name;
}

/* Whether `name` is `other` with a note in brackets, as in "Hall (wumpus)". */
static bool adds_a_note(struct name_piece name, struct name_piece other)
{
    return name.length > other.length + 2 && strncmp(name.start + other.length, " (", 2) == 0 &&
           memcmp(name.start, other.start, other.length) == 0;
}

/* Whether two names differ at most by a note in brackets, a letter added, dropped or changed, or
 * two swapped. Digits do not count: Room 1 and Room 2 are meant to differ. */
static bool is_one_slip(struct name_piece a, struct name_piece b)
{
    if (adds_a_note(a, b) || adds_a_note(b, a))
        return true;
    if (a.length < SHORTEST_NAME && b.length < SHORTEST_NAME)
        return false;
    trim_shared(&a, &b);
    if (a.length > 4 || b.length > 4 || (a.length + b.length > 0 && is_digits(a) && is_digits(b)))
        return false;
    return (text_characters(a.start, a.length) <= 1 && text_characters(b.start, b.length) <= 1) ||
           are_swapped(a, b);
}

static int count_passages(const struct cave *cave, int chamber)
{
    return CAVE_PASSAGES - count_leads_to(cave->leads[chamber], CAVE_PASSAGES, CAVE_NOWHERE);
}

/* The chamber whose name this one's may be a typo of, or CAVE_NOWHERE. Of two names, the typo is
 * taken to be the one with fewer passages, or else the later. */
static int find_original(const struct cave *cave, int chamber)
{
    const int count = count_passages(cave, chamber);
    const struct name_piece name = undecorated(cave_name(cave, chamber));
    for (int other = 0; other < cave->size; other++)
        if (count_passages(cave, other) + (other < chamber) > count &&
            !(cave->contents[other] & MARK_NAMELESS) &&
            !count_leads_to(cave->leads[chamber], CAVE_PASSAGES, other) &&
            is_one_slip(name, undecorated(cave_name(cave, other))) &&
            strcmp(cave_name(cave, chamber), cave_name(cave, other)) != 0)
            return other;
    return CAVE_NOWHERE;
}

static void ask(struct check *check, int chamber, const char *question, const char *hint)
{
    find_in_chamber(check, CAVE_CODE_DOUBTFUL_NAME, NO_REPAIR, chamber, PART_NAME);
    say(check, MESSAGE, "is '%s' %s", cave_name(check->cave, chamber), question);
    say(check, HINT, "%s", hint);
}

static void ask_about(struct check *check, int chamber)
{
    const char *name = cave_name(check->cave, chamber);
    const int original = find_original(check->cave, chamber);
    const bool is_sketch = check->format == FORMAT_EDGES;
    if (original != CAVE_NOWHERE) {
        ask(check, chamber, "the same chamber as ",
            "each spelling makes a chamber of its own, so if they are one, spell them alike");
        say(check, MESSAGE, "'%s'?", cave_name(check->cave, original));
    } else if (strstr(name, " # ")) {
        ask(check, chamber, "all one name?", "a comment needs a line of its own");
    } else if (is_sketch && *name == ascii_lower(*name) &&
               status_parse(name, (int)strlen(name)) != UNKNOWN_STATUS) {
        ask(check, chamber, "a chamber?", "to place something, use a colon, as in 'wumpus: Attic'");
    } else if (count_passages(check->cave, chamber) == 0) {
        ask(check, chamber, "a new chamber? It is on no passage",
            is_sketch ? "spell a name as its passages do, with commas between several"
                      : "put double quotes round a name that has a space");
    }
}

static void ask_about_line(struct check *check, struct kept_line line, const char *question)
{
    if (!line.number)
        return;
    find_in_line(check, CAVE_CODE_DOUBTFUL_NAME, NO_REPAIR, line, 0);
    say(check, MESSAGE, "%s", question);
    say(check, HINT,
        "start a title or a comment with #, and write a passage as in 'Gate - Library'");
}

/* A map with no fault shows that the doubted lines were read rightly. */
void check_doubted_lines(struct sketch *sketch)
{
    if (!sketch->check->has_faulty_map)
        return;
    if (sketch->dashed_title.number)
        report_two_readings(sketch, sketch->dashed_title,
                            open_kept_line(sketch, sketch->dashed_title), true);
    const struct kept_line title = sketch->doubted_title;
    const char *text = title.number ? kept_text(sketch, title) : "";
    ask_about_line(sketch->check, title,
                   contains_dash(text, (int)strlen(text))
                       ? "is this a title? It was skipped, but it has a dash"
                       : "is this a title? It was skipped, but it names a chamber");
    ask_about_line(sketch->check, sketch->doubted_pair,
                   "are these two words a passage? Those above it have dashes");
}

void check_for_typos(struct check *check)
{
    const struct cave *cave = check->cave;
    int asks_left = MAX_COMPARISONS / cave->size;
    for (int count = 0; count < CAVE_PASSAGES; count++)
        for (int chamber = 0; chamber < cave->size; chamber++)
            if (count_passages(cave, chamber) == count &&
                !(cave->contents[chamber] & MARK_NAMELESS) && asks_left-- > 0)
                ask_about(check, chamber);
}
