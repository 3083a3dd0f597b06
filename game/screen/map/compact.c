/* Places are given slots in a grid by threshold accepting. They are swapped at random, and a swap
 * is undone unless it adds less than a threshold, which falls to nothing, to the cost. The cost
 * takes links as straight lines, and counts their lengths, their crossings and the places in their
 * way. One gentle run and several thorough ones are then wired, and the cheapest is kept. */
#include "screen/map/compact.h"

#include <string.h>

#include "base/rng.h"
#include "screen/map/grow.h"

enum { NAME_BOX = 13, MARK_BOX = 9, GAP = 3, ROWS_PER_SLOT = 4, SWAPS_PER_PLACE = 400 };

enum {
    COST_ACROSS = 6, /* for each slot that a link spans */
    COST_DOWN = 4,
    COST_CROSSING = 18,
    COST_BLOCKED = 14 /* for a place in a link's straight way */
};

/* Starting thresholds: GENTLE only settles the new places, and THOROUGH starts afresh. */
enum { GENTLE = 6, THOROUGH = 24 };

/* Moving a place makes the player learn a new picture, so the wires must get cheaper by
 * COST_OF_MOVING, in the router's units, for each place that moves. */
enum { FRESH_STARTS = 5, COST_OF_MOVING = 9 };

struct place_pair {
    int a, b;
};

struct board {
    struct cell grid, slots[MAX_COMPACT];
    int count;
    int old_count; /* the places that have slots already */
    struct place_pair links[MAX_COMPACT * CAVE_PASSAGES];
    int link_count;
};

static void add_link(struct board *board, int a, int b)
{
    for (int i = 0; i < board->link_count; i++)
        if (board->links[i].a == a && board->links[i].b == b)
            return;
    board->links[board->link_count++] = (struct place_pair){a, b};
}

static void list_links(struct board *board, struct cave_play *play)
{
    for (int place = 0; place < board->count; place++)
        for (int passage = 0; passage < CAVE_PASSAGES; passage++) {
            const int far = cave_play_place(play, place)->beyond[passage];
            if (far >= 0 && far != place)
                add_link(board, min_int(place, far), max_int(place, far));
        }
}

