#include "model/ring.h"

int pairing_passage(const struct cave *cave, int chamber)
{
    return passage_between(cave->leads[chamber], (chamber + cave->size / 2) % cave->size);
}

static bool all_are_paired(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++) {
        if (pairing_passage(cave, chamber) == CAVE_NOWHERE)
            return false;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (cave->leads[chamber][passage] == chamber ||
                cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE)
                return false;
    }
    return cave->size % 2 == 0;
}

/* How many chambers a walk from the first passes, if it neither turns back nor takes a pairing. */
static int round_trip_length(const struct cave *cave)
{
    int length = 0, chamber = 0, way_back = CAVE_NOWHERE;
    do {
        int onward = 0;
        while (onward == way_back || onward == pairing_passage(cave, chamber))
            onward++;
        way_back = cave_passage_back(cave, chamber, onward);
        chamber = cave->leads[chamber][onward];
        length++;
    } while (chamber != 0);
    return length;
}

bool is_a_ring(const struct cave *cave)
{
    return all_are_paired(cave) && round_trip_length(cave) == cave->size;
}
