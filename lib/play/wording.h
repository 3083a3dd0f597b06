/* Making a play use a front end's words for cures. */
#ifndef PLAY_WORDING_H
#define PLAY_WORDING_H

#include <cave/play.h>

#include "check/front_end.h"

/* Call it before the play has said anything. `front_end` must outlive the play. */
void play_speak_for(struct cave_play *play, const struct front_end *front_end);

#endif
