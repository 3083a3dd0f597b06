#include "check/codes.h"

#include "base/array.h"

static const struct {
    const char *name;
    enum gravity gravity;
} codes[] = {
    [CAVE_CODE_ENCODING] = {"encoding", NOT_UNDERSTOOD},
    [CAVE_CODE_TOO_LARGE] = {"too-large", NOT_UNDERSTOOD},
    [CAVE_CODE_NO_COUNT] = {"no-count", STILL_PLAYABLE},
    [CAVE_CODE_WRONG_COUNT] = {"wrong-count", STILL_PLAYABLE},
    [CAVE_CODE_ODD_COUNT] = {"odd-count", STILL_PLAYABLE},
    [CAVE_CODE_BAD_ROW] = {"bad-row", NOT_UNDERSTOOD},
    [CAVE_CODE_BAD_STATUS] = {"bad-status", NOT_UNDERSTOOD},
    [CAVE_CODE_NO_STATUS] = {"no-status", STILL_PLAYABLE},
    [CAVE_CODE_BAD_NUMBER] = {"bad-number", NOT_UNDERSTOOD},
    [CAVE_CODE_DUPLICATE_CHAMBER] = {"duplicate-chamber", NOT_UNDERSTOOD},
    [CAVE_CODE_MISSING_CHAMBER] = {"missing-chamber", STILL_DRAWABLE},
    [CAVE_CODE_DEGREE] = {"degree", STILL_DRAWABLE},
    [CAVE_CODE_NO_SUCH_CHAMBER] = {"no-such-chamber", STILL_DRAWABLE},
    [CAVE_CODE_NO_NAME] = {"no-name", STILL_PLAYABLE},
    [CAVE_CODE_BAD_NAME] = {"bad-name", STILL_PLAYABLE},
    [CAVE_CODE_ONE_WAY] = {"one-way", STILL_PLAYABLE},
    [CAVE_CODE_SELF_LOOP] = {"self-loop", STILL_PLAYABLE},
    [CAVE_CODE_DOUBLE_PASSAGE] = {"double-passage", STILL_PLAYABLE},
    [CAVE_CODE_DISCONNECTED] = {"disconnected", STILL_PLAYABLE},
    [CAVE_CODE_NO_HUNTER] = {"no-hunter", STILL_DRAWABLE},
    [CAVE_CODE_MANY_HUNTERS] = {"many-hunters", STILL_DRAWABLE},
    [CAVE_CODE_UNSAFE_ENTRY] = {"unsafe-entry", STILL_DRAWABLE},
    [CAVE_CODE_NO_WUMPUS] = {"no-wumpus", STILL_DRAWABLE},
    [CAVE_CODE_FOURTH_PASSAGE] = {"fourth-passage", JUST_A_WARNING},
    [CAVE_CODE_DUPLICATE_NAME] = {"duplicate-name", JUST_A_WARNING},
    [CAVE_CODE_HOPELESS] = {"hopeless", JUST_A_WARNING},
    [CAVE_CODE_NOT_PLAIN] = {"not-plain", JUST_A_WARNING},
    [CAVE_CODE_SYNTAX] = {"syntax", NOT_UNDERSTOOD},
    [CAVE_CODE_DOUBTFUL_NAME] = {"doubtful-name", JUST_A_WARNING},
    [CAVE_CODE_NOT_A_RING] = {"not-a-ring", STILL_PLAYABLE},
};

const char *cave_code_name(enum cave_code code)
{
    return (unsigned)code < (unsigned)COUNT_OF(codes) ? codes[code].name : NULL;
}

enum gravity gravity_of(enum cave_code code)
{
    return codes[code].gravity;
}
