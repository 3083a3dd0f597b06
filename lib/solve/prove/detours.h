/* Finding the visits that the proof of a fair cave can do without. */
#ifndef SOLVE_PROVE_DETOURS_H
#define SOLVE_PROVE_DETOURS_H

#include <cave/solve.h>

#include "base/table.h"
#include "solve/prove/proof.h"

/* All zeros is empty. A visit is a chamber, and the number of wumpi alive at the time. Until
 * `visits` is set, every visit that is asked about is wanted, and added to `asked`. */
struct itinerary {
    struct table asked;
    struct listed_visit {
        int chamber;
        int next; /* the number of another visit with as many wumpi, or NO_VISIT */
        bool is_kept;
    } * visits;      /* numbered as in `asked` */
    int *first_with; /* by the number of wumpi: the first on that list of visits */
    bool *wanted;    /* by chamber, counted from UNLABELLED: the visits kept for `wumpi` */
    int wumpi;
    bool out_of_memory;
};

/* Chooses the visits to keep, up to the first chance, for a proof that wins at `level`. It spends
 * the proof's work, and where that runs out it leaves detours in. */
enum cave_status plan_itinerary(struct itinerary *itinerary, struct proof *proof,
                                enum cave_grade level, const struct cave_route *route);
void itinerary_free(struct itinerary *itinerary);

struct visit_filter itinerary_filter(struct itinerary *itinerary);

#endif
