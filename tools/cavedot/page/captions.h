/* What is written above and below the map. */
#ifndef CAVEDOT_PAGE_CAPTIONS_H
#define CAVEDOT_PAGE_CAPTIONS_H

#include "cavedot/render/text_column.h"
#include "cavedot/view/page_facts.h"

/* A page's title and details. Both are free of control characters, and the details may be empty. */
struct heading {
    char *title, *details;
    bool names_student; /* the title is a student's name, so a quiz need not ask for it */
};

void write_title(struct text_column *column, const struct heading *heading);

/* Writes the title, a summary of the cave, and on a quiz that needs one a line for a name. */
void write_heading(struct text_column *column, const struct page_facts *facts,
                   const struct heading *heading);

/* Writes the short heading of each page that a long answer runs on to. */
void write_reminder(struct text_column *column, const struct heading *heading);

/* Writes the route, the proof or the question, and then the faults. A proof is set in type of
 * `size`. */
void write_answer(struct text_column *column, const struct page_facts *facts, double size);

void write_legend(struct text_column *column, const struct page_facts *facts);

/* Rules a line for a student to write on, from the column's position to its right margin. */
void rule_line(struct text_column *column, double height);

#endif
