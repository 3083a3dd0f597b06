/* The map on top, then a bar, and under that the whereabouts and the log side by side. */
#include "screen/scene.h"

#include <limits.h>
#include <string.h>

#include "base/text.h"
#include "columns.h"
#include "screen/canvas.h"
#include "screen/map/grow.h"
#include "screen/paint_dark_cave.h"
#include "screen/paint_map.h"
#include "screen/terminal.h"

enum { LEAST_COLUMNS = 40, LEAST_LINES = 12, LEAST_MAP_ROWS = 6, WHEREABOUTS_ROWS = 4 };

static int usual_log_rows(void)
{
    return min_int(WHEREABOUTS_ROWS + max_int(LINES - 24, 0) / 4, 8);
}

static struct cell map_size(int log_rows)
{
    return (struct cell){COLS, LINES - 1 - log_rows};
}

void scene_init(struct scene *scene, const struct current_game *current)
{
    *scene = (struct scene){.current = current};
    map_init(&scene->map, shows_names(current), map_size(usual_log_rows()));
    scene_update(scene);
}

void scene_free(struct scene *scene)
{
    map_free(&scene->map);
    map_free(&scene->compact.map);
    pencil_free(&scene->overlay.pencil);
    pane_free(&scene->log);
}

struct map *scene_map(struct scene *scene)
{
    return scene->shows_compact ? &scene->compact.map : &scene->map;
}

static void show_compact(struct scene *scene, bool is_wanted)
{
    const struct current_game *current = scene->current;
    scene->panned = false;
    scene->shows_compact = is_wanted && cave_play_places(current->play) <= MAX_COMPACT;
    if (!scene->shows_compact)
        return;
    compact_update(&scene->compact, current->play, shows_names(current),
                   map_size(usual_log_rows()));
    scene->compact.map.here = scene->map.here;
}

void scene_update(struct scene *scene)
{
    struct cave_play *play = scene->current->play;
    if (cave_play_places(play) == 0)
        return;
    if (!is_over(play))
        map_update(&scene->map, play);
    const bool turns_compact = !scene->view_is_chosen && map_has_tags(&scene->map);
    show_compact(scene, scene->shows_compact || turns_compact);
    scene->view_is_chosen |= turns_compact;
    if (turns_compact && scene->shows_compact)
        print_to((struct message_sink[]){pane_sink(&scene->log)}, CAVE_MESSAGE_ADVICE,
                 "The map is now compact; v switches back.");
}

void scene_switch_view(struct scene *scene)
{
    const struct message_sink log = pane_sink(&scene->log);
    const int places = cave_play_places(scene->current->play);
    if (places > MAX_COMPACT)
        print_to(&log, CAVE_MESSAGE_ADVICE, "The compact map holds up to %d %ss.", MAX_COMPACT,
                 scene->current->rules->chamber);
    scene->view_is_chosen = true;
    show_compact(scene, !scene->shows_compact && places > 0);
}

/* Keys that do not fit are left out, whole. */
static void paint_bar(int row, const char *status, const char *keys)
{
    const struct canvas bar = canvas_on((struct area){0, row, COLS, row + 1});
    fill_area(&bar, bar.view, A_REVERSE);
    const int used =
        put_text(&bar, (struct cell){1, 0}, status, INT_MAX, COLS - 1, A_REVERSE | A_BOLD);
    int length = (int)strlen(keys);
    while (length > 0 &&
           (length > COLS - used - 4 || (keys[length] && strncmp(keys + length, "  ", 2) != 0)))
        length--;
    put_text(&bar, (struct cell){COLS - 1 - length, 0}, keys, length, length, A_REVERSE);
}

static void paint_status(const struct current_game *current, int row, const char *keys,
                         enum bar_use use)
{
    const struct cave_game *game = cave_play_game(current->play);
    const int wumpi = cave_game_wumpi(game), ammunition = cave_game_ammunition(game);
    char status[64];
    snprintf(status, sizeof status, "%d %s, %d %s%s", wumpi,
             cave_hazard_word(CAVE_WUMPUS, wumpi == 1 ? CAVE_WORD_ONE : CAVE_WORD_MANY), ammunition,
             current->rules->missile, plural(ammunition, "", "s"));
    const bool gives_way = use == BAR_ASKS && (int)(strlen(status) + strlen(keys)) > COLS - 4;
    paint_bar(row, gives_way ? "" : status, keys);
}

/* Names are cut, so that all three passages stay in sight. Lines of room numbers are wrapped, since
 * a cut number reads as another. */
