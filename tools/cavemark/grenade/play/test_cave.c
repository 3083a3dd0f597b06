#include "cavemark/grenade/play/test_cave.h"

#include <stdlib.h>
#include <string.h>

#include <cave/file.h>

#include "base/array.h"
#include "base/rng.h"
#include "common/cli/buffer.h"
#include "common/cli/cli.h"

/* The neighbours of a, of b, and so on. */
static const char *const maps[] = {
    /* In rings about a: bcd, efghij, klmnop, qst, and r opposite. */
    [MAP_DODECAHEDRON] =
        "bcd aef agh aij bjk bgl cfm cin dho dep elt fkq gnq hms ips jot lmr qst nor kpr",
    [MAP_SMALL] = "bcd aef agh aij bgi bhj cej cfi deh dfg",
    [MAP_LARGE] =
        ("bmn aco bdp ceq dfr egs fht giu hjv ikw jlx kmy alz apy bqz cnr dos ept fqu grv "
         "hsw itx juy kvz lnw mox"),
    /* A wumpus is chased round a to k, while those in m to t, over a bridge, supply grenades. */
    [MAP_ARENA] = "bcd aef agh aij bgi bhj cej cfk dek dfg hil kmn lop lqr mqs mrs not npt opt qrs",
    /* The same with four triangles, and a store in o to t. */
    [MAP_TRIANGLES] =
        "bcd acg abj aef dfh dek bhi egi ghm ckl fjl jkm iln mop nqr nst ors oqt pqt prs",
};

static const char cores[MAX_TEST_CAVE][NAME_CORE + 1] = {
    "azka", "ezki", "izko", "ozku", "uzke", "azgo", "ezga", "izgu", "ozge",
    "uzgi", "azki", "ezko", "izka", "ozke", "uzku", "azgu", "ezgi", "izge",
    "ozga", "uzgo", "azko", "ezku", "izke", "ozki", "uzka", "azge"};

int chamber_with_core(const char *text)
{
    for (int chamber = 0; text[0] && text[1] == 'z' && chamber < MAX_TEST_CAVE; chamber++)
        if (strncmp(text, cores[chamber], NAME_CORE) == 0)
            return chamber;
    return CAVE_NOWHERE;
}

/* Long names are of the kinds that cavegen gives. Even those fit in 20 bytes, since the assignment
 * sets no length. */
static void name_chamber(struct cave *cave, int chamber, bool is_long)
{
    static const char *const endings[] = {"'s Nest", " of Marn", " Deep"};
    char name[32];
    const int length =
        snprintf(name, sizeof name, "%c%s%c%s", "BCDFGHJKLMNPQRSTVWXYBCDFGH"[chamber],
                 cores[chamber], "rlnmt"[chamber % 5], is_long ? endings[chamber % 3] : "");
    cli_need_memory(model_set_name(cave, chamber, name, (size_t)length));
}

static void place_contents(uint8_t contents[MAX_TEST_CAVE], const char *text)
{
    static const char marks[] = "HWBP";
    static const uint8_t meanings[] = {CAVE_HUNTER, CAVE_WUMPUS, CAVE_BATS, CAVE_PIT};
    for (uint8_t content = 0; *text; text++)
        if (strchr(marks, *text))
            content = meanings[strchr(marks, *text) - marks];
        else if (*text != ' ')
            contents[*text - 'a'] = content;
}

unsigned plural_hazards(const struct scenario *scenario)
{
    uint8_t contents[MAX_TEST_CAVE] = {0};
    unsigned once = 0, twice = 0;
    place_contents(contents, scenario->contents);
    for (int letter = 0; letter < MAX_TEST_CAVE; letter++) {
        twice |= once & contents[letter];
        once |= contents[letter];
    }
    return twice;
}

static void number_chambers(int chamber_of[], int size, int entry, const struct habits *habits,
                            int game)
{
    const struct rng games = rng_from_seed("cavemark", "numbers");
    struct rng rng = rng_branch(&games, game);
    for (int letter = 0; letter < size - 2; letter++)
        chamber_of[letter] = letter + 1;
    rng_sample(&rng, chamber_of, size - 2, size - 2);
    chamber_of[size - 2] = 0;
    chamber_of[size - 1] = size - 1;
    for (int letter = 0; habits->ignores_entry && letter < size; letter++)
        if (chamber_of[letter] == min_int(habits->usual_start, size - 1)) {
            chamber_of[letter] = chamber_of[entry];
            chamber_of[entry] = min_int(habits->usual_start, size - 1);
        }
}

/* The count stays on top. */
static char *with_rows_reversed(char *text)
{
    struct buffer reversed;
    FILE *out = buffer_open(&reversed);
    text[strlen(text) - 1] = '\0';
    fprintf(out, "%.*s\n", (int)strcspn(text, "\n"), text);
    for (char *row; (row = strrchr(text, '\n')) != NULL; *row = '\0')
        fprintf(out, "%s\n", row + 1);
    free(text);
    return buffer_close(&reversed);
}

static int ascending(const void *one, const void *other)
{
    return *(const int *)one - *(const int *)other;
}

void test_cave_make(struct test_cave *test_cave, const struct scenario *scenario,
                    const struct habits *habits, int game)
{
    const char *map = maps[scenario->map];
    const int size = (int)(strlen(map) + 1) / (CAVE_PASSAGES + 1);
    uint8_t contents[MAX_TEST_CAVE] = {0};
    place_contents(contents, scenario->contents);
    place_contents(contents, habits->lacks_grenades && scenario->spares ? scenario->spares : "");
    number_chambers(test_cave->chamber_of, size, strchr(scenario->contents, 'H')[1] - 'a', habits,
                    game);
    struct cave *cave = test_cave->cave = cli_need(model_new(size, habits->first_number));
    for (int letter = 0; letter < size; letter++, map += CAVE_PASSAGES + 1) {
        const int chamber = test_cave->chamber_of[letter];
        cave->contents[chamber] = contents[letter];
        name_chamber(cave, chamber, scenario->has_long_names);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            cave->leads[chamber][(passage + letter + game) % CAVE_PASSAGES] =
                test_cave->chamber_of[map[passage] - 'a'];
    }
    struct buffer text;
    cave_write(cave, buffer_open(&text));
    test_cave->text = buffer_close(&text);
    if (scenario->has_rows_reversed)
        test_cave->text = with_rows_reversed(test_cave->text);
    for (int chamber = 0; habits->value[HABIT_SORTS_PASSAGES] && chamber < size; chamber++)
        qsort(cave->leads[chamber], CAVE_PASSAGES, sizeof(int), ascending);
}

void test_cave_free(struct test_cave *test_cave)
{
    cave_free(test_cave->cave);
    free(test_cave->text);
}
