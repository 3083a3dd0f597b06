/* What each finding's code means for the file. */
#ifndef CHECK_CODES_H
#define CHECK_CODES_H

#include <cave/file.h>

/* How grave a finding is, from the mildest. Only the first two kinds can be allowed. */
enum gravity { JUST_A_WARNING, STILL_PLAYABLE, STILL_DRAWABLE, NOT_UNDERSTOOD };

enum gravity gravity_of(enum cave_code code);

/* More flags for a reading, which only the programs use. */
enum {
    READ_REPAIR_STATUSES = 1 << 8, /* make the certain repairs of statuses, and still report them */
    READ_UNFINISHED = 1 << 9,      /* say nothing of what is merely lacking */
    READ_RING = 1 << 10,           /* report not-a-ring */
    READ_NO_DUMP = 1 << 11         /* take a program's dump for some other format */
};

#endif
