/* The answers to many quizzes as a table, on as few pages as will hold it. */
#ifndef CAVEDOT_PAGE_ANSWER_LIST_H
#define CAVEDOT_PAGE_ANSWER_LIST_H

#include "cavedot/page/page_layout.h"

enum row_field { FIELD_NAME, FIELD_ID, FIELD_SECTION, FIELD_FILE, FIELD_ANSWER, FIELD_COUNT };

/* One quiz. Its fields are free of control characters, and any may be empty. */
struct answer_row {
    const char *fields[FIELD_COUNT];
    bool is_proved; /* otherwise its answer only says why there is none */
};

struct answer_list {
    struct heading heading;
    struct answer_row *rows;
    int count;
};

/* Returns a layout whose answer is the rows, and whose legend is the titles of their fields. A
 * field that is empty in every row is left out. */
struct page_layout plan_list(const struct page_setup *setup, const struct answer_list *list);

#endif
