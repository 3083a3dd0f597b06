/* What must hold of the map's layout after every turn, in caves of every kind. */
#include "support/support.h"

#include "base/rng.h"
#include "common/cli/buffer.h"
#include "game/play_again.h"
#include "game/screen/map/compact.h"
#include "game/screen/map/grow.h"
#include "model/model.h"

static const struct cell usual_view = {80, 19};

struct walker {
    const struct cave *cave;
    struct cave_play *play;
    struct map map;
};

static void redraw(struct walker *walker)
{
    map_update(&walker->map, walker->play);
    map_follow(&walker->map, usual_view);
}

static struct walker start(const struct cave *cave, bool chalk)
{
    struct walker walker = {.cave = cave};
    require(cave_play_new(cave, chalk ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE,
                          chalk ? CAVE_PLAY_CHALK : 0, "walk", &walker.play) == CAVE_OK);
    map_init(&walker.map, !chalk, usual_view);
    redraw(&walker);
    return walker;
}

static void stop(struct walker *walker)
{
    map_free(&walker->map);
    cave_play_free(walker->play);
}

/* A random move that is not into a pit or a wumpus, though a bat may lead to one. */
static bool stroll(struct walker *walker, struct rng *rng)
{
    const struct cave_game *game = cave_play_game(walker->play);
    const int passage = rng_below(rng, CAVE_PASSAGES);
    const int far = cave_leads_to(walker->cave, cave_game_hunter(game), passage);
    if (!(cave_game_hazards(game, far) & (CAVE_WUMPUS | CAVE_PIT)))
        cave_play_obey(walker->play,
                       cave_play_spell(walker->play, (struct cave_command){CAVE_MOVE, passage}));
    if (is_over(walker->play))
        return false;
    redraw(walker);
    return true;
}

static void check_each_passage_is_drawn_once(const struct map *map, struct cave_play *play)
{
    int drawn = 0, known = 0;
    for (int place = 0; place < cave_play_places(play); place++)
        known += cave_play_place(play, place)->visited * CAVE_PASSAGES;
    bool(*seen)[CAVE_PASSAGES] = array_new(cave_play_places(play), sizeof *seen);
    require(seen);
    for (int i = 0; i < 2 * map->wire_count; i++) {
        const struct wire_end *ends = map->wires[i / 2].ends, *end = &ends[i % 2];
        if (end->passage == CAVE_NOWHERE)
            continue;
        require(cave_play_place(play, end->place)->beyond[end->passage] == ends[!(i % 2)].place);
        require(!seen[end->place][end->passage] && door_exists(end->door));
        seen[end->place][end->passage] = true;
        drawn++;
    }
    free(seen);
    assert_int_equal(drawn, known);
}

/* Two wires may share a cell only if both go straight through it, at right angles. */
static void claim_cell(struct table *claims, struct cell at, enum direction in, enum direction out)
{
    for (int upright = 0; upright < 2; upright++) {
        const int key[] = {at.x, at.y, upright}, fresh = claims->count;
        if (in != out || is_upright(in) == upright)
            require(table_add(claims, key, sizeof key) == fresh);
    }
}

static void check_path(const struct map *map, const struct wire *wire, struct table *claims)
{
    struct cell at = step_from(wire->ends[0].door.at, wire->steps[0]);
    require(wire->steps[0] == wire->ends[0].door.out);
    for (int i = 1; i < wire->length; at = step_from(at, wire->steps[i++])) {
        claim_cell(claims, at, wire->steps[i - 1], wire->steps[i]);
        for (int place = 0; place < map->box_count; place++)
            require(!area_holds(box_area(map, place), at));
    }
    require(same_cell(at, wire->ends[1].door.at));
    require(area_holds(box_area(map, wire->ends[0].place), wire->ends[0].door.at));
    require(area_holds(box_area(map, wire->ends[1].place), at));
}

