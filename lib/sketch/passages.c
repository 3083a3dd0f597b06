/* A sketch's passages: three to a chamber, none a loop, and none given twice.
 *
 * Each passage is dug at both of its ends, in the order given, and then chambers with too few or
 * too many are reported. But if some chamber would have too many, and every passage is given once
 * from each end, each such pair is taken as one passage. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "rules/rule_set.h"
#include "sketch/stages.h"

struct digging {
    struct check *check;
    int *counts;               /* passages by chamber, which may be more than three */
    const struct mention **at; /* by chamber: its fourth passage */
};

static bool is_overfull(const struct sketch *sketch, int counts[])
{
    bool found = false;
    for (int i = 0; i < sketch->passage_count; i++)
        for (int end = 0; end < 2; end++)
            found |= ++counts[sketch->passages[i].ends[end]] > CAVE_PASSAGES;
    memset(counts, 0, (size_t)sketch->check->cave->size * sizeof *counts);
    return found;
}

/* Whether each passage is there once from each end, as in a program's dump or a directed graph. */
static bool is_given_both_ways(const struct sketch *sketch)
{
    struct table pairs = {0};
    int *surplus = array_new(sketch->passage_count, sizeof *surplus), uneven = 0, pair = 0;
    for (int i = 0; surplus && pair >= 0 && i < sketch->passage_count; i++) {
        const int a = sketch->passages[i].ends[0], b = sketch->passages[i].ends[1];
        pair = table_add(&pairs, (int[]){min_int(a, b), max_int(a, b)}, sizeof(int[2]));
        if (pair >= 0) {
            uneven -= surplus[pair] != 0;
            surplus[pair] += a < b ? 1 : -1;
            uneven += surplus[pair] != 0;
        }
    }
    sketch->check->out_of_memory |= !surplus || pair < 0;
    table_free(&pairs);
    free(surplus);
    return uneven == 0;
}

static void add_end(struct digging *digging, int from, int to, const struct mention *at)
{
    const int passage = digging->counts[from]++;
    if (passage < CAVE_PASSAGES)
        digging->check->cave->leads[from][passage] = to;
    else if (passage == CAVE_PASSAGES)
        digging->at[from] = at;
}

static void report_repeat(struct check *check, const struct sketch_passage *passage)
{
    if (!find_in_line(check, CAVE_CODE_DOUBLE_PASSAGE, CERTAIN_REPAIR, passage->at.line,
                      passage->at.offset))
        return;
    const struct title from = called(check, passage->ends[0]), to = called(check, passage->ends[1]);
    say(check, MESSAGE, "%s and %s are joined already", from.text, to.text);
    say(check, HINT, "a passage leads both ways, so give it once; or %s for two",
        cure(check, CURE_ALLOW_DOUBLES));
    say(check, REPAIR, "dropped the second passage between %s and %s", from.text, to.text);
}

static void dig(struct digging *digging, const struct sketch_passage *passage)
{
    struct check *check = digging->check;
    const int from = passage->ends[0], to = passage->ends[1];
    if (from == to) {
        check->has_faulty_map = true;
        if (find_in_line(check, CAVE_CODE_SELF_LOOP, NO_REPAIR, passage->at.line,
                         passage->at.offset)) {
            say(check, MESSAGE, "this passage leads from %s back to itself",
                called(check, from).text);
            say(check, HINT, "lead it to another chamber");
        }
    } else if (count_leads_to(check->cave->leads[from], CAVE_PASSAGES, to) &&
               !rule_set_of(check->options.rules)->allows_doubles) {
        check->has_faulty_map = true;
        if (!is_allowed(check, CAVE_CODE_DOUBLE_PASSAGE)) {
            report_repeat(check, passage);
            return;
        }
    }
    add_end(digging, from, to, &passage->at);
    if (from != to)
        add_end(digging, to, from, &passage->at);
}

static void report_shortage(struct check *check, int chamber, int count)
{
    if (check->options.flags & READ_UNFINISHED ||
        !find_in_chamber(check, CAVE_CODE_DEGREE, NO_REPAIR, chamber,
                         (enum row_part)(PART_PASSAGE + count)))
        return;
    say(check, MESSAGE, "%s has %d %s, and needs %d more", called(check, chamber).text, count,
        plural(count, "passage", "passages"), CAVE_PASSAGES - count);
    say(check, HINT, "add %s, or %s", plural(CAVE_PASSAGES - count, "it", "them"),
        cure(check, CURE_FINISH_PASSAGES));
}

static void report_excess(struct check *check, int chamber, int count, const struct mention *at)
{
    if (!find_in_line(check, CAVE_CODE_DEGREE, NO_REPAIR, at->line, at->offset))
        return;
    check->findings.open->chamber = chamber;
    say(check, MESSAGE, "%s has %d passages, and may have only 3: it leads to ",
        called(check, chamber).text, count);
    say_chambers(check, check->cave->leads[chamber], CAVE_PASSAGES);
    say(check, MESSAGE, " already");
    say(check, HINT, "remove %d of them", count - CAVE_PASSAGES);
}

static void dig_all(const struct sketch *sketch, struct digging *digging)
{
    struct check *check = sketch->check;
    struct cave *cave = check->cave;
    const bool is_doubled = is_overfull(sketch, digging->counts) && is_given_both_ways(sketch);
    memset(cave->leads, 0xff, (size_t)cave->size * sizeof *cave->leads); /* all CAVE_NOWHERE */
    for (int i = 0; i < sketch->passage_count; i++)
        if (!is_doubled || sketch->passages[i].ends[0] < sketch->passages[i].ends[1])
            dig(digging, &sketch->passages[i]);
    for (int chamber = 0; chamber < cave->size; chamber++) {
        const int count = digging->counts[chamber];
        check->has_faulty_map |= check->is_loose[chamber] = count != CAVE_PASSAGES;
        if (count < CAVE_PASSAGES)
            report_shortage(check, chamber, count);
        if (digging->at[chamber])
            report_excess(check, chamber, count, digging->at[chamber]);
    }
}

void check_sketched_passages(struct sketch *sketch)
{
    const int size = sketch->check->cave->size;
    struct digging digging = {sketch->check, array_new(size, sizeof *digging.counts),
                              array_new(size, sizeof(const struct mention *))};
    sketch->check->out_of_memory |= !digging.counts || !digging.at;
    if (digging.counts && digging.at)
        dig_all(sketch, &digging);
    free(digging.counts);
    free(digging.at);
}
