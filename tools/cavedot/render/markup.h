/* Keeping users' text literal in DOT. */
#ifndef CAVEDOT_RENDER_MARKUP_H
#define CAVEDOT_RENDER_MARKUP_H

#include <stdio.h>

#include "cavedot/render/text_metrics.h"

/* As part of an HTML label, and as part of a quoted tooltip. */
void put_markup(FILE *out, struct text_piece text, enum face face);
void put_tooltip_text(FILE *out, const char *text);

#endif
