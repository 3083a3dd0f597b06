/* Which row is which chamber: numbers that are out of range, used twice or never used.
 *
 * Each number in range goes to the first row that has it. A row that is left over is placed by a
 * vote of the neighbours that it lists, since they still lead back to its true number. A chamber
 * with no row wins if it has at least two votes, and more than any other. Of two rows with one
 * number, an exact copy is dropped, and otherwise the row with more votes for another chamber
 * moves. */
#include <string.h>

#include "base/array.h"
#include "check/findings.h"

static int lead_for(const struct check *check, int number)
{
    if (number < 0)
        return CAVE_NOWHERE;
    const int chamber = chamber_numbered(check, number);
    return chamber == CAVE_NOWHERE ? lead_to_stray_number(number) : chamber;
}

void fill_chamber(struct check *check, int chamber, const struct row *row)
{
    struct cave *cave = check->cave;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++)
        cave->leads[chamber][passage] =
            row ? lead_for(check, row->passages[passage]) : CAVE_NOWHERE;
    cave->contents[chamber] = !row ? MARK_MISSING : is_only_a_map(check) ? 0 : row->contents;
    if (row && row->name != NO_TEXT)
        cave->name_at[chamber] = row->name;
    else
        check->out_of_memory |= !model_leave_nameless(cave, chamber);
}

/* How many of a row's neighbours list `chamber`. `rival` stands in for a neighbour that has the
 * row's own number. */
static int votes_for(const struct check *check, const struct row *row, const struct row *rival,
                     int chamber)
{
    int votes = 0;
    for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
        const int number = row->passages[passage], far = chamber_numbered(check, number);
        const struct row *voter = number == row->number ? rival
                                  : far == CAVE_NOWHERE ? NULL
                                                        : row_for(check, far);
        votes += voter && count_leads_to(voter->passages, CAVE_PASSAGES, number_of(check, chamber));
    }
    return votes;
}

struct vote {
    int chamber, votes;
};

/* The chamber with no row that most of a row's neighbours lead to, and its votes. The chamber is
 * CAVE_NOWHERE after a tie, or if none has two votes. */
static struct vote elect_chamber(const struct check *check, const struct row *row,
                                 const struct row *rival)
{
    struct vote best = {CAVE_NOWHERE, 1};
    for (int i = 0; i < CAVE_PASSAGES * CAVE_PASSAGES; i++) {
        const int far = chamber_numbered(check, row->passages[i / CAVE_PASSAGES]);
        const struct row *voter = far == CAVE_NOWHERE ? NULL : row_for(check, far);
        const int named =
            voter ? chamber_numbered(check, voter->passages[i % CAVE_PASSAGES]) : CAVE_NOWHERE;
        if (named == CAVE_NOWHERE || row_for(check, named) || named == best.chamber)
            continue;
        const int votes = votes_for(check, row, rival, named);
        if (votes >= best.votes)
            best = (struct vote){votes > best.votes ? named : CAVE_NOWHERE, votes};
    }
    return best;
}

static void renumber(struct check *check, const struct row *row, int chamber)
{
    const int number = number_of(check, chamber);
    check->row_of[chamber] = (int)(row - check->draft.rows);
    say(check, HINT, "did you mean %d? Its neighbours lead to chamber %d, which has no row.",
        number, number);
    say(check, REPAIR, "changed the chamber's number from %s to %d", check->findings.typed, number);
}

/* place_stray() and place_twin() each report a row that is left over. They return whether it was
 * given a chamber, or needs none. */
static bool place_stray(struct check *check, const struct row *row)
{
    const int chamber = elect_chamber(check, row, NULL).chamber;
    find_in_row(check, CAVE_CODE_BAD_NUMBER, chamber == CAVE_NOWHERE ? NO_REPAIR : CERTAIN_REPAIR,
                row, PART_NUMBER);
    say(check, MESSAGE, "'%s' cannot be a chamber's number: they run from %d to %d",
        check->findings.typed, number_of(check, 0), number_of(check, check->cave->size - 1));
    if (chamber == CAVE_NOWHERE)
        say(check, HINT, "give this row a number that no other row has, or remove it");
    else
        renumber(check, row, chamber);
    return chamber != CAVE_NOWHERE;
}

static bool rows_are_equal(const struct check *check, const struct row *a, const struct row *b)
{
    const char *names = check->cave->names.bytes;
    const bool same_name = a->name == NO_TEXT || b->name == NO_TEXT
                               ? a->name == b->name
                               : strcmp(names + a->name, names + b->name) == 0;
    return same_name && a->contents == b->contents && a->flags == b->flags &&
           memcmp(a->passages, b->passages, sizeof a->passages) == 0;
}

static void find_twin(struct check *check, enum certainty certainty, const struct row *row,
                      const struct row *other)
{
    find_in_row(check, CAVE_CODE_DUPLICATE_CHAMBER, certainty, row, PART_NUMBER);
    say(check, MESSAGE, "chamber %d also has a row on line %d", row->number, other->line.number);
}

