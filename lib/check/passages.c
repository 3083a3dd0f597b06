/* Passages: three from every chamber, each to another chamber that leads back.
 *
 * Swapped rows and misplaced spaces are mended first. Each passage that is still faulty is then
 * marked open, and repair_passages() works out where it can only have been meant to lead. The
 * faults are reported with those answers, which then go into the cave for the later stages. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "check/findings.h"
#include "check/repair_passages.h"
#include "rules/validity.h"

/* In place of a code: the passage is good, or its trouble is reported elsewhere. */
enum { NO_FAULT = -1, OTHERS_FAULT = -2 };

static bool doubles_are_legal(const struct check *check)
{
    return rule_set_of(check->options.rules)->allows_doubles ||
           is_allowed(check, CAVE_CODE_DOUBLE_PASSAGE);
}

static int fault_of(const struct check *check, int chamber, int passage)
{
    const struct cave *cave = check->cave;
    const struct row *row = row_for(check, chamber);
    const int far = cave->leads[chamber][passage];
    if (!row || (far >= 0 && !row_for(check, far)))
        return OTHERS_FAULT;
    if (far < 0)
        return row->passages[passage] == FIELD_ABSENT ? CAVE_CODE_DEGREE
                                                      : CAVE_CODE_NO_SUCH_CHAMBER;
    if (far == chamber)
        return CAVE_CODE_SELF_LOOP;
    if (!doubles_are_legal(check) && count_leads_to(cave->leads[chamber], passage, far))
        return CAVE_CODE_DOUBLE_PASSAGE;
    if (cave_passage_back(cave, chamber, passage) != CAVE_NOWHERE)
        return NO_FAULT;
    const bool may_yet_be_answered =
        check->options.flags & READ_UNFINISHED &&
        row_for(check, far)->passages[CAVE_PASSAGES - 1] == FIELD_ABSENT;
    return may_yet_be_answered || chamber_in_name(check, far) == chamber ? OTHERS_FAULT
                                                                         : CAVE_CODE_ONE_WAY;
}

/* Whether a name's first word may be a mistyped passage, as in "l Salt Cellar", "% Salt Cellar" or
 * "five Salt Cellar". */
static bool starts_with_stray_word(const char *name)
{
    const struct field first = next_field(name), second = next_field(first.end);
    if (second.number == FIELD_ABSENT)
        return false;
    const bool is_lower_case = name[0] >= 'a' && name[0] <= 'z';
    return (first.length == 1 && name[0] != 'A') ||
           (is_lower_case && ascii_lower(*second.text) != *second.text);
}

/* Whether filling up a short row could leave a mistyped number behind as part of the name, or a
 * chamber with no name. */
static bool is_risky_to_fill(const struct check *check, int chamber)
{
    const struct row *row = row_for(check, chamber);
    if (row->name == NO_TEXT)
        return needs_names(check);
    const char *name = cave_name(check->cave, chamber);
    const bool lacks_several = row->passages[CAVE_PASSAGES - 2] == FIELD_ABSENT;
    const size_t doubtful = lacks_several ? strlen(name) : (size_t)next_field(name).length;
    return strcspn(name, "0123456789?") < doubtful || starts_with_stray_word(name);
}

