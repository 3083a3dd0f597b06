/* The parts of report.html that know nothing of marks. */
#ifndef CAVEMARK_RESULTS_FOLDER_HTML_H
#define CAVEMARK_RESULTS_FOLDER_HTML_H

#include <stdio.h>

void html_begin(FILE *out, const char *title);
void html_end(FILE *out);

/* Writes any bytes as text, within that element if `tag` is not NULL. Line ends stay. */
void html_text(FILE *out, const char *tag, const char *text);

enum { BARS = 11 };

/* Draws how many marks fall in each tenth of the whole. The last bar is for full marks. */
void html_histogram(FILE *out, const int counts[BARS]);

#endif