static bool place_twin(struct check *check, const struct row *later, int chamber)
{
    const struct row *earlier = row_for(check, chamber);
    if (rows_are_equal(check, earlier, later)) {
        find_twin(check, CERTAIN_REPAIR, later, earlier);
        say(check, HINT, "the two rows are the same, so remove this one");
        say(check, REPAIR, "removed a second copy of chamber %d's row", later->number);
        return true;
    }
    const struct vote for_later = elect_chamber(check, later, earlier);
    const struct vote for_earlier = elect_chamber(check, earlier, later);
    if (for_later.chamber != CAVE_NOWHERE && for_later.votes > for_earlier.votes) {
        find_twin(check, CERTAIN_REPAIR, later, earlier);
        renumber(check, later, for_later.chamber);
        return true;
    }
    if (for_earlier.chamber != CAVE_NOWHERE && for_earlier.votes > for_later.votes) {
        find_twin(check, CERTAIN_REPAIR, earlier, later);
        renumber(check, earlier, for_earlier.chamber);
        check->row_of[chamber] = (int)(later - check->draft.rows);
        return true;
    }
    find_twin(check, NO_REPAIR, later, earlier);
    say(check, HINT, "give one of the two rows a number that no other row has, or remove it");
    return false;
}

/* Returns how many rows are left without a chamber. */
static int place_rows(struct check *check)
{
    const struct draft *draft = &check->draft;
    int placed = 0, homeless = 0;
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        check->row_of[chamber] = NO_ROW;
    for (int i = 0; i < draft->row_count; i++) {
        const int chamber = chamber_numbered(check, draft->rows[i].number);
        if (chamber != CAVE_NOWHERE && !row_for(check, chamber)) {
            check->row_of[chamber] = i;
            placed++;
        }
    }
    for (int i = 0; placed < draft->row_count && i < draft->row_count; i++) {
        const int chamber = chamber_numbered(check, draft->rows[i].number);
        if (chamber == CAVE_NOWHERE)
            homeless += !place_stray(check, &draft->rows[i]);
        else if (check->row_of[chamber] != i)
            homeless += !place_twin(check, &draft->rows[i], chamber);
    }
    return homeless;
}

/* A row can be there and yet not be seen: run on from the one before, or taken for a title. */
static void suggest_hiding_place(struct check *check, int chamber)
{
    char number[16];
    sprintf(number, " %d ", number_of(check, chamber));
    if (chamber > 0 && strstr(cave_name(check->cave, chamber - 1), number))
        say(check, HINT, ". Is it at the end of line %d?",
            row_for(check, chamber - 1)->line.number);
    else if (chamber == 0 && check->draft.skipped_lines > 0)
        say(check, HINT, ". Is it above line %d, so mistyped that it passes for a title?",
            check->draft.rows[0].line.number);
}

static void report_missing(struct check *check, int first, int last)
{
    if (!find_in_file(check, CAVE_CODE_MISSING_CHAMBER, NO_REPAIR))
        return;
    check->findings.open->chamber = first;
    if (first < last) {
        say(check, MESSAGE, "chambers %d to %d have no rows", number_of(check, first),
            number_of(check, last));
        say(check, HINT, "add a row for each; was the file cut short?");
        return;
    }
    say(check, MESSAGE, "chamber %d has no row", number_of(check, first));
    int neighbours[CAVE_PASSAGES], count = 0;
    for (int chamber = 0; chamber < check->cave->size && count < CAVE_PASSAGES; chamber++)
        if (count_leads_to(check->cave->leads[chamber], CAVE_PASSAGES, first))
            neighbours[count++] = number_of(check, chamber);
    say(check, HINT, "add its row");
    if (count == CAVE_PASSAGES)
        say(check, HINT, "; chambers %d, %d and %d lead to it", neighbours[0], neighbours[1],
            neighbours[2]);
    suggest_hiding_place(check, first);
}

static void report_all_missing(struct check *check)
{
    for (int chamber = 0; chamber < check->cave->size; chamber++) {
        if (row_for(check, chamber))
            continue;
        const int first = chamber;
        while (chamber + 1 < check->cave->size && !row_for(check, chamber + 1))
            chamber++;
        report_missing(check, first, chamber);
    }
}

static void report_bad_rows(struct check *check, int first_missing)
{
    const struct draft *draft = &check->draft;
    for (int i = 0; i < min_int(draft->bad_row_count, MAX_KEPT_LINES); i++) {
        find_in_line(check, CAVE_CODE_BAD_ROW, NO_REPAIR, draft->bad_rows[i], 0);
        say(check, MESSAGE, "this line is among the rows, but is not a chamber's row");
        const char *quote = strchr(draft->sources.bytes + draft->bad_rows[i].source, '"');
        say(check, HINT,
            quote && !strchr(quote + 1, '"') ? "a name in quotes cannot go on over two lines"
                                             : "a row is a number, a status, three passages and a "
                                               "name; a comment starts with #");
        if (draft->bad_row_count == 1 && first_missing != CAVE_NOWHERE)
            say(check, HINT, ". Is this chamber %d?", number_of(check, first_missing));
    }
    check->findings.errors += max_int(0, draft->bad_row_count - MAX_KEPT_LINES);
}

void check_numbers(struct check *check)
{
    const int homeless = place_rows(check);
    int missing = 0, first_missing = CAVE_NOWHERE;
    for (int chamber = 0; chamber < check->cave->size; chamber++) {
        fill_chamber(check, chamber, row_for(check, chamber));
        if (!row_for(check, chamber) && missing++ == 0)
            first_missing = chamber;
    }
    check->has_gaps = missing + homeless > 0;
    report_bad_rows(check, first_missing);
    /* A line that could not be placed is most likely the row that is missing. */
    if (missing > homeless + check->draft.bad_row_count)
        report_all_missing(check);
}
