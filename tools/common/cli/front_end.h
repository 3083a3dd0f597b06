/* How this front end words the library's cures, and how it prints names. The programs share one,
 * and the web page has its own. */
#ifndef COMMON_CLI_FRONT_END_H
#define COMMON_CLI_FRONT_END_H

#include "check/front_end.h"
#include "play/wording.h"

const struct front_end *this_front_end(void);

#endif
