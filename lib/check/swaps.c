/* Two rows that have each other's number. That is two wrong fields, where mending the passages
 * would change four or more.
 *
 * A row with two or more unanswered passages is suspect. Its true number is one that its neighbours
 * list, so it is tried in the place of each chamber that one neighbour leads to. A swap is kept
 * only if it leaves both chambers sound. */
#include <string.h>

#include "check/findings.h"
#include "rules/validity.h"

static int count_unanswered(const struct cave *cave, int chamber)
{
    int count = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        count += cave->leads[chamber][passage] == chamber ||
                 cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE;
    return count;
}

static void swap_leads(struct cave *cave, int a, int b)
{
    int leads[CAVE_PASSAGES];
    memcpy(leads, cave->leads[a], sizeof leads);
    memcpy(cave->leads[a], cave->leads[b], sizeof leads);
    memcpy(cave->leads[b], leads, sizeof leads);
}

static bool swap_would_cure(struct check *check, int a, int b)
{
    if (b < 0 || b == a || count_unanswered(check->cave, b) < 2)
        return false;
    swap_leads(check->cave, a, b);
    const bool cured = chamber_is_sound(check->cave, check->options.rules, a) &&
                       chamber_is_sound(check->cave, check->options.rules, b);
    swap_leads(check->cave, a, b);
    return cured;
}

/* The chamber whose row this one's should swap numbers with, or CAVE_NOWHERE. */
static int find_partner(struct check *check, int chamber)
{
    const int *leads = check->cave->leads[chamber];
    const int neighbour = leads[leads[0] == chamber];
    for (int passage = 0; neighbour >= 0 && passage < CAVE_PASSAGES; passage++)
        if (swap_would_cure(check, chamber, check->cave->leads[neighbour][passage]))
            return check->cave->leads[neighbour][passage];
    return CAVE_NOWHERE;
}

static void swap_rows(struct check *check, int a, int b)
{
    const int first = number_of(check, a), second = number_of(check, b);
    find_in_chamber(check, CAVE_CODE_ONE_WAY, CERTAIN_REPAIR, a, PART_NUMBER);
    say(check, MESSAGE,
        "the neighbours of chamber %d lead back to chamber %d, and those of %d to %d", first,
        second, second, first);
    say(check, HINT, "did you mean %d? This row and the one on line %d have each other's number.",
        second, row_for(check, b)->line.number);
    say(check, REPAIR, "swapped the numbers of the rows for chambers %d and %d", first, second);

    const int row = check->row_of[a];
    check->row_of[a] = check->row_of[b];
    check->row_of[b] = row;
    const uint8_t contents[] = {check->cave->contents[a], check->cave->contents[b]};
    fill_chamber(check, a, row_for(check, a));
    fill_chamber(check, b, row_for(check, b));
    check->cave->contents[a] = contents[1]; /* the contents go with the row */
    check->cave->contents[b] = contents[0];
}

void find_swapped_rows(struct check *check)
{
    if (is_allowed(check, CAVE_CODE_ONE_WAY))
        return;
    for (int chamber = 0; chamber < check->cave->size; chamber++) {
        const int partner = count_unanswered(check->cave, chamber) < 2
                                ? CAVE_NOWHERE
                                : find_partner(check, chamber);
        if (partner != CAVE_NOWHERE)
            swap_rows(check, chamber, partner);
    }
}
