/* Reading nauty's graph6: the number of chambers, and then a bit for each pair of them, six to a
 * byte. That is one line which grows with the square of the cave, so the limit on lines is waived.
 */
#include <string.h>

#include "base/array.h"
#include "sketch/sketch.h"

enum {
    MAX_COUNTED = 1000000, /* graphs, so that endless input is refused soon */
    BITS = 6,
    BIAS = '?',
    WIDE = 63 /* in place of a number of chambers: a longer one follows */
};

struct graph6_input {
    struct sketch *sketch;
    FILE *in;
    long bytes_left;
    int byte; /* the next, or EOF */
    struct mention at;
};

static void advance(struct graph6_input *reading)
{
    const int last = reading->byte;
    reading->byte = --reading->bytes_left < 0 ? EOF : getc_unlocked(reading->in);
    reading->at.line.number += last == '\r' ? reading->byte != '\n' : last == '\n';
}

static bool is_at_line_end(const struct graph6_input *reading)
{
    return reading->byte == EOF || reading->byte == '\n' || reading->byte == '\r';
}

static void skip_line(struct graph6_input *reading)
{
    while (!is_at_line_end(reading))
        advance(reading);
}

/* Passes over as much of `text` as is there. */
static void skip_text(struct graph6_input *reading, const char *text)
{
    while (*text && reading->byte == (unsigned char)*text++)
        advance(reading);
}

/* Passes over a header such as >>graph6<<. A graph's own first byte tells its format. */
static void skip_header(struct graph6_input *reading)
{
    skip_text(reading, ">>");
    while ((reading->byte >= 'a' && reading->byte <= 'z') || reading->byte == '6')
        advance(reading);
    skip_text(reading, "<<");
}

/* Skips white space, comments and headers, up to a graph. False at the end of the file. */
static bool find_graph(struct graph6_input *reading)
{
    for (;;) {
        if (reading->byte == '#')
            skip_line(reading);
        else if (reading->byte == *GRAPH6_HEADER)
            skip_header(reading);
        else if (reading->byte > 0 && strchr(" \t\r\n", reading->byte))
            advance(reading);
        else
            return reading->byte != EOF;
    }
}

/* Takes the next byte and returns its six bits, or -1 if it is not one of graph6's. */
static int take_bits(struct graph6_input *reading)
{
    const int bits = reading->byte - BIAS;
    if (bits < 0 || bits > WIDE)
        return -1;
    advance(reading);
    return bits;
}

/* Returns the number of chambers, or -1 at a bad byte. graph6's longest form of that number is not
 * decoded: it is only for more chambers than a file within the limit can have. */
static int take_size(struct graph6_input *reading)
{
    int size = take_bits(reading);
    if (size != WIDE)
        return size;
    size = 0;
    for (int i = 0; i < 3 && size >= 0; i++) {
        const int bits = take_bits(reading);
        size = bits < 0 ? bits : size << BITS | bits;
    }
    return size;
}

static void add_chamber(const struct graph6_input *reading, int number)
{
    char id[16];
    snprintf(id, sizeof id, "%d", number);
    sketch_chamber(reading->sketch, id, reading->at);
}

static bool take_pairs(struct graph6_input *reading, int size)
{
    int bits = 0, bits_left = 0;
    for (int later = 0; later < size && sketch_goes_on(reading->sketch); later++) {
        add_chamber(reading, later);
        for (int earlier = 0; earlier < later; earlier++) {
            if (bits_left == 0 && (bits_left = BITS, bits = take_bits(reading)) < 0)
                return false;
            if (bits >> --bits_left & 1)
                sketch_join(reading->sketch, earlier, later, reading->at);
        }
    }
    while (reading->byte == ' ' || reading->byte == '\t')
        advance(reading);
    return is_at_line_end(reading);
}

static void report_misshapen(const struct graph6_input *reading, int size)
{
    struct check *check = reading->sketch->check;
    sketch_misread(reading->sketch, CAVE_CODE_SYNTAX, reading->at);
    if (size < 0 || (!is_at_line_end(reading) && (reading->byte < BIAS || reading->byte > '~')))
        say(check, MESSAGE, "this line is not graph6, which has only the characters from ? to ~");
    else
        say(check, MESSAGE,
            "this line is too %s for the graph6 of the %d chambers that it starts with",
            is_at_line_end(reading) ? "short" : "long", size);
    say(check, HINT, "copy the whole line again, or check that this is the right format");
}

static void count_other_graphs(struct graph6_input *reading)
{
    struct mention second = reading->at;
    int count = 1;
    for (; count <= MAX_COUNTED && find_graph(reading); skip_line(reading))
        if (++count == 2)
            second = reading->at;
    if (count == 1 || reading->bytes_left < 0)
        return;
    sketch_misread(reading->sketch, CAVE_CODE_SYNTAX, second);
    say(reading->sketch->check, MESSAGE, "this file has %s%d graphs, and a cave is one",
        count > MAX_COUNTED ? "more than " : "", min_int(count, MAX_COUNTED));
    say(reading->sketch->check, HINT, "keep one line, as 'head -1' does");
}

static enum cave_status read_graph6(struct sketch *sketch, FILE *in)
{
    struct graph6_input reading = {sketch, in, ((long)MAX_FILE_MIB << 20) + 1,
                                   .at.line = {1, NO_TEXT}};
    advance(&reading);
    skip_text(&reading, "\xef\xbb\xbf");
    if (find_graph(&reading) && (reading.byte == ':' || reading.byte == '&')) {
        sketch->check->draft.unread_format = reading.byte == ':' ? "sparse6" : "digraph6";
    } else if (reading.byte != EOF) {
        const int size = take_size(&reading);
        const bool is_too_large = size > MAX_GRAPH6_CHAMBERS;
        if (!is_too_large && size >= 0 && take_pairs(&reading, size))
            count_other_graphs(&reading);
        else if (is_too_large)
            reading.bytes_left = -1;
        else if (sketch_goes_on(sketch) && reading.bytes_left >= 0)
            report_misshapen(&reading, size);
    }
    if (reading.bytes_left < 0)
        sketch_refuse(sketch, lines_problem(LINES_TOO_MANY_BYTES),
                      (struct mention){{0, NO_TEXT}, 0});
    return ferror(in) ? CAVE_IO_ERROR : CAVE_OK;
}

const struct sketch_reader graph6_reader = {FORMAT_GRAPH6, read_graph6};
