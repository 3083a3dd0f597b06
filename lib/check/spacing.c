/* A space lost between two passages, or typed inside one.
 *
 * In a row that is a passage short, each number is split at each digit in turn. In a faulty row
 * whose name starts with a chamber's number, each two neighbouring numbers are joined in turn. The
 * first try that has every passage answered is kept. The digits are all there and in order, so this
 * repair keeps each passage's place in the row. */
#include <string.h>

#include "check/findings.h"
#include "rules/validity.h"

/* Keeps the numbers as the chamber's passages if each of them is then answered. */
static bool try_numbers(struct check *check, int chamber, const int numbers[CAVE_PASSAGES])
{
    int *leads = check->cave->leads[chamber], typed[CAVE_PASSAGES];
    memcpy(typed, leads, sizeof typed);
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        leads[passage] = chamber_numbered(check, numbers[passage]);
    const bool cured = chamber_is_sound(check->cave, check->options.rules, chamber);
    if (!cured)
        memcpy(leads, typed, sizeof typed);
    return cured;
}

static void report(struct check *check, int chamber, int passage, const char *fault,
                   const int numbers[CAVE_PASSAGES])
{
    find_in_chamber(check, CAVE_CODE_DEGREE, CERTAIN_REPAIR, chamber,
                    (enum row_part)(PART_PASSAGE + passage));
    say(check, MESSAGE, "chamber %d has %s", number_of(check, chamber), fault);
    say(check, HINT, "did you mean %d %d %d?", numbers[0], numbers[1], numbers[2]);
    say(check, REPAIR, "spaced the passages of chamber %d as %d %d %d", number_of(check, chamber),
        numbers[0], numbers[1], numbers[2]);
}

static void try_splitting(struct check *check, int chamber, const int typed[CAVE_PASSAGES])
{
    for (int at = 0; at < CAVE_PASSAGES - 1; at++)
        for (int power = 10; power <= CAVE_MAX_CHAMBERS && power <= typed[at]; power *= 10) {
            const int high = typed[at] / power, low = typed[at] % power;
            const int numbers[] = {at ? typed[0] : high, at ? high : low, at ? low : typed[1]};
            if (!try_numbers(check, chamber, numbers))
                continue;
            report(check, chamber, at, "two passages with no space between them", numbers);
            return;
        }
}

static int joined(int high, int low)
{
    long long shifted = high * 10LL;
    for (int rest = low; rest > 9 && shifted <= CAVE_MAX_CHAMBERS; rest /= 10)
        shifted *= 10;
    return high < 0 || low < 0 || shifted > CAVE_MAX_CHAMBERS ? FIELD_ABSENT : (int)shifted + low;
}

/* Tries to make three passages of four numbers. The fourth was read as the start of the name. */
static void try_joining(struct check *check, int chamber, const int typed[CAVE_PASSAGES])
{
    const char *name = cave_name(check->cave, chamber);
    const struct field fourth = next_field(name), rest = next_field(fourth.end);
    const int four[] = {typed[0], typed[1], typed[2], fourth.number};
    for (int at = 0; rest.number != FIELD_ABSENT && at < CAVE_PASSAGES; at++) {
        int numbers[CAVE_PASSAGES];
        for (int i = 0; i < CAVE_PASSAGES; i++)
            numbers[i] = i == at ? joined(four[i], four[i + 1]) : four[i + (i > at)];
        if (!try_numbers(check, chamber, numbers))
            continue;
        report(check, chamber, at, "four numbers, as if a space had split one", numbers);
        check->cave->name_at[chamber] += (int)(rest.start - name);
        return;
    }
}

void find_misplaced_spaces(struct check *check)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++) {
        const struct row *row = row_for(check, chamber);
        if (!row || (row->name == NO_TEXT && !is_only_a_map(check)))
            continue;
        if (row->passages[CAVE_PASSAGES - 1] == FIELD_ABSENT)
            try_splitting(check, chamber, row->passages);
        else if (chamber_in_name(check, chamber) != CAVE_NOWHERE &&
                 !is_allowed(check, CAVE_CODE_ONE_WAY) &&
                 !chamber_is_sound(check->cave, check->options.rules, chamber))
            try_joining(check, chamber, row->passages);
    }
}
