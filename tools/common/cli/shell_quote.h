/* Quoting for the shell. */
#ifndef COMMON_CLI_SHELL_QUOTE_H
#define COMMON_CLI_SHELL_QUOTE_H

#include <stdio.h>

/* Writes any bytes as one word of POSIX shell, in printable text on one line. */
void shell_quote(FILE *out, const char *word);

#endif
