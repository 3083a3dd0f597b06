/* Keeping users' text literal in DOT. */
#ifndef CAVEDOT_RENDER_MARKUP_H
#define CAVEDOT_RENDER_MARKUP_H

#include <stdio.h>

#include "cavedot/render/text_metrics.h"

/* These write text, escaped for an HTML label and for a quoted tooltip respectively. */
void put_markup(FILE *out, struct text_piece text, enum face face);
void put_tooltip_text(FILE *out, const char *text);

#endif