/* Returns a number whose sign says which side of the link a place is on: 0 if it is in line. */
static int side_of(const struct board *board, struct place_pair link, int place)
{
    const struct cell a = board->slots[link.a], b = board->slots[link.b], p = board->slots[place];
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static bool blocks(const struct board *board, int place, struct place_pair link)
{
    const struct cell a = board->slots[link.a], b = board->slots[link.b], p = board->slots[place];
    return side_of(board, link, place) == 0 &&
           (p.x - a.x) * (p.x - b.x) + (p.y - a.y) * (p.y - b.y) < 0;
}

static bool cross(const struct board *board, struct place_pair one, struct place_pair other)
{
    return side_of(board, one, other.a) * side_of(board, one, other.b) < 0 &&
           side_of(board, other, one.a) * side_of(board, other, one.b) < 0;
}

static int cost_of_link(const struct board *board, struct place_pair link)
{
    const struct cell a = board->slots[link.a], b = board->slots[link.b];
    int cost = COST_ACROSS * abs(a.x - b.x) + COST_DOWN * abs(a.y - b.y);
    for (int place = 0; slots_between(a, b) > 1 && place < board->count; place++)
        cost += COST_BLOCKED * blocks(board, place, link);
    return cost;
}

/* Returns the part of the cost that depends on one place's slot, with a slight pull to the
 * middle. */
static int cost_of_place(const struct board *board, int place)
{
    if (place == CAVE_NOWHERE)
        return 0;
    const struct cell middle = {board->grid.x / 2, board->grid.y / 2};
    int cost = slots_between(board->slots[place], middle);
    for (const struct place_pair *link = board->links; link < board->links + board->link_count;
         link++) {
        if (link->a != place && link->b != place) {
            cost += COST_BLOCKED * blocks(board, place, *link);
            continue;
        }
        cost += cost_of_link(board, *link);
        for (int i = 0; i < board->link_count; i++)
            cost += COST_CROSSING * cross(board, *link, board->links[i]);
    }
    return cost;
}

/* Returns which of the first `count` places is in `slot`, or CAVE_NOWHERE. */
static int place_in(const struct board *board, int count, struct cell slot)
{
    while (count > 0 && !same_cell(board->slots[count - 1], slot))
        count--;
    return count - 1;
}

static struct cell random_slot(const struct board *board, struct rng *rng)
{
    const int slot = rng_below(rng, board->grid.x * board->grid.y);
    return (struct cell){slot % board->grid.x, slot / board->grid.x};
}

static void swap_into(struct board *board, int place, int other, struct cell slot)
{
    if (other != CAVE_NOWHERE)
        board->slots[other] = board->slots[place];
    board->slots[place] = slot;
}

static void shuffle(struct board *board, int threshold, struct rng rng)
{
    for (int place = board->old_count; place < board->count; place++)
        do
            board->slots[place] = random_slot(board, &rng);
        while (place_in(board, place, board->slots[place]) != CAVE_NOWHERE);
    const int swaps = SWAPS_PER_PLACE * board->count;
    for (int left = swaps; left > 0; left--) {
        const int place = rng_below(&rng, board->count);
        const struct cell from = board->slots[place], to = random_slot(board, &rng);
        const int other = place_in(board, board->count, to);
        const int before = cost_of_place(board, place) + cost_of_place(board, other);
        swap_into(board, place, other, to);
        if (cost_of_place(board, place) + cost_of_place(board, other) >=
            before + threshold * left / swaps)
            swap_into(board, place, other, from);
    }
}

/* Shuffles several times, and keeps the best slots. Each try is judged by its routed wires, which
 * often differ from straight lines. */
static void arrange(struct compact_map *compact, struct cave_play *play, const struct board *start)
{
    int least = INT_MAX;
    for (int attempt = 0; attempt <= FRESH_STARTS; attempt++) {
        struct board board = *start;
        shuffle(&board, attempt ? THOROUGH : GENTLE, (struct rng){(uint64_t)attempt});
        map_redraw(&compact->map, play, board.slots);
        int cost = 0;
        for (int i = 0; i < compact->map.wire_count; i++)
            cost += compact->map.wires[i].cost;
        for (int place = 0; place < start->old_count; place++)
            cost += COST_OF_MOVING * !same_cell(board.slots[place], start->slots[place]);
        if (cost < least) {
            least = cost;
            memcpy(compact->slots, board.slots, sizeof board.slots);
        }
    }
}

/* As many slots as fit the view, and more rows if that leaves under a fifth of them free. */
static struct cell grid_for(struct cell view_size, struct cell pitch, int places)
{
    const int across = max_int((view_size.x + GAP - 2) / pitch.x, 3);
    const int needed = (places * 5 / 4 + across - 1) / across;
    return (struct cell){across, max_int((view_size.y + 1) / pitch.y, needed)};
}

static struct area view_of_grid(const struct map *map, struct cell grid, struct cell view_size)
{
    const struct area last = slot_area(map, (struct cell){grid.x - 1, grid.y - 1});
    const int left = -max_int(view_size.x - last.right, 2) / 2,
              top = -max_int(view_size.y - last.bottom, 2) / 2;
    return (struct area){left, top, left + view_size.x, top + view_size.y};
}

void compact_update(struct compact_map *compact, struct cave_play *play, bool for_names,
                    struct cell view_size)
{
    struct map *map = &compact->map;
    map->box_size = (struct cell){for_names ? NAME_BOX : MARK_BOX, 1};
    map->pitch = (struct cell){map->box_size.x + GAP, ROWS_PER_SLOT};
    struct board board = {.count = cave_play_places(play)};
    board.grid = grid_for(view_size, map->pitch, board.count);
    const bool old_slots_fit = board.grid.x >= compact->grid.x && board.grid.y >= compact->grid.y;
    board.old_count = old_slots_fit ? map->box_count : 0;
    memcpy(board.slots, compact->slots, sizeof board.slots);
    list_links(&board, play);

    /* Wires keep to the view, so while they are laid it is the whole grid. */
    const struct area view = view_of_grid(map, board.grid, view_size);
    map->view = area_around_both(
        view, area_grown(slot_area(map, (struct cell){board.grid.x - 1, board.grid.y - 1}), 1, 1));
    if (board.old_count < board.count || board.link_count != compact->link_count)
        arrange(compact, play, &board);
    map_redraw(map, play, compact->slots);
    map->view = view;
    compact->grid = board.grid;
    compact->link_count = board.link_count;
}