static void describe_fault(struct check *check, enum cave_code code, int chamber, int passage)
{
    const int *leads = check->cave->leads[chamber];
    const int number = number_of(check, chamber), far = number_of(check, leads[passage]);
    if (code == CAVE_CODE_DEGREE) {
        say(check, MESSAGE, "chamber %d has %d %s, and needs three", number, passage,
            plural(passage, "passage", "passages"));
    } else if (code == CAVE_CODE_DOUBLE_PASSAGE) {
        say(check, MESSAGE,
            "passages %d and %d of chamber %d both lead to chamber %d, which is legal only under "
            "the arrow rules",
            passage_between(leads, leads[passage]) + 1, passage + 1, number, far);
    } else {
        say(check, MESSAGE, "passage %d of chamber %d leads ", passage + 1, number);
        if (row_for(check, chamber)->passages[passage] == FIELD_NOT_A_NUMBER && leads[passage] < 0)
            say(check, MESSAGE, "to '%s', which is not a chamber's number in plain digits",
                check->findings.typed);
        else if (code == CAVE_CODE_NO_SUCH_CHAMBER)
            say(check, MESSAGE, "to '%s', but the chambers run from %d to %d",
                check->findings.typed, number_of(check, 0),
                number_of(check, check->cave->size - 1));
        else if (code == CAVE_CODE_SELF_LOOP)
            say(check, MESSAGE, "back to itself");
        else
            say(check, MESSAGE, "to chamber %d, which has no %spassage back", far,
                count_leads_to(leads, passage, leads[passage]) ? "further " : "");
    }
}

static void advise_without_repair(struct check *check, enum cave_code code, int chamber,
                                  int passage)
{
    const int far = check->cave->leads[chamber][passage];
    if (code == CAVE_CODE_ONE_WAY)
        say(check, HINT, "change this passage, or give chamber %d (line %d) a passage to %d",
            number_of(check, far), row_for(check, far)->line.number, number_of(check, chamber));
    else if (code == CAVE_CODE_DEGREE)
        say(check, HINT, "write the numbers of three chambers before the name");
    else if (code == CAVE_CODE_DOUBLE_PASSAGE)
        say(check, HINT, "lead one of them elsewhere, at both ends, or %s",
            cure(check, CURE_ALLOW_DOUBLES));
    else
        say(check, HINT, "lead it to another chamber, and give that one a passage back");
}

static void explain_neighbour(struct check *check, int chamber, int meant, bool either)
{
    const int number = number_of(check, meant);
    if (count_leads_to(check->cave->leads[meant], CAVE_PASSAGES, chamber))
        say(check, HINT, " Chamber %d leads here and has no passage back%s.", number,
            either ? " either" : "");
    else
        say(check, HINT, " Chamber %d is the only other one with a passage to spare.", number);
}

static void advise_change(struct check *check, enum cave_code code, int chamber, int passage,
                          const int mended[CAVE_PASSAGES])
{
    const int *leads = check->cave->leads[chamber], meant = number_of(check, mended[passage]);
    int changes = 0;
    for (int other = 0; other < CAVE_PASSAGES; other++)
        changes += mended[other] != leads[other];
    say(check, HINT, "did you mean %d?", meant);
    explain_neighbour(check, chamber, mended[passage], code == CAVE_CODE_ONE_WAY);
    say(check, REPAIR, "changed passage %d of chamber %d from %s to %d", passage + 1,
        number_of(check, chamber), check->findings.typed, meant);
    const bool is_twin = leads[passage] >= 0 && count_leads_to(leads, passage, leads[passage]);
    if (is_twin || changes > 1) {
        say(check, HINT, " Its place in the row is open.");
        say(check, REPAIR, " (%s; its place in the row was open)",
            is_twin ? "the later duplicate" : "one of several");
    }
}

static void advise_filling(struct check *check, int chamber, int first,
                           const int mended[CAVE_PASSAGES], enum certainty certainty)
{
    const int count = CAVE_PASSAGES - first;
    char numbers[64] = "";
    for (int i = 0, used = 0; i < count; i++)
        used += sprintf(numbers + used, "%s%d", list_joint(i, count, " and "),
                        number_of(check, mended[first + i]));
    say(check, HINT, "did you mean to add %s?", numbers);
    if (count == 1)
        explain_neighbour(check, chamber, mended[first], false);
    if (certainty == NO_REPAIR) {
        say(check, HINT, " Check the name too.");
        return;
    }
    say(check, HINT, " Its place in the row is open.");
    say(check, REPAIR, "appended %s to the passages of chamber %d (its place in the row was open)",
        numbers, number_of(check, chamber));
}

