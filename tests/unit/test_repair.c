/* Typos planted in random caves, and what the repair makes of them. */
#include "support/support.h"

#include "base/rng.h"
#include "model/model.h"

enum { SIZE = 20, LEFT_OUT = -1, LARGEST_TYPO = 24 };

struct sheet {
    const struct cave *cave;
    int numbers[SIZE];
    int passages[SIZE][CAVE_PASSAGES];
};

enum fate { RESTORED, DECLINED, MISREPAIRED, FATES };

static struct cave *random_cave(enum cave_rules rules, int seed)
{
    struct cave_recipe recipe = cave_usual_recipe();
    recipe.rules = rules;
    recipe.difficulty = CAVE_DIFFICULTY_ANY;
    recipe.first_number = seed % 2;
    return generated(&recipe, seed);
}

static struct sheet sheet_of(const struct cave *cave)
{
    struct sheet sheet = {.cave = cave};
    for (int chamber = 0; chamber < SIZE; chamber++) {
        sheet.numbers[chamber] = chamber + cave->first_number;
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            sheet.passages[chamber][passage] = cave->leads[chamber][passage] + cave->first_number;
    }
    return sheet;
}

static struct cave_report *repair(const struct sheet *sheet, enum cave_rules rules)
{
    static const char *const statuses[] = {"empty", "hunter",
                                           "wumpus", [CAVE_BATS] = "bats", [CAVE_PIT] = "pits"};
    char text[2048], *end = text + sprintf(text, "%d\n", SIZE);
    for (int chamber = 0; chamber < SIZE; chamber++) {
        end += sprintf(end, "%d %s", sheet->numbers[chamber],
                       statuses[sheet->cave->contents[chamber]]);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            if (sheet->passages[chamber][passage] != LEFT_OUT)
                end += sprintf(end, " %d", sheet->passages[chamber][passage]);
        end += sprintf(end, " %s\n", cave_name(sheet->cave, chamber));
    }
    return report_on(text, &(struct cave_read_options){rules, CAVE_READ_REPAIR, 0});
}

static bool has_same_chambers(const struct cave *a, const struct cave *b)
{
    bool same = a->size == b->size && a->first_number == b->first_number;
    for (int chamber = 0; same && chamber < SIZE; chamber++) {
        same = a->contents[chamber] == b->contents[chamber] &&
               !strcmp(cave_name(a, chamber), cave_name(b, chamber));
        for (const int *far = a->leads[chamber]; far < a->leads[chamber] + CAVE_PASSAGES; far++)
            same &= count_leads_to(a->leads[chamber], 3, *far) ==
                    count_leads_to(b->leads[chamber], 3, *far);
    }
    return same;
}

static enum fate fate_of(const struct sheet *sheet, enum cave_rules rules, int most_findings)
{
    struct cave_report *report = repair(sheet, rules);
    enum fate fate = DECLINED;
    if (report->errors == report->repairable) {
        fate = has_same_chambers(sheet->cave, report->cave) ? RESTORED : MISREPAIRED;
        assert_in_range(report->errors, 0, most_findings);
    }
    cave_report_free(report);
    return fate;
}

TEST(every_single_passage_typo_is_one_finding_and_is_restored)
{
    for (int seed = 0; seed < 12; seed++) {
        const enum cave_rules rules = seed % 3 ? CAVE_RULES_GRENADE : CAVE_RULES_ARROW;
        struct cave *cave = random_cave(rules, seed);
        for (int field = 0; field < SIZE * CAVE_PASSAGES; field++)
            for (int typo = LEFT_OUT; typo <= LARGEST_TYPO; typo++) {
                struct sheet sheet = sheet_of(cave);
                sheet.passages[field / CAVE_PASSAGES][field % CAVE_PASSAGES] = typo;
                assert_int_equal(fate_of(&sheet, rules, 1), RESTORED);
            }
        cave_free(cave);
    }
}

