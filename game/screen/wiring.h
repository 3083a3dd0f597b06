/* Finding doors and a path for a wire. */
#ifndef GAME_SCREEN_WIRING_H
#define GAME_SCREEN_WIRING_H

#include "chart.h"

#define NO_DOOR ((struct door){.out = HEADINGS})

static inline bool door_exists(struct door door)
{
    return door.out != HEADINGS;
}

/* Lays one of the chart's wires afresh, round the boxes and the other wires, and through the doors
 * that it has if they will do. With no good way across, it becomes a pair of tagged stubs. An end
 * is left with NO_DOOR only when a faulty cave has more passages to a chamber than a box has doors.
 */
void lay_wire(const struct chart *chart, struct wire *wire);

#endif
