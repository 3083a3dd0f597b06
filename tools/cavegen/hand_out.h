/* Getting each student's cave to them: links.csv for a mail merge, and a zip for Moodle. Both hold
 * only the caves themselves, and never the seed. */
#ifndef CAVEGEN_HAND_OUT_H
#define CAVEGEN_HAND_OUT_H

#include "batch.h"
#include "class/roster/request.h"

struct hand_out {
    const struct settings *settings;
    const struct roster *roster;
    const struct batch *batch; /* whose caves have been made */
    const char *set, *zip;     /* the paths, of which the second may be NULL */
};

/* Whether all that is asked for can be written. If not, it remarks. */
bool can_hand_out(const struct hand_out *hand_out);

enum exit_status write_hand_out(const struct hand_out *hand_out);

#endif
