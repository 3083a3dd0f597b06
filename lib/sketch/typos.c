/* Names that may be typos of others. */
#include <string.h>

#include "base/text.h"
#include "sketch/stages.h"

/* Each chamber that is asked about is compared with all the others, so only so many are. */
enum { MAX_COMPARISONS = 20000000, SHORTEST_NAME = 3 };

struct piece {
    const char *start;
    size_t length;
};

static bool is_inside_character(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Leaves what is between the parts that they share, in either letter case. */
static void trim_shared(struct piece *a, struct piece *b)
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
    *a = (struct piece){a->start + head, a->length - head - tail};
    *b = (struct piece){b->start + head, b->length - head - tail};
}

static bool is_digits(struct piece piece)
{
    return strspn(piece.start, "0123456789") >= piece.length;
}

static bool are_swapped(struct piece a, struct piece b)
{
    return a.length == 2 && b.length == 2 && ascii_lower(a.start[0]) == ascii_lower(b.start[1]) &&
           ascii_lower(a.start[1]) == ascii_lower(b.start[0]);
}

/* A letter added, dropped or changed, or two swapped. Room 1 and Room 2 are meant to differ. */
static bool is_one_slip(const char *one, const char *other)
{
    struct piece a = {one, strlen(one)}, b = {other, strlen(other)};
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

/* Of two names, the typo is taken to be the rarer, or else the later. */
static int find_original(const struct cave *cave, int chamber)
{
    const int count = count_passages(cave, chamber);
    for (int other = 0; other < cave->size; other++)
        if (count_passages(cave, other) + (other < chamber) > count &&
            !(cave->contents[other] & MARK_NAMELESS) &&
            !count_leads_to(cave->leads[chamber], CAVE_PASSAGES, other) &&
            is_one_slip(cave_name(cave, chamber), cave_name(cave, other)) &&
            strcmp(cave_name(cave, chamber), cave_name(cave, other)) != 0)
            return other;
    return CAVE_NOWHERE;
}

static void ask_about(struct check *check, int chamber)
{
    const char *name = cave_name(check->cave, chamber);
    const int original = find_original(check->cave, chamber);
    if (original == CAVE_NOWHERE && !strstr(name, " # "))
        return;
    find_in_chamber(check, CAVE_CODE_DOUBTFUL_NAME, NO_REPAIR, chamber, PART_NAME);
    if (original == CAVE_NOWHERE) {
        say(check, MESSAGE, "is all of '%s' a name?", name);
        say(check, HINT, "a comment needs a line of its own");
        return;
    }
    say(check, MESSAGE, "is '%s' the same chamber as '%s'?", name,
        cave_name(check->cave, original));
    say(check, HINT,
        "each spelling makes a chamber of its own, so if they are one, spell them alike");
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
