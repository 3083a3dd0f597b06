/* Finding doors and a path for a wire. */
#ifndef GAME_SCREEN_MAP_ROUTE_WIRE_H
#define GAME_SCREEN_MAP_ROUTE_WIRE_H

#include "screen/map/layout.h"

/* Lays one of the map's wires afresh, round the boxes and the other wires, and through the doors
 * that it has if they will do. With no good way across, it becomes a pair of tagged stubs. An end
 * is left with NO_DOOR only when a faulty cave has more passages to a chamber than a box has doors.
 */
void lay_wire(const struct map *map, struct wire *wire);

#endif
