/* The formats that hold a cave, and how to tell them. */
#ifndef FORMAT_FORMATS_H
#define FORMAT_FORMATS_H

#include <stdbool.h>

enum format { FORMAT_DAT, FORMAT_EDGES, FORMAT_DOT, FORMAT_GRAPH6, FORMAT_JSON, FORMAT_COUNT };

enum { READ_FORMATS = FORMAT_JSON /* the rest are only written */ };

#define GRAPH6_HEADER ">>graph6<<"

enum { MAX_GRAPH6_CHAMBERS = 56000 /* which take nearly the limit on a file */ };

/* The formats' names, as --read-as and --write-as take them. */
extern const char *const format_names[FORMAT_COUNT];

/* "a sketch", "DOT" and so on. */
const char *format_title(enum format format);

/* The format that a path's ending names, in any letter case, or else FORMAT_DAT. */
enum format format_of_path(const char *path);

bool is_graph6(const char *line);

/* "sparse6" or "digraph6" if a line is in that format of nauty's, which is not read; or NULL. */
const char *unread_format_of(const char *line);

/* The format that a file's first lines look like, or else FORMAT_DAT. Each line ends in a NUL, and
 * one more NUL follows the last. The answer only ever chooses a message. */
enum format format_resembled(const char *lines, int length);

#endif
