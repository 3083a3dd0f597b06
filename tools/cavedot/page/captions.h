/* What is written above and below the map. */
#ifndef CAVEDOT_PAGE_CAPTIONS_H
#define CAVEDOT_PAGE_CAPTIONS_H

#include "cavedot/render/text_column.h"
#include "cavedot/view/page_facts.h"

/* Both are free of control characters, and the details may be empty. */
struct heading {
    char *title, *details;
};

void write_heading(struct text_column *column, const struct page_facts *facts,
                   const struct heading *heading);

/* For the pages that a long answer runs on to. */
void write_reminder(struct text_column *column, const struct heading *heading);

/* The route, the proof or the question, and the faults. A proof is set in type of `size`. */
void write_answer(struct text_column *column, const struct page_facts *facts, double size);

void write_legend(struct text_column *column, const struct page_facts *facts);

/* To write on, from the pen to the margin. */
void rule_line(struct text_column *column, double height);

#endif
