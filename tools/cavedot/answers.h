/* Setting each cave's quiz, and printing their answers as one list. */
#ifndef CAVEDOT_ANSWERS_H
#define CAVEDOT_ANSWERS_H

#include "sources.h"

/* A cave that has no quiz keeps its row, but nothing is written if none has one. */
enum exit_status list_answers(const struct cavedot_options *options, const struct sources *sources);

#endif
