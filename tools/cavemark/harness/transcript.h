/* A program's text, written out for a student: escaped, and cut to fit. */
#ifndef CAVEMARK_HARNESS_TRANSCRIPT_H
#define CAVEMARK_HARNESS_TRANSCRIPT_H

#include <stdio.h>

/* Puts `margin` before each line: "> " for what was typed, and "| " for what was shown. */
void write_lines(FILE *out, const char *margin, const char *text);

/* Each fills `room` bytes at most, with whole lines. copy_last_lines() keeps the end of a
 * transcript, and write_output() the start of some output, such as a compiler's. */
void copy_last_lines(char *out, size_t room, const char *text, int most_lines);
void write_output(char *out, size_t room, const char *shown, int most_lines);

/* So many lines of an ending are quoted. What follows is a score, a map or a new game. */
enum { ENDING_LINES = 8 };

#endif
