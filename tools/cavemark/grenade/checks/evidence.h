/* A game written out for a student. A program's text is escaped, and cut to fit. */
#ifndef CAVEMARK_GRENADE_CHECKS_EVIDENCE_H
#define CAVEMARK_GRENADE_CHECKS_EVIDENCE_H

#include "cavemark/grenade/play/dialogue.h"

/* Each fills `room` bytes at most. write_turns() keeps the last lines if not all fit. */
void write_typed(char *out, size_t room, const struct dialogue *dialogue);
void write_turns(char *out, size_t room, const struct reply *first, const struct reply *last,
                 int most_lines);

#endif
