/* A program's output as text, and as words. */
#ifndef CAVEMARK_RUN_SHOWN_TEXT_H
#define CAVEMARK_RUN_SHOWN_TEXT_H

#include <stddef.h>

/* Returns the output as a terminal would show it: without escape sequences, and with plain line
 * ends. The caller frees it. It may still hold malformed UTF-8 and control characters. */
char *shown_text(const char *bytes, int length);

/* Returns the text in lower case, with a space on each side of every word and number, and no
 * punctuation. The caller frees it. */
char *words_of(const char *text, size_t length);

#endif
