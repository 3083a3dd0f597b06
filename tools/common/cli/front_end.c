#include "common/cli/front_end.h"

#include "common/cli/unicode.h"

static const struct front_end command_line = {
    name_appearance,
    {
        [CURE_ALLOW_DOUBLES] = "use --rules arrow",
        [CURE_ALLOW_NOTHING] = "check the map without --allow",
        [CURE_FINISH_PASSAGES] = "let 'cavegen --from FILE' finish the cave",
        [CURE_FILL_SKETCH] =
            "'cavegen --from FILE' places them, and 'cavecheck --map' checks it as a map",
        [CURE_FILL_MAP] = "'cavegen --map FILE' places a hunter and hazards in it",
        [CURE_NAME_CHAMBERS] =
            "'cavegen --from FILE' gives names to chambers that have only numbers",
        [CURE_CONVERT] = "'cavecheck --write-as dat' writes the plain form",
        [CURE_REWRITE] = "'cavecheck --fix' writes the plain form",
        [CURE_CHECK_FORMAT] = "check that its ending or --read-as names its format",
        [CURE_READ_AS_EDGES] = "give its name the ending .edges, or add --read-as edges",
        [CURE_READ_AS_DOT] = "give its name the ending .dot, or add --read-as dot",
        [CURE_READ_AS_GRAPH6] = "give its name the ending .g6, or add --read-as graph6",
        [CURE_CHALK_FOR_NOTES] = "Play with --chalk.",
        [CURE_CHALK_FOR_DEDUCTION] =
            "deduction needs --chalk, since in the dark all caves are alike",
    },
};

const struct front_end *this_front_end(void)
{
    return &command_line;
}