static void check_tags_in_view(const struct map *map)
{
    bool shown[128] = {false};
    for (const struct wire *wire = map->wires; wire < map->wires + map->wire_count; wire++) {
        if (wire->tag && wire->tag != '*' &&
            (area_holds(map->view, wire->ends[0].door.at) ||
             area_holds(map->view, wire->ends[1].door.at))) {
            require(!shown[(int)wire->tag]);
            shown[(int)wire->tag] = true;
        }
    }
}

static void check_layout(const struct map *map)
{
    struct table claims = {0};
    for (int i = 0; i < map->wire_count; i++)
        if (map->wires[i].length > 0)
            check_path(map, &map->wires[i], &claims);
    table_free(&claims);
    check_tags_in_view(map);
    assert_int_equal(map->slots.count, map->box_count);
    const struct area here = box_area(map, map->here);
    require(area_holds(map->view, (struct cell){here.left, here.top}));
    require(area_holds(map->view, (struct cell){here.right - 1, here.bottom - 1}));
}

/* Returns how many places were drawn. */
static int check_walk(const struct cave *cave, bool chalk, int turns)
{
    struct walker walker = start(cave, chalk);
    struct rng rng = rng_from_seed(cave_name(cave, 0), "stroll");
    struct cell *slots = array_new(cave_size(cave), sizeof *slots);
    require(slots);
    int count = 0;
    for (int turn = 0; turn < turns && stroll(&walker, &rng); turn++) {
        check_each_passage_is_drawn_once(&walker.map, walker.play);
        check_layout(&walker.map);
        for (int place = 0; place < count; place++)
            require(same_cell(slots[place], walker.map.boxes[place].slot));
        for (; count < walker.map.box_count; count++)
            slots[count] = walker.map.boxes[count].slot;
    }
    free(slots);
    stop(&walker);
    return count;
}

static struct cave *fresh_cave(int chambers, bool chalk, int seed)
{
    struct cave_recipe recipe = cave_usual_recipe();
    recipe.rules = chalk ? CAVE_RULES_ARROW : CAVE_RULES_GRENADE;
    recipe.difficulty = CAVE_DIFFICULTY_ANY;
    recipe.chambers = chambers;
    recipe.pits = 0;
    return generated(&recipe, seed);
}

TEST(usual_caves_are_drawn_truly_and_no_box_moves)
{
    int drawn = 0;
    for (int seed = 0; seed < 30; seed++) {
        struct cave *cave = fresh_cave(20, seed % 2, seed);
        drawn += check_walk(cave, seed % 2, 60);
        cave_free(cave);
    }
    assert_in_range(drawn, 300, 600);
}

TEST(the_view_follows_the_hunter_through_a_large_cave)
{
    for (int chalk = 0; chalk < 2; chalk++) {
        struct cave *cave = fresh_cave(1000, chalk, 1);
        assert_in_range(check_walk(cave, chalk, 200), 50, 1000);
        cave_free(cave);
    }
}

TEST(loops_one_way_passages_and_namesakes_are_drawn_too)
{
    const char *const names[] = {"playable-not-valid/dendrite.dat",
                                 "playable-not-valid/lattice.dat",
                                 "../tests/game/played/crooked.dat"};
    for (int i = 0; i < 2 * COUNT_OF(names); i++) {
        struct cave *cave = sample_cave(names[i / 2]);
        assert_in_range(check_walk(cave, i % 2, 150), 2, 20);
        cave_free(cave);
    }
}

static char *describe_walk(const struct cave *cave, bool chalk)
{
    struct walker walker = start(cave, chalk);
    struct rng rng = rng_from_seed("twin", "stroll");
    for (int turn = 0; turn < 12; turn++)
        require(stroll(&walker, &rng));
    struct buffer text;
    buffer_open(&text);
    for (const struct wire *wire = walker.map.wires;
         wire < walker.map.wires + walker.map.wire_count; wire++)
        fprintf(text.stream, "%d,%d to %d,%d in %d\n", wire->ends[0].door.at.x,
                wire->ends[0].door.at.y, wire->ends[1].door.at.x, wire->ends[1].door.at.y,
                wire->length);
    stop(&walker);
    return buffer_close(&text);
}

