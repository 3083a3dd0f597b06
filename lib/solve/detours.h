/* Finding the visits that the proof of a fair cave can do without. */
#ifndef SOLVE_DETOURS_H
#define SOLVE_DETOURS_H

#include <cave/solve.h>

#include "base/table.h"
#include "solve/plan.h"

/* All zeros is empty. A visit is a chamber, and the number of wumpi alive at the time. */
struct itinerary {
    struct table visits;
    bool *is_kept;
    bool is_closed; /* until then, every visit that is asked about is added */
    bool out_of_memory;
};

/* `level` is the cave's grade. With a large cave, the work limit may leave some detours in. */
enum cave_status plan_itinerary(struct itinerary *itinerary, const struct cave *cave,
                                enum cave_grade level, const struct cave_route *route);
void itinerary_free(struct itinerary *itinerary);

struct visit_filter itinerary_filter(struct itinerary *itinerary);

#endif
