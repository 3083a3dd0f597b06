#include "model/ring.h"

int pairing_passage(const struct cave *cave, int chamber)
{
    return passage_between(cave->leads[chamber], (chamber + cave->size / 2) % cave->size);
}

bool all_are_two_way(const struct cave *cave)
{
    for (int chamber = 0; chamber < cave->size; chamber++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (cave->leads[chamber][passage] == chamber ||
                cave_passage_back(cave, chamber, passage) == CAVE_NOWHERE)
                return false;
    return true;
}

bool ring_step(const struct cave *cave, struct ring_walk *walk)
{
    const int from = walk->chamber;
    int onward = 0;
    while (onward == walk->way_back || onward == pairing_passage(cave, from))
        onward++;
    *walk = (struct ring_walk){cave->leads[from][onward], cave_passage_back(cave, from, onward)};
    return walk->chamber != 0;
}

bool is_a_ring(const struct cave *cave)
{
    if (cave->size % 2 || !all_are_two_way(cave))
        return false;
    for (int chamber = 0; chamber < cave->size; chamber++)
        if (pairing_passage(cave, chamber) == CAVE_NOWHERE)
            return false;
    int length = 1;
    for (struct ring_walk walk = RING_START; ring_step(cave, &walk);)
        length++;
    return length == cave->size;
}