static void paint_whereabouts(const struct current_game *current, struct area area)
{
    struct cave_play *play = current->play;
    const struct canvas canvas = canvas_on(area);
    const int room = width_of(area) - 2;
    cli_need_memory(cave_play_tell(play, CAVE_TOPIC_SITUATION) == CAVE_OK);
    const struct cave_message *line;
    for (int row = 0; (line = cave_play_next_message(play)) != NULL;)
        for (const char *text = line->text, *rest = ""; line->kind == CAVE_MESSAGE_PLACE && *text;
             text = rest, row++)
            put_text(&canvas, (struct cell){1, row}, text,
                     current->rules->has_numbers ? wrap_row(text, room, &rest) : INT_MAX, room,
                     row == 0 ? A_BOLD : A_NORMAL);
    for (int y = 0; y < height_of(area); y++)
        put_character(&canvas, (struct cell){width_of(area) - 1, y},
                      line_piece(NORTH, SOUTH, LIGHT), look_of(LOOK_WALL));
}

/* When the log borrows rows from the map, only a copy of the view is scrolled, so that the map goes
 * back to where it was. */
static void paint_cave(struct scene *scene, struct cell size)
{
    if (cave_play_places(scene->current->play) == 0) {
        paint_dark_cave(scene->current, (struct area){0, 0, size.x, size.y});
        return;
    }
    if (!scene->panned)
        map_follow(scene_map(scene), map_size(usual_log_rows()));
    struct map shown = *scene_map(scene);
    (scene->panned ? map_resize : map_follow)(&shown, size);
    paint_map(&shown, scene->current, &scene->overlay);
}

/* The compact map has no rows to spare, except for a hint or the ending. */
static bool log_may_grow(const struct scene *scene)
{
    const struct pane *log = &scene->log;
    return !scene->shows_compact || is_over(scene->current->play) ||
           (log->count > 0 && log->lines[log->count - 1].kind == CAVE_MESSAGE_ADVICE);
}

void scene_paint(struct scene *scene, const char *keys, enum bar_use use)
{
    erase();
    if (COLS < LEAST_COLUMNS || LINES < LEAST_LINES) {
        attrset(A_NORMAL);
        printw("The screen needs %d by %d or more.", LEAST_COLUMNS, LEAST_LINES);
        return;
    }
    const int divide = is_over(scene->current->play)
                           ? 0
                           : min_int(COLS / 2, COLS >= 120                          ? 40
                                               : scene->current->rules->has_numbers ? 33
                                                                                    : 30);
    const int log_width = COLS - divide - 1;
    const int news = log_may_grow(scene) ? pane_rows(&scene->log, scene->log.old, log_width) : 0;
    const int log_rows = min_int(max_int(usual_log_rows(), news), LINES - 1 - LEAST_MAP_ROWS);
    const int top = LINES - log_rows;
    paint_cave(scene, map_size(log_rows));
    paint_status(scene->current, top - 1, keys, use);
    if (divide > 0)
        paint_whereabouts(scene->current, (struct area){0, top, divide, LINES});
    pane_paint(&scene->log, (struct area){divide + 1, top, COLS, LINES},
               max_int(pane_rows(&scene->log, 0, log_width) - log_rows, 0));
}

/* The rows that a key scrolls a page by, or 0 if it closes the page. */
static int scroll_for(int key, bool at_end)
{
    switch (key) {
    case KEY_UP:
        return -1;
    case KEY_DOWN:
        return 1;
    case KEY_PPAGE:
        return -max_int(LINES - 2, 1);
    case ' ':
    case KEY_NPAGE:
        return key == ' ' && at_end ? 0 : max_int(LINES - 2, 1);
    default:
        return 0;
    }
}

void show_page(const struct pane *page, int skipped)
{
    for (;;) {
        const struct area area = {1, 0, max_int(COLS - 1, 2), LINES - 1};
        const int hidden = max_int(pane_rows(page, 0, width_of(area)) - height_of(area), 0);
        skipped = max_int(min_int(skipped, hidden), 0);
        erase();
        pane_paint(page, area, skipped);
        paint_bar(LINES - 1, skipped < hidden ? "More" : "",
                  hidden ? "q back to the game  Space, Up, Down scroll"
                         : "any key: back to the game");
        const int key = terminal_key(FOREVER), rows = scroll_for(key, skipped == hidden);
        if (rows == 0 && key != KEY_NONE && key != KEY_RESIZE)
            return;
        skipped += rows;
    }
}
