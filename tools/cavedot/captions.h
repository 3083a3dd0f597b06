/* What is written above and below the map. */
#ifndef CAVEDOT_CAPTIONS_H
#define CAVEDOT_CAPTIONS_H

#include "page_facts.h"
#include "pen.h"

/* The title, which must be free of control characters, and the summary. */
void write_heading(struct pen *pen, const struct page_facts *facts, const char *title);

/* The route or the faults. */
void write_answer(struct pen *pen, const struct page_facts *facts);

void write_legend(struct pen *pen, const struct page_facts *facts);

#endif
