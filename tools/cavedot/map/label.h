/* The words inside a chamber: its number, what it holds, its name and the warnings felt there. */
#ifndef CAVEDOT_MAP_LABEL_H
#define CAVEDOT_MAP_LABEL_H

#include <stdio.h>

#include "cavedot/view/page_facts.h"

/* The size of type, in the DOT's units, for a name that need not shrink. */
enum { NAME_SIZE = 31 };

/* The largest size of type that all the words in every chamber can have. */
int largest_common_type(const struct page_facts *facts);

/* Writes a chamber's label and tooltip attributes. No type is under `least`, unless it would not
 * fit. */
void put_label(FILE *out, const struct page_facts *facts, int chamber, int least);

#endif
