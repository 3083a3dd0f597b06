/* What the chambers hold: known statuses, one safe entry, and something to hunt. */
#include <cave/rules.h>

#include "check/findings.h"
#include "format/status.h"

#define STATUSES "empty, hunter, wumpus, bats or pits"

/* Returns what the status was taken to mean. A second hunter is never guessed. */
static unsigned report_bad_status(struct check *check, int chamber, bool has_entry)
{
    struct row_fields fields;
    split_faulty_row(check, row_for(check, chamber), &fields);
    const struct field *status = &fields.part[PART_STATUS];
    int meant = status_guess(status->text, status->length);
    if (has_entry && meant & CAVE_HUNTER)
        meant = UNKNOWN_STATUS;
    const int number = number_of(check, chamber);
    find_in_chamber(check, CAVE_CODE_BAD_STATUS,
                    meant == UNKNOWN_STATUS ? NO_REPAIR : CERTAIN_REPAIR, chamber, PART_STATUS);
    if (status->number == FIELD_ABSENT)
        say(check, MESSAGE, "chamber %d has no status", number);
    else
        say(check, MESSAGE, "chamber %d has the unknown status '%s'", number,
            check->findings.typed);
    if (meant == UNKNOWN_STATUS) {
        say(check, HINT, "write " STATUSES ", or join hazards as in bats+pits");
        check->has_gaps = true;
        return 0;
    }
    const char *word = status_text((unsigned)meant);
    say(check, HINT, "did you mean %s?", word);
    say(check, REPAIR, "changed the status of chamber %d from '%s' to %s", number,
        check->findings.typed, word);
    check->cave->contents[chamber] |= (uint8_t)meant;
    check->draft.rows[check->row_of[chamber]].contents = (uint8_t)meant; /* it is never undone */
    return (unsigned)meant;
}

static void check_entry(struct check *check, int chamber, int first_entry)
{
    const unsigned hazards = check->cave->contents[chamber] & CAVE_HAZARDS;
    if (chamber != first_entry) {
        find_in_chamber(check, CAVE_CODE_MANY_HUNTERS, NO_REPAIR, chamber, PART_STATUS);
        say(check, MESSAGE, "%s holds a hunter, but so does %s", called(check, chamber).text,
            called(check, first_entry).text);
        say(check, HINT, "a cave has one entry: %s",
            check->mentions ? "keep one of them" : "change the other to empty");
    } else if (hazards) {
        find_in_chamber(check, CAVE_CODE_UNSAFE_ENTRY, NO_REPAIR, chamber, PART_STATUS);
        say(check, MESSAGE, "the entry, %s, also holds %s", called(check, chamber).text,
            cave_hazard_word(hazards, CAVE_WORD_PHRASE));
        say(check, HINT, "the hunter starts in a chamber with no hazard: move one of them");
    }
}

static void advise_placing(struct check *check, const char *chamber, const char *status)
{
    if (check->format == FORMAT_EDGES)
        say(check, HINT, "name %s on a line that starts '%s:'", chamber, status);
    else
        say(check, HINT, "give %s the status %s", chamber, status);
}

void check_inhabitants(struct check *check)
{
    const struct cave *cave = check->cave;
    const int entry = cave_entry(cave);
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (cave->contents[chamber] & CAVE_HUNTER)
            check_entry(check, chamber, entry);
    if (check->has_gaps) /* what is lacking may be in the gap */
        return;
    if (entry == CAVE_NOWHERE) {
        find_in_file(check, CAVE_CODE_NO_HUNTER, NO_REPAIR);
        say(check, MESSAGE, "no chamber holds the hunter");
        advise_placing(check, "the entry chamber", "hunter");
    }
    if (cave_count(cave, CAVE_WUMPUS) == 0) {
        find_in_file(check, CAVE_CODE_NO_WUMPUS, NO_REPAIR);
        say(check, MESSAGE, "no chamber holds a wumpus, so there is nothing to hunt");
        advise_placing(check, "a chamber", "wumpus");
    }
}

void check_statuses(struct check *check)
{
    if (check->options.flags & CAVE_READ_MAP)
        return;
    if (check->draft.shape == ROW_BARE) {
        find_in_file(check, CAVE_CODE_NO_STATUS, NO_REPAIR);
        say(check, MESSAGE, "this is a bare map: its rows have no status");
        say(check, HINT, "%s", cure(check, CURE_FILL_MAP));
        return;
    }
    bool has_entry = cave_entry(check->cave) != CAVE_NOWHERE;
    for (int chamber = 0; chamber < check->cave->size; chamber++) {
        const struct row *row = row_for(check, chamber);
        if (row && row->flags & ROW_BAD_STATUS)
            has_entry |= report_bad_status(check, chamber, has_entry) & CAVE_HUNTER;
    }
    check_inhabitants(check);
}
