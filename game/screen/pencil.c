#include "screen/pencil.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "common/cli/cli.h"

void pencil_free(struct pencil *pencil)
{
    free(pencil->marks);
}

unsigned pencil_mark(const struct pencil *pencil, struct spot spot)
{
    return spot.place < pencil->count ? pencil->marks[spot.place][1 + spot.passage] : 0;
}

void pencil_toggle(struct pencil *pencil, struct spot spot, unsigned mark)
{
    pencil->marks = cli_need(
        array_grow(pencil->marks, &pencil->capacity, spot.place + 1, sizeof *pencil->marks));
    while (pencil->count <= spot.place)
        memset(pencil->marks[pencil->count++], 0, sizeof *pencil->marks);
    const unsigned kept = pencil_mark(pencil, spot) & (mark & CAVE_HAZARDS ? CAVE_HAZARDS : mark);
    pencil->marks[spot.place][1 + spot.passage] = (unsigned char)(kept ^ mark);
}
