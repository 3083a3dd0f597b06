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

static const char cores[MAX_STAGE][NAME_CORE + 1] = {
    "azka", "ezki", "izko", "ozku", "uzke", "azgo", "ezga", "izgu", "ozge",
    "uzgi", "azki", "ezko", "izka", "ozke", "uzku", "azgu", "ezgi", "izge",
    "ozga", "uzgo", "azko", "ezku", "izke", "ozki", "uzka", "azge"};

int chamber_with_core(const char *text)
{
    for (int chamber = 0; text[0] && text[1] == 'z' && chamber < MAX_STAGE; chamber++)
        if (strncmp(text, cores[chamber], NAME_CORE) == 0)
            return chamber;
    return CAVE_NOWHERE;
}

/* Even a long name fits in 20 bytes, since the assignment sets no length. */
static void name_chamber(struct cave *cave, int chamber, bool is_long)
{
    static const char *const endings[] = {" Hollow", " of Marn", " Deep"};
    char name[32];
    const int length =
        snprintf(name, sizeof name, "%c%s%c%s", "BCDFGHJKLMNPQRSTVWXYBCDFGH"[chamber],
                 cores[chamber], "rlnmt"[chamber % 5], is_long ? endings[chamber % 3] : "");
    cli_need_memory(model_set_name(cave, chamber, name, (size_t)length));
}

static void stock(uint8_t contents[MAX_STAGE], const char *text)
{
    static const char marks[] = "HWBP";
    static const uint8_t meanings[] = {CAVE_HUNTER, CAVE_WUMPUS, CAVE_BATS, CAVE_PIT};
    for (uint8_t content = 0; *text; text++)
        if (strchr(marks, *text))
            content = meanings[strchr(marks, *text) - marks];
        else if (*text != ' ')
            contents[*text - 'a'] = content;
}

unsigned plural_hazards(const struct scene *scene)
{
    uint8_t contents[MAX_STAGE] = {0};
    unsigned once = 0, twice = 0;
    stock(contents, scene->stock);
    for (int letter = 0; letter < MAX_STAGE; letter++) {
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

void stage_set(struct stage *stage, const struct scene *scene, const struct habits *habits,
               int game)
{
    const char *map = maps[scene->map];
    const int size = (int)(strlen(map) + 1) / (CAVE_PASSAGES + 1);
    uint8_t contents[MAX_STAGE] = {0};
    stock(contents, scene->stock);
    stock(contents, habits->lacks_grenades && scene->spares ? scene->spares : "");
    number_chambers(stage->chamber_of, size, strchr(scene->stock, 'H')[1] - 'a', habits, game);
    struct cave *cave = stage->cave = cli_need(model_new(size, habits->first_number));
    for (int letter = 0; letter < size; letter++, map += CAVE_PASSAGES + 1) {
        const int chamber = stage->chamber_of[letter];
        cave->contents[chamber] = contents[letter];
        name_chamber(cave, chamber, scene->has_long_names);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            cave->leads[chamber][(passage + letter + game) % CAVE_PASSAGES] =
                stage->chamber_of[map[passage] - 'a'];
    }
    struct buffer text;
    cave_write(cave, buffer_open(&text));
    stage->text = buffer_close(&text);
    if (scene->has_rows_reversed)
        stage->text = with_rows_reversed(stage->text);
    for (int chamber = 0; habits->value[HABIT_SORTS_PASSAGES] && chamber < size; chamber++)
        qsort(cave->leads[chamber], CAVE_PASSAGES, sizeof(int), ascending);
}

void stage_free(struct stage *stage)
{
    cave_free(stage->cave);
    free(stage->text);
}