static void plant_typos(struct sheet *sheet, int count, struct rng *rng)
{
    int fields[SIZE * CAVE_PASSAGES];
    for (int i = 0; i < COUNT_OF(fields); i++)
        fields[i] = i;
    rng_sample(rng, fields, COUNT_OF(fields), count);
    for (int i = 0; i < count; i++) {
        int *field = &sheet->passages[fields[i] / CAVE_PASSAGES][fields[i] % CAVE_PASSAGES];
        const int typo = LEFT_OUT + rng_below(rng, LARGEST_TYPO + 1);
        *field = typo < *field ? typo : typo + 1;
    }
}

static void tally_fates(int typos, int trials, int fates[FATES])
{
    struct rng rng = rng_from_seed("typos", "test");
    for (int seed = 0; seed < trials; seed++) {
        struct cave *cave = random_cave(CAVE_RULES_GRENADE, seed);
        struct sheet sheet = sheet_of(cave);
        plant_typos(&sheet, typos, &rng);
        fates[fate_of(&sheet, CAVE_RULES_GRENADE, typos + 2)]++;
        cave_free(cave);
    }
    print_message("%d typos: %d restored, %d declined, %d misrepaired\n", typos, fates[RESTORED],
                  fates[DECLINED], fates[MISREPAIRED]);
}

TEST(most_double_typos_are_restored_and_none_is_misrepaired)
{
    int fates[FATES] = {0};
    tally_fates(2, 10000, fates);
    assert_true(fates[RESTORED] >= 9000);
    assert_int_equal(fates[MISREPAIRED], 0);
}

TEST(most_files_with_four_typos_are_restored)
{
    int fates[FATES] = {0};
    tally_fates(4, 5000, fates);
    assert_true(fates[RESTORED] >= 4000);
    assert_true(fates[MISREPAIRED] <= 25);
}

TEST(mistyped_and_swapped_row_numbers_are_restored)
{
    int fates[FATES] = {0};
    for (int seed = 0; seed < 10; seed++) {
        struct cave *cave = random_cave(CAVE_RULES_GRENADE, seed);
        for (int row = 0; row < SIZE; row++)
            for (int other = 0; other < SIZE; other++) {
                struct sheet mistyped = sheet_of(cave), swapped = mistyped;
                swapped.numbers[row] = mistyped.numbers[other];
                swapped.numbers[other] = mistyped.numbers[row];
                mistyped.numbers[row] = other + 3;
                fates[fate_of(&mistyped, CAVE_RULES_GRENADE, 1)]++;
                fates[fate_of(&swapped, CAVE_RULES_GRENADE, 2)]++;
            }
        cave_free(cave);
    }
    print_message("row numbers: %d restored, %d declined, %d misrepaired\n", fates[RESTORED],
                  fates[DECLINED], fates[MISREPAIRED]);
    assert_true(fates[RESTORED] >= 20 * fates[DECLINED]);
    assert_int_equal(fates[MISREPAIRED], 0);
}

/* Changing the other two ends instead would give as good a cave. */
TEST(two_passages_swapped_between_rows_are_left_alone)
{
    struct cave *cave = sample_cave("classic/dodecahedron.dat");
    struct sheet sheet = sheet_of(cave);
    sheet.passages[0][0] = 19;
    sheet.passages[19][2] = 2;
    assert_int_equal(fate_of(&sheet, CAVE_RULES_GRENADE, 0), DECLINED);
    cave_free(cave);
}

TEST(faults_that_are_meant_are_not_repaired)
{
    static const char *const paths[] = {"caves/playable-not-valid/dendrite.dat",
                                        "caves/playable-not-valid/lattice.dat"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        char *text = read_text(paths[i]);
        struct cave_report *report = report_on(text, NULL);
        assert_true(report->playable && report->errors > 0);
        assert_int_equal(report->repairable, 0);
        cave_report_free(report);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_single_passage_typo_is_one_finding_and_is_restored),
        cmocka_unit_test(most_double_typos_are_restored_and_none_is_misrepaired),
        cmocka_unit_test(most_files_with_four_typos_are_restored),
        cmocka_unit_test(mistyped_and_swapped_row_numbers_are_restored),
        cmocka_unit_test(two_passages_swapped_between_rows_are_left_alone),
        cmocka_unit_test(faults_that_are_meant_are_not_repaired),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
