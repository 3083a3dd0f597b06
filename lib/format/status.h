/* The words for what a chamber holds. */
#ifndef FORMAT_STATUS_H
#define FORMAT_STATUS_H

enum { UNKNOWN_STATUS = -1 };

/* The contents that `length` bytes spell, in any letter case and joined by +, or UNKNOWN_STATUS. */
int status_parse(const char *text, int length);

/* The contents that a misspelt status can only have meant, or UNKNOWN_STATUS. */
int status_guess(const char *text, int length);

/* The plain spelling, in static storage. */
const char *status_text(unsigned contents);

#endif
