#include "rules/flight.h"

#include "model/model.h"

struct flight flight_along(const struct cave *cave, int from, int passages, int range)
{
    struct flight flight = {0};
    for (; passages >= 0 && flight.length < range; passages = later_passages(passages))
        from = flight.through[flight.length++] = cave->leads[from][first_passage(passages)];
    return passages < 0 ? flight : (struct flight){0};
}

struct cave_command shot_along(const struct cave *cave, int from, const struct flight *flight)
{
    int passages = CAVE_NOWHERE;
    for (int i = flight->length - 1; i >= 0; i--)
        passages =
            CAVE_PASSAGES * (passages + 1) +
            passage_between(cave->leads[i ? flight->through[i - 1] : from], flight->through[i]);
    return (struct cave_command){CAVE_SHOOT, passages};
}

bool turns_back(const struct flight *flight)
{
    for (int i = 2; i < flight->length; i++)
        if (flight->through[i] == flight->through[i - 2])
            return true;
    return false;
}
