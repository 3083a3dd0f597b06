/* The words inside a chamber: its number, what it holds, its name and the warnings felt there. */
#ifndef CAVEDOT_LABEL_H
#define CAVEDOT_LABEL_H

#include <stdio.h>

#include "page_facts.h"

/* In the DOT, for a name that need not shrink. */
enum { NAME_SIZE = 31 };

/* The largest size of type at which the name fits inside the chamber. */
int fit_name(const struct page_facts *facts, int chamber);

/* The label and tooltip attributes. `name_size` is from fit_name(). */
void put_label(FILE *out, const struct page_facts *facts, int chamber, int name_size);

#endif
