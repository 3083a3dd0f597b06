/* JSON on standard output; Debian has no Jansson for WebAssembly. In a list, or at the top, a
 * value's key is NULL. */
#ifndef WEB_ANSWER_H
#define WEB_ANSWER_H

#include <stdbool.h>

#include "toolkit.h"

void open_object(const char *key);
void close_object(void);
void open_list(const char *key);
void close_list(void);

/* `text` must be well-formed UTF-8, or NULL for JSON's null. */
void answer_text(const char *key, const char *text);
void answer_number(const char *key, int number);
void answer_truth(const char *key, bool truth);

/* Writes the index, or null if it is negative, as CAVE_NOWHERE is. */
void answer_index(const char *key, int index);

/* Writes the point as [x, y], with y downwards. */
void answer_point(const char *key, struct point point);

/* Writes a list of those of "hunter", "wumpus", "bats" and "pit" that are in `contents`. */
void answer_contents(const char *key, unsigned contents);

#endif
