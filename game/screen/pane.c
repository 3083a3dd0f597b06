/* A pane wraps its lines as it paints them, so it fits the terminal after any resize. */
#include "screen/pane.h"

#include <stdlib.h>
#include <string.h>

#include "columns.h"
#include "common/cli/cli.h"
#include "screen/canvas.h"

enum { LINES_REMEMBERED = 500 };

static void keep_line(void *context, enum cave_message_kind kind, const char *line)
{
    struct pane *pane = context;
    if (kind == CAVE_MESSAGE_PLACE) /* the screen shows the whereabouts in a corner */
        return;
    pane->lines =
        cli_need(array_grow(pane->lines, &pane->capacity, pane->count + 1, sizeof *pane->lines));
    pane->lines[pane->count++] = (struct pane_line){kind, cli_need(strdup(line))};
}

struct message_sink pane_sink(struct pane *pane)
{
    return (struct message_sink){keep_line, pane};
}

static void forget_lines(struct pane *pane, int count)
{
    for (int i = 0; i < count; i++)
        free(pane->lines[i].text);
    pane->count -= count;
    for (int i = 0; i < pane->count; i++)
        pane->lines[i] = pane->lines[i + count];
}

void pane_free(struct pane *pane)
{
    forget_lines(pane, pane->count);
    free(pane->lines);
    *pane = (struct pane){0};
}

void pane_age(struct pane *pane)
{
    forget_lines(pane, max_int(pane->count - LINES_REMEMBERED, 0));
    pane->old = pane->count;
}

int pane_rows(const struct pane *pane, int first, int width)
{
    int rows = 0;
    for (int i = first; i < pane->count; i++) {
        const char *text = pane->lines[i].text;
        do
            rows++;
        while (wrap_row(text, width, &text), *text);
    }
    return rows;
}

void pane_paint(const struct pane *pane, struct area area, int skipped)
{
    const struct canvas canvas = canvas_on(area);
    fill_area(&canvas, canvas.view, A_NORMAL);
    struct cell at = {0, -skipped};
    for (int i = 0; i < pane->count && at.y < height_of(area); i++) {
        const attr_t look = i < pane->old ? A_DIM : look_of(pane->lines[i].kind);
        const char *text = pane->lines[i].text, *rest;
        do {
            const int length = wrap_row(text, width_of(area), &rest);
            if (at.y >= 0)
                put_text(&canvas, at, text, length, width_of(area), look);
            at.y++;
        } while (*(text = rest));
    }
}