/* Two rings of rungs that differ in their size, their numbers and all that is far from the entry.
 */
static struct cave *ladder(int size, int entry)
{
    struct cave *cave = model_new(size, 0);
    require(cave);
    for (int i = 0; i < size; i++) {
        char name[16];
        const int length = sprintf(name, "%d", (i - entry + size + size / 2) % size - size / 2);
        require(model_set_name(cave, i, name, (size_t)length));
        memcpy(cave->leads[i], (int[]){(i + 2) % size, i ^ 1, (i + size - 2) % size},
               sizeof *cave->leads);
    }
    cave->contents[entry] = CAVE_HUNTER;
    cave->contents[(entry + size / 2) % size] = CAVE_WUMPUS;
    return cave;
}

TEST(caves_that_look_the_same_so_far_get_the_same_map)
{
    struct cave *one = ladder(60, 0), *other = ladder(200, 198);
    for (int chalk = 0; chalk < 2; chalk++) {
        char *first = describe_walk(one, chalk), *second = describe_walk(other, chalk);
        assert_in_range(count_occurrences(first, "\n"), 6, 40);
        assert_string_equal(first, second);
        free(first);
        free(second);
    }
    cave_free(one);
    cave_free(other);
}

TEST(chalk_marks_go_on_past_z)
{
    struct cave *cave = ladder(200, 0);
    struct walker walker = start(cave, true);
    for (int i = 0; i < 27; i++)
        cave_play_obey(walker.play, "m 1");
    assert_string_equal(cave_play_place(walker.play, 25)->name, "Z");
    assert_string_equal(cave_play_place(walker.play, 27)->name, "AB");
    stop(&walker);
    cave_free(cave);
}

static int count_crossings(const struct map *map)
{
    struct table cells = {0};
    int steps = 0;
    for (const struct wire *wire = map->wires; wire < map->wires + map->wire_count; wire++) {
        struct cell at = wire->ends[0].door.at;
        for (int i = 0; i < wire->length - 1; i++, steps++) {
            at = step_from(at, wire->steps[i]);
            require(area_holds(map->view, at) && table_add(&cells, &at, sizeof at) >= 0);
        }
    }
    const int crossings = steps - cells.count;
    table_free(&cells);
    return crossings;
}

TEST(the_compact_map_shows_a_whole_usual_cave_with_few_crossings)
{
    enum { CAVES = 6 };
    int crossings = 0;
    for (int seed = 0; seed < CAVES; seed++) {
        struct cave *cave = fresh_cave(20, false, seed);
        struct walker walker = start(cave, false);
        struct compact_map compact = {0};
        struct rng rng = {(uint64_t)seed};
        for (int turn = 1; turn <= 400 && stroll(&walker, &rng); turn++)
            if ((turn & (turn - 1)) == 0 || turn == 400)
                compact_update(&compact, walker.play, true, usual_view);
        require(compact.map.boxes && compact.map.box_count == 20);
        assert_false(map_has_tags(&compact.map));
        check_each_passage_is_drawn_once(&compact.map, walker.play);
        check_layout(&compact.map);
        crossings += count_crossings(&compact.map);
        map_free(&compact.map);
        stop(&walker);
        cave_free(cave);
    }
    print_message("%d crossings in %d whole caves\n", crossings, CAVES);
    assert_in_range(crossings, 0, 5 * CAVES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(usual_caves_are_drawn_truly_and_no_box_moves),
        cmocka_unit_test(the_view_follows_the_hunter_through_a_large_cave),
        cmocka_unit_test(loops_one_way_passages_and_namesakes_are_drawn_too),
        cmocka_unit_test(caves_that_look_the_same_so_far_get_the_same_map),
        cmocka_unit_test(chalk_marks_go_on_past_z),
        cmocka_unit_test(the_compact_map_shows_a_whole_usual_cave_with_few_crossings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
