/* Showing what is wrong with a file. */
#ifndef COMMON_CLI_PRINT_FINDINGS_H
#define COMMON_CLI_PRINT_FINDINGS_H

#include <cave/file.h>

/* Prints "caves.dat:16:12:", or just "caves.dat:" for a finding about the whole file. */
void print_place(FILE *out, const char *path, const struct cave_finding *finding);

/* Prints each finding as a compiler would, with its line, a caret and a hint. */
void print_findings(FILE *out, const char *path, const struct cave_report *report);

#endif
