/* Cells, lines and text, through ncurses. */
#include "screen/canvas.h"

#include <string.h>
#include <wchar.h>

#include <cave/rules.h>

#include "base/array.h"
#include "common/cli/unicode.h"

struct canvas canvas_on(struct area area)
{
    return (struct canvas){area_moved(area, -area.left, -area.top), {area.left, area.top}};
}

static const struct {
    short colour; /* 0 for the terminal's own */
    attr_t attributes;
} looks[LOOK_COUNT] = {
    [CAVE_MESSAGE_ADVICE] = {COLOR_GREEN, A_NORMAL}, [CAVE_MESSAGE_WUMPUS] = {COLOR_RED, A_BOLD},
    [CAVE_MESSAGE_BATS] = {COLOR_MAGENTA, A_BOLD},   [CAVE_MESSAGE_PIT] = {COLOR_CYAN, A_BOLD},
    [CAVE_MESSAGE_VICTORY] = {COLOR_GREEN, A_BOLD},  [CAVE_MESSAGE_DEFEAT] = {COLOR_RED, A_BOLD},
    [LOOK_HUNTER] = {COLOR_YELLOW, A_BOLD},          [LOOK_WALL] = {0, A_DIM},
};

void canvas_start_colour(void)
{
    if (start_color() == ERR || use_default_colors() == ERR)
        return;
    for (int look = 0; look < LOOK_COUNT; look++)
        if (looks[look].colour)
            init_pair((short)look, looks[look].colour, -1);
}

attr_t look_of(unsigned look)
{
    const bool coloured = looks[look].colour && (int)look < COLOR_PAIRS;
    return looks[look].attributes | (coloured ? (attr_t)COLOR_PAIR(look) : A_NORMAL);
}

attr_t look_of_hazards(unsigned hazards)
{
    const unsigned gravest = cave_gravest_hazard(hazards);
    return look_of(gravest == CAVE_WUMPUS ? CAVE_MESSAGE_WUMPUS
                   : gravest == CAVE_PIT  ? CAVE_MESSAGE_PIT
                                          : CAVE_MESSAGE_BATS);
}

void put_character(const struct canvas *canvas, struct cell at, wchar_t character, attr_t look)
{
    if (!area_holds(canvas->view, at))
        return;
    attr_set(look & ~A_COLOR, (short)PAIR_NUMBER((int)look), NULL);
    mvaddnwstr(at.y - canvas->view.top + canvas->corner.y,
               at.x - canvas->view.left + canvas->corner.x, &character, 1);
}

wchar_t line_piece(enum direction one, enum direction other, enum weight weight)
{
    /* Each weight in turn, and then the same for a locale that has no box drawing. */
    static const wchar_t *const pieces[] = {
        [1 << NORTH | 1 << SOUTH] = L"│┃║|#|", [1 << EAST | 1 << WEST] = L"─━═-#=",
        [1 << EAST | 1 << SOUTH] = L"╭┏╔.#+",  [1 << WEST | 1 << SOUTH] = L"╮┓╗.#+",
        [1 << EAST | 1 << NORTH] = L"╰┗╚'#+",  [1 << WEST | 1 << NORTH] = L"╯┛╝'#+",
    };
    const wchar_t *piece = &pieces[1 << one | 1 << other][weight];
    return wcwidth(*piece) == 1 ? *piece : piece[WEIGHTS];
}

void put_frame(const struct canvas *canvas, struct area area, enum weight weight, attr_t look)
{
    struct cell at = {area.left, area.top};
    for (int side = 0; side < HEADINGS; side++) {
        const enum direction heading = (enum direction)((EAST + side) % HEADINGS);
        const enum direction came_from = reverse_of((enum direction)side);
        const int length = (is_upright(heading) ? height_of(area) : width_of(area)) - 1;
        for (int i = 0; i < length; i++, at = step_from(at, heading))
            put_character(canvas, at,
                          line_piece(heading, i ? reverse_of(heading) : came_from, weight), look);
    }
}

void fill_area(const struct canvas *canvas, struct area area, attr_t look)
{
    for (int y = area.top; y < area.bottom; y++)
        for (int x = area.left; x < area.right; x++)
            put_character(canvas, (struct cell){x, y}, L' ', look);
}

struct wide_text {
    wchar_t characters[512]; /* more than a row */
    int count, cells;
};

/* Names are UTF-8 whatever the locale. The widths are wcwidth()'s, since ncurses goes by those, and
 * they tell what the terminal's locale cannot show. */
static struct wide_text widen(const char *text, int length)
{
    struct wide_text wide = {.count = 0};
    for (int done = 0; done < length && text[done] && wide.count < COUNT_OF(wide.characters);) {
        const struct character next = first_character(text + done);
        const wchar_t shown =
            next.code < 0 || wcwidth((wchar_t)next.code) < 0 ? L'?' : (wchar_t)next.code;
        wide.characters[wide.count++] = shown;
        wide.cells += wcwidth(shown);
        done += next.bytes;
    }
    return wide;
}

int text_cells(const char *text, int length)
{
    return widen(text, length).cells;
}

int put_text(const struct canvas *canvas, struct cell at, const char *text, int length, int room,
             attr_t look)
{
    const struct wide_text wide = widen(text, length);
    const bool cut = wide.cells > room;
    int used = 0;
    for (int i = 0; i < wide.count && used + wcwidth(wide.characters[i]) <= room - cut; i++) {
        const int cells = wcwidth(wide.characters[i]);
        /* An accent takes no cell, and joins the character before the cursor. */
        if (area_holds(canvas->view, (struct cell){at.x + used + cells - 1, at.y}))
            put_character(canvas, (struct cell){at.x + used, at.y}, wide.characters[i], look);
        used += cells;
    }
    if (cut)
        put_character(canvas, (struct cell){at.x + used++, at.y}, L'~', look);
    return used;
}

void put_centred(const struct canvas *canvas, struct cell at, const char *text, int room,
                 attr_t look)
{
    const int length = (int)strlen(text);
    const int margin = max_int(room - text_cells(text, length), 0) / 2;
    put_text(canvas, (struct cell){at.x + margin, at.y}, text, length, room - margin, look);
}
