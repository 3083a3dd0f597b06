/* Names: present, printable, distinct, and not a passage in disguise. */
#include <string.h>

#include "base/text.h"
#include "check/findings.h"
#include "rules/validity.h"

int chamber_in_name(const struct check *check, int chamber)
{
    const char *name = cave_name(check->cave, chamber);
    if (!is_digit(name[0]) || row_for(check, chamber)->flags & ROW_QUOTED_NAME)
        return CAVE_NOWHERE;
    return chamber_numbered(check, next_field(name).number);
}

/* Whether the number that starts this chamber's name is really a fourth passage: the chamber with
 * that number has a passage here that is not otherwise answered. */
static bool has_fourth_passage(const struct check *check, int chamber)
{
    const struct cave *cave = check->cave;
    const int far = chamber_in_name(check, chamber);
    return far != CAVE_NOWHERE && count_leads_to(cave->leads[far], CAVE_PASSAGES, chamber) >
                                      count_leads_to(cave->leads[chamber], CAVE_PASSAGES, far);
}

static void check_leading_number(struct check *check, int chamber)
{
    const int far = chamber_in_name(check, chamber), number = number_of(check, chamber);
    if (row_for(check, chamber)->flags & ROW_DUMPED && is_digit(*cave_name(check->cave, chamber))) {
        find_in_chamber(check, CAVE_CODE_DEGREE, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE, "chamber %d has more than three passages", number);
        say(check, HINT, "print only the chamber's number and its three passages");
        return;
    }
    if (far == CAVE_NOWHERE)
        return;
    if (has_fourth_passage(check, chamber)) {
        find_in_chamber(check, CAVE_CODE_DEGREE, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE, "chamber %d has a fourth passage, to chamber %d", number,
            number_of(check, far));
        say(check, HINT, "a chamber has three passages: remove one, at both of its ends");
    } else if (*next_field(cave_name(check->cave, chamber)).end) {
        find_in_chamber(check, CAVE_CODE_FOURTH_PASSAGE, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE,
            "the name of chamber %d starts with %d, which looks like a fourth passage", number,
            number_of(check, far));
        say(check, HINT, "remove the number, or spell it out if it belongs to the name");
    }
}

static bool is_invisible(const struct cave *cave, int chamber)
{
    struct appearance room;
    return !*appearance_in(cave, cave_name(cave, chamber), &room);
}

static void check_name(struct check *check, int chamber, const struct row *row)
{
    const bool is_cut_short = row->passages[CAVE_PASSAGES - 1] == FIELD_ABSENT;
    if (row->name == NO_TEXT && needs_names(check) && !is_cut_short) {
        find_in_chamber(check, CAVE_CODE_NO_NAME, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE, "chamber %d has no name", number_of(check, chamber));
        say(check, HINT, "add a name after the three passages");
    }
    if (row->flags & ROW_BAD_NAME) {
        find_in_chamber(check, CAVE_CODE_BAD_NAME, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE, "the name of chamber %d has a tab or another control character in it",
            number_of(check, chamber));
        say(check, HINT, "remove it, or put a space in its place");
    } else if (is_invisible(check->cave, chamber)) {
        find_in_chamber(check, CAVE_CODE_BAD_NAME, NO_REPAIR, chamber, PART_NAME);
        say(check, MESSAGE, "the name of chamber %d prints as nothing", number_of(check, chamber));
        say(check, HINT, "it has only invisible characters: delete them, and type a name");
    }
    check_leading_number(check, chamber);
}

static void report_namesake(void *context, int chamber, int earlier)
{
    struct check *check = context;
    if (is_missing(check, chamber) || is_missing(check, earlier))
        return;
    const bool is_bad =
        is_invisible(check->cave, chamber) ||
        (!check->mentions &&
         (row_for(check, chamber)->flags | row_for(check, earlier)->flags) & ROW_BAD_NAME);
    if (is_bad && !is_allowed(check, CAVE_CODE_BAD_NAME))
        return;
    find_in_chamber(check, CAVE_CODE_DUPLICATE_NAME, NO_REPAIR, chamber, PART_NAME);
    say(check, MESSAGE, "chambers %d and %d are both called '%s'", number_of(check, earlier),
        number_of(check, chamber), cave_name(check->cave, chamber));
    if (strcmp(cave_name(check->cave, earlier), cave_name(check->cave, chamber)) != 0)
        say(check, MESSAGE, ", though one is typed with other or invisible characters");
    say(check, HINT, "rename one, so that the hunter can tell them apart");
}

void check_namesakes(struct check *check)
{
    check->out_of_memory |= !find_namesakes(check->cave, report_namesake, check);
}

void check_names(struct check *check)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        if (row_for(check, chamber))
            check_name(check, chamber, row_for(check, chamber));
    check_namesakes(check);
}
