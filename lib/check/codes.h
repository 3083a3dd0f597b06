/* What each finding's code means for the file. */
#ifndef CHECK_CODES_H
#define CHECK_CODES_H

#include <cave/file.h>

/* From the mildest. Only the first two can be allowed. */
enum gravity { JUST_A_WARNING, STILL_PLAYABLE, STILL_DRAWABLE, NOT_UNDERSTOOD };

enum gravity gravity_of(enum cave_code code);

/* One more cave_read_flag, which makes one kind of certain repair and still reports the fault. */
enum { READ_REPAIR_STATUSES = 1 << 8 };

#endif
