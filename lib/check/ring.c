/* The arrow assignment's recipe: each chamber paired with its opposite, and the rest one ring. */
#include "model/ring.h"

#include "base/array.h"
#include "base/text.h"
#include "check/findings.h"

static int count_unpaired(const struct cave *cave, int named[MAX_NAMED])
{
    int count = 0;
    for (int chamber = 0; chamber < cave->size / 2; chamber++)
        if (pairing_passage(cave, chamber) == CAVE_NOWHERE && count++ < MAX_NAMED)
            named[count - 1] = chamber;
    return count;
}

static void report_unpaired(struct check *check, const int named[MAX_NAMED], int count)
{
    const int half = check->cave->size / 2;
    find_in_chamber(check, CAVE_CODE_NOT_A_RING, NO_REPAIR, named[0], PART_NUMBER);
    say(check, MESSAGE, "the pairing lacks the %s ", plural(count, "tunnel", "tunnels"));
    for (int i = 0; i < min_int(count, MAX_NAMED); i++)
        say(check, MESSAGE, "%s%d-%d", list_joint(i, count, " and "), number_of(check, named[i]),
            number_of(check, named[i] + half));
    if (count > MAX_NAMED)
        say(check, MESSAGE, " and %d more", count - MAX_NAMED);
    say(check, HINT, "join each cave to the one whose number is %d away%s", half,
        check->format == FORMAT_DAT || check->cave->contents[0] & MARK_NAMELESS
            ? ""
            : "; names are numbered from 0, in order of mention");
}

static void report_short_trip(struct check *check)
{
    int named[MAX_NAMED] = {0}, count = 1;
    for (struct ring_walk walk = RING_START; ring_step(check->cave, &walk); count++)
        if (count < MAX_NAMED)
            named[count] = walk.chamber;
    find_in_chamber(check, CAVE_CODE_NOT_A_RING, NO_REPAIR, 0, PART_NUMBER);
    say(check, MESSAGE,
        "the tunnels other than the pairing make several round trips: one passes only ");
    say_chambers(check, named, count);
    say(check, HINT, "lead one round trip through all %d caves", check->cave->size);
}

void check_ring(struct check *check)
{
    const struct cave *cave = check->cave;
    if (!(check->options.flags & READ_RING) || is_a_ring(cave))
        return;
    if (cave->size % 2 == 0 && all_are_two_way(cave)) {
        int named[MAX_NAMED];
        const int unpaired = count_unpaired(cave, named);
        if (unpaired > 0)
            report_unpaired(check, named, unpaired);
        else
            report_short_trip(check);
    } else if (check->findings.errors == 0) { /* the map's faults were allowed */
        find_in_file(check, CAVE_CODE_NOT_A_RING, NO_REPAIR);
        say(check, MESSAGE, "a ring needs three two-way tunnels from every cave to others");
        say(check, HINT, "%s, and mend its faults first", cure(check, CURE_ALLOW_NOTHING));
    }
}
