#include "check/front_end.h"

const char *cure_words(const struct front_end *front_end, enum cure cure)
{
    static const char *const plain[CURES] = {
        [CURE_ALLOW_DOUBLES] = "use the arrow rules",
        [CURE_ALLOW_NOTHING] = "check the map with no fault allowed",
        [CURE_FINISH_PASSAGES] = "let the generator finish the cave",
        [CURE_FILL_SKETCH] = "the generator can place them",
        [CURE_FILL_MAP] = "the generator can place a hunter and hazards in it",
        [CURE_NAME_CHAMBERS] = "the generator can name chambers that have only numbers",
        [CURE_CONVERT] = "write it out as a caves.dat",
        [CURE_REWRITE] = "write it out again in the plain form",
        [CURE_SEE_FINDINGS] = "cavecheck explains",
        [CURE_CHECK_FORMAT] = "check that this is its format",
        [CURE_READ_AS_EDGES] = "convert it with cavecheck first",
        [CURE_READ_AS_DOT] = "convert it with cavecheck first",
        [CURE_READ_AS_GRAPH6] = "convert it with cavecheck first",
        [CURE_CHALK_FOR_NOTES] = "Play with chalk.",
        [CURE_CHALK_FOR_DEDUCTION] = "deduction needs chalk, since in the dark all caves are alike",
    };
    return front_end && front_end->cures[cure] ? front_end->cures[cure] : plain[cure];
}