/* A double that both ends agree on is one fault, and is reported at the first of them. */
static bool is_second_end_of_double(const struct check *check, int chamber, int passage)
{
    return check->cave->leads[chamber][passage] < chamber &&
           cave_passage_back(check->cave, chamber, passage) != CAVE_NOWHERE;
}

static void report_passage(struct check *check, int chamber, int passage,
                           const int mended[CAVE_PASSAGES])
{
    const enum cave_code code = (enum cave_code)fault_of(check, chamber, passage);
    const bool is_short = code == CAVE_CODE_DEGREE, is_known = mended[passage] != OPEN_PASSAGE;
    if ((is_short && check->options.flags & READ_UNFINISHED) ||
        (is_short && passage > 0 && fault_of(check, chamber, passage - 1) == CAVE_CODE_DEGREE) ||
        (code == CAVE_CODE_DOUBLE_PASSAGE && !is_known &&
         is_second_end_of_double(check, chamber, passage)))
        return;
    const bool is_certain = is_known && !(is_short && is_risky_to_fill(check, chamber));
    const enum certainty certainty = is_certain ? CERTAIN_REPAIR : NO_REPAIR;
    if (!find_in_chamber(check, code, certainty, chamber, (enum row_part)(PART_PASSAGE + passage)))
        return;
    describe_fault(check, code, chamber, passage);
    if (!is_known)
        advise_without_repair(check, code, chamber, passage);
    else if (is_short)
        advise_filling(check, chamber, passage, mended, certainty);
    else
        advise_change(check, code, chamber, passage, mended);
}

/* An allowed fault is meant, so it is neither repaired nor taken as a clue. */
static void open_faulty_passages(struct check *check, struct passage_repair *repair)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int fault = fault_of(check, chamber, passage);
            const bool is_open = fault >= 0 && !is_allowed(check, (enum cave_code)fault);
            /* A missing chamber has no passages to mend, so they stand as loops. */
            const int lead =
                row_for(check, chamber) ? check->cave->leads[chamber][passage] : chamber;
            repair->leads[chamber][passage] = is_open ? OPEN_PASSAGE : lead;
            repair->rest_is_two_way &= is_open || fault == NO_FAULT;
            check->is_loose[chamber] |= fault == OTHERS_FAULT;
        }
}

static void report_passages(struct check *check, const struct passage_repair *repair)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        for (int passage = 0; row_for(check, chamber) && passage < CAVE_PASSAGES; passage++) {
            const int mended = repair->leads[chamber][passage];
            if (mended == OPEN_PASSAGE || mended != check->cave->leads[chamber][passage])
                report_passage(check, chamber, passage, repair->leads[chamber]);
        }
}

static void apply_repair(struct check *check, const struct passage_repair *repair)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        for (int passage = 0; row_for(check, chamber) && passage < CAVE_PASSAGES; passage++) {
            const int mended = repair->leads[chamber][passage];
            if (mended == OPEN_PASSAGE)
                check->is_loose[chamber] = true;
            else
                check->cave->leads[chamber][passage] = mended;
        }
}

void check_passages(struct check *check)
{
    if (all_chambers_are_sound(check->cave, check->options.rules))
        return;
    check->has_faulty_map = true;
    find_swapped_rows(check);
    find_misplaced_spaces(check);
    struct passage_repair repair = {check->cave, doubles_are_legal(check), true,
                                    array_new(check->cave->size, sizeof *repair.leads)};
    check->is_loose = array_new(check->cave->size, sizeof *check->is_loose);
    check->out_of_memory |= !repair.leads || !check->is_loose;
    if (!check->out_of_memory) {
        open_faulty_passages(check, &repair);
        check->out_of_memory = !repair_passages(&repair);
        report_passages(check, &repair);
        apply_repair(check, &repair);
    }
    free(repair.leads);
}
