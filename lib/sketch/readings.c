#include "sketch/readings.h"

#include <string.h>

enum { MAX_SHOWN = 8 }; /* names of one reading */

/* Adds a line to the message with spaced dashes, and quotes round the names that have one. */
static void say_reading(struct check *check, struct edge_line line)
{
    for (struct edge_name name; line.taken < MAX_SHOWN && edge_line_next(&line, &name);) {
        const struct field *field = &name.field;
        const char *quote =
            is_quoted(field) || contains_dash(field->text, field->length) ? "\"" : "";
        const char *joint = line.taken == 1 ? "'" : name.is_joined ? " - " : ", ";
        say(check, MESSAGE, "%s%s%.*s%s", joint, quote, field->length, field->text, quote);
    }
    struct edge_name more;
    say(check, MESSAGE, edge_line_next(&line, &more) ? " ...'" : "'");
}

void report_two_readings(struct sketch *sketch, struct kept_line kept, struct edge_line line,
                         bool may_be_title)
{
    uint8_t marks[MAX_LINE + 1];
    const size_t size = strlen(line.text) + 1;
    for (size_t i = 0; i < size; i++)
        marks[i] = line.marks[i] == DASH_DOUBTFUL ? NO_DASH : line.marks[i];
    const struct edge_line other = edge_line_open(line.text, marks);
    const char *dash = edge_line_find(&line, DASH_DOUBTFUL);
    sketch_misread(sketch, CAVE_CODE_BAD_ROW,
                   (struct mention){kept, dash ? (int)(dash - line.text) : 0});
    if (!sketch->check->findings.open)
        return;
    say(sketch->check, MESSAGE, "this line may mean ");
    say_reading(sketch->check, line);
    if (may_be_title || other.kind > EDGE_PAIR) {
        say(sketch->check, MESSAGE, ", or be %s", may_be_title ? "a title" : "a name or a remark");
        say(sketch->check, HINT,
            "put spaces round a passage's dash, quotes round a name that has one, and # before a "
            "title or a remark");
        return;
    }
    say(sketch->check, MESSAGE, " or ");
    say_reading(sketch->check, other);
    say(sketch->check, HINT, "write the one that you mean, with its spaces and quotes");
}
