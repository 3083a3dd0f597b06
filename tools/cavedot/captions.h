/* What is written above and below the map. */
#ifndef CAVEDOT_CAPTIONS_H
#define CAVEDOT_CAPTIONS_H

#include "pen.h"
#include "subject.h"

/* The title, which must be free of control characters, and the summary. */
void write_heading(struct pen *pen, const struct subject *subject, const char *title);

/* The route or the faults. */
void write_answer(struct pen *pen, const struct subject *subject);

void write_legend(struct pen *pen, const struct subject *subject);

#endif
