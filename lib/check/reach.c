/* What the hunter can get to: every chamber, and with luck a win.
 *
 * A walk from the entry finds the chambers that are cut off, giving faulty passages the benefit of
 * the doubt. Only a valid cave then has its odds glanced at, to see whether it is hopeless. */
#include "base/array.h"
#include "base/text.h"
#include "check/findings.h"
#include "model/walk.h"
#include "rules/validity.h"
#include "solve/odds/odds.h"

/* If the walk met a chamber with an unrepaired passage, carries it on from every such chamber,
 * since that passage may have been meant to lead to any of them. */
static void walk_past_loose_ends(const struct check *check, struct walk *walk)
{
    bool met_one = false;
    for (int i = 0; i < walk->count; i++)
        met_one |= check->is_loose[walk->order[i]];
    for (int chamber = 0; met_one && chamber < check->cave->size; chamber++)
        if (check->is_loose[chamber])
            walk_also_from(walk, chamber);
    walk_finish(walk, NULL, 0);
}

static void report_unreached(struct check *check, const struct walk *walk, bool has_entry)
{
    int named[MAX_NAMED], count = 0;
    for (int chamber = 0; chamber < check->cave->size; chamber++)
        if (!walk->reached[chamber] && !is_missing(check, chamber) && count++ < MAX_NAMED)
            named[count - 1] = chamber;
    if (count == 0)
        return;
    check->has_faulty_map = true;
    find_in_chamber(check, CAVE_CODE_DISCONNECTED, NO_REPAIR, named[0], PART_NUMBER);
    say_chambers(check, named, count);
    say(check, MESSAGE, " cannot be reached from %s%s", has_entry ? "the entry, " : "",
        called(check, walk->order[0]).text);
    say(check, HINT,
        "join the parts: take a passage a-b in one and c-d in the other, and make them a-c and "
        "b-d");
}

static void check_connected(struct check *check)
{
    struct walk walk;
    if (walk_init(&walk, check->cave, WALK_REACH)) {
        const int entry = cave_entry(check->cave);
        walk_start(&walk, max_int(entry, 0));
        if (walk_finish(&walk, NULL, 0) < check->cave->size && check->is_loose)
            walk_past_loose_ends(check, &walk);
        if (walk.count < check->cave->size)
            report_unreached(check, &walk, entry != CAVE_NOWHERE);
    } else {
        check->out_of_memory = true;
    }
    walk_free(&walk);
}

static void check_hope(struct check *check)
{
    bool hopeless;
    check->out_of_memory |= !glance_at_odds(check->cave, check->options.rules, &hopeless);
    if (!hopeless)
        return;
    find_in_file(check, CAVE_CODE_HOPELESS, NO_REPAIR);
    say(check, MESSAGE, "this cave cannot be won, even by a hunter who sees all of it");
    say(check, HINT, "move the pits or bats that keep the hunter from a wumpus");
}

/* Whether the cave is valid, or will be once repaired. A cave that is to be written as repaired
 * then gets the same warning that reading it back would give. */
static bool ends_up_valid(struct check *check)
{
    const struct findings *findings = &check->findings;
    if (!check->has_faulty_map && findings->errors == 0)
        return true;
    if (!(check->options.flags & CAVE_READ_REPAIR) || findings->errors > findings->repairable)
        return false;
    const enum cave_status status = require_valid_cave(check->cave, check->options.rules);
    check->out_of_memory |= status == CAVE_NO_MEMORY;
    return status == CAVE_OK;
}

void check_reach(struct check *check)
{
    check_connected(check);
    if (!is_only_a_map(check) && !(check->options.flags & READ_UNFINISHED) && ends_up_valid(check))
        check_hope(check);
}
