/* Awkward names: how they print, and that whatever is written reads back as the same cave. */
#include "support/support.h"

#include <cave/solve.h>

#include "base/rng.h"
#include "check/read.h"
#include "common/cli/buffer.h"
#include "common/cli/front_end.h"
#include "common/cli/recipe_options.h"
#include "common/cli/unicode.h"
#include "generate/recipe.h"
#include "support/hunts.h"

#define BIT(code) CAVE_CODE_BIT(CAVE_CODE_##code)
#define PLAYABLE_FAULTS                                                                   \
    (BIT(ONE_WAY) | BIT(SELF_LOOP) | BIT(DOUBLE_PASSAGE) | BIT(BAD_NAME) | BIT(NO_NAME) | \
     BIT(DISCONNECTED))

enum { SIZE = 6, ROOM = 64 };

static struct cave_report *read_as_programs_do(const char *text, unsigned flags, uint64_t allowed)
{
    struct cave_report *report;
    FILE *in = fmemopen((char *)text, strlen(text), "r");
    require(in && read_cave(in, &(struct cave_read_options){.flags = flags, .allowed = allowed},
                            this_front_end(), &report) == CAVE_OK);
    fclose(in);
    return report;
}

static uint64_t codes_in(const struct cave_report *report)
{
    uint64_t codes = 0;
    for (int i = 0; i < report->listed; i++)
        codes |= CAVE_CODE_BIT(report->findings[i].code);
    return codes;
}

static struct cave_report *report_on_names(const char *one, const char *other)
{
    char text[512];
    snprintf(text, sizeof text,
             "6\n0 hunter 1 2 3 %s\n1 empty 0 2 4 %s\n2 empty 0 1 5 C\n3 empty 0 4 5 D\n4 empty 1 "
             "3 5 E\n5 wumpus 2 3 4 F\n",
             one, other);
    return read_as_programs_do(text, CAVE_READ_STRICT, 0);
}

TEST(names_go_by_how_they_print)
{
    static const struct {
        const char *one, *other;
        uint64_t codes;
    } cases[] = {
        {"Caf\u00e9", "Cafe\u0301", BIT(DUPLICATE_NAME)},
        {"Porch", "Por\u200bch", BIT(DUPLICATE_NAME)},
        {"Old Well", "Old\u00a0We\u00adll", BIT(DUPLICATE_NAME)},
        {"Well", "\"Well \"", BIT(DUPLICATE_NAME)},
        {"\ud55c", "\u1112\u1161\u11ab", BIT(DUPLICATE_NAME)},
        {"A", "\u200b", BIT(BAD_NAME)},
        {"\u3164", "\u2060\u3000\u2800", BIT(BAD_NAME)},
        {"Cafe", "Caf\u00e9", 0},
        {"Well", "well", 0},
        {"x2", "x\u00b2", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct cave_report *report = report_on_names(cases[i].one, cases[i].other);
        enum cave_grade grade;
        assert_int_equal(codes_in(report), cases[i].codes);
        assert_int_equal(cave_find_grade(report->cave, CAVE_RULES_GRENADE, &grade), CAVE_OK);
        assert_true(cases[i].codes == BIT(BAD_NAME) ||
                    (grade == CAVE_GRADE_LUCK) == (cases[i].codes != 0));
        cave_report_free(report);
    }
}

TEST(widths_need_no_locale)
{
    assert_int_equal(text_columns("Cafe\u0301"), 4);
    assert_int_equal(text_columns("\u98ce\u6d1e \U0001f987"), 7);
    assert_int_equal(text_columns("\u092b\u093e"), 2);
}

static void awkward_name(struct rng *rng, char name[ROOM], bool may_be_bad)
{
    static const char *const pieces[] = {
        "0",      "2",      "4",      "5",      "77",      "02",     " ",      " ",    " ",   "\"",
        "\"",     ",",      ";",      "#",      "'",       "a",      "Rivers", "pits", "```", "-1",
        "\u00a0", "\u200b", "\ufeff", "\u00e9", "e\u0301", "\u6d1e", "\t",     "\033"};
    char *end = name;
    for (int count = 1 + rng_below(rng, 4); count > 0; count--)
        end = stpcpy(end, pieces[rng_below(rng, COUNT_OF(pieces) - (may_be_bad ? 0 : 2))]);
}

/* A prism, in which some passages may lead astray and each name may be in quotes. */
static char *awkward_file(struct rng *rng)
{
    static const char *const statuses[SIZE] = {"hunter", "empty", "pits", "pits", "bats", "wumpus"};
    static const int prism[SIZE][CAVE_PASSAGES] = {{1, 2, 3}, {0, 2, 4}, {0, 1, 5},
                                                   {0, 4, 5}, {1, 3, 5}, {2, 3, 4}};
    const int first = rng_below(rng, 2);
    struct buffer file;
    fprintf(buffer_open(&file), "%d\n", SIZE);
    for (int chamber = 0; chamber < SIZE; chamber++) {
        char name[ROOM];
        fprintf(file.stream, "%d %s", chamber + first,
                chamber == 1 && rng_below(rng, 4) == 0 ? "pits" : statuses[chamber]);
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            fprintf(file.stream, " %d",
                    first + (rng_below(rng, 30) ? prism[chamber][passage] : rng_below(rng, SIZE)));
        awkward_name(rng, name, true);
        fprintf(file.stream, rng_below(rng, 2) ? " \"%s\"\n" : " %s\n", name);
    }
    return buffer_close(&file);
}

static void assert_reads_back(const struct cave *cave, uint64_t allowed, uint64_t known_codes)
{
    char *text = text_of(cave);
    struct cave_report *again = read_as_programs_do(text, CAVE_READ_STRICT, allowed);
    if (!again->cave || codes_in(again) & ~known_codes)
        fail_now(text, __FILE__, __LINE__);
    for (int chamber = 0; chamber < cave_size(cave); chamber++) {
        assert_string_equal(cave_name(again->cave, chamber), cave_name(cave, chamber));
        assert_int_equal(cave_contents(again->cave, chamber), cave_contents(cave, chamber));
        for (int passage = 0; passage < CAVE_PASSAGES; passage++)
            assert_int_equal(cave_leads_to(again->cave, chamber, passage),
                             cave_leads_to(cave, chamber, passage));
    }
    cave_report_free(again);
    free(text);
}

TEST(whatever_fix_writes_reads_back_the_same_with_no_new_finding)
{
    struct rng rng = {1};
    int written = 0;
    for (int trial = 0; trial < 60000; trial++) {
        char *file = awkward_file(&rng);
        const uint64_t allowed =
            trial % 3 ? PLAYABLE_FAULTS & (trial % 3 == 1 ? ~(uint64_t)0 : rng_next(&rng)) : 0;
        struct cave_report *fixed = read_as_programs_do(file, CAVE_READ_REPAIR, allowed);
        if (fixed->errors == fixed->repairable) {
            assert_reads_back(fixed->cave, allowed,
                              codes_in(fixed) & (BIT(DUPLICATE_NAME) | BIT(HOPELESS)));
            written++;
        }
        cave_report_free(fixed);
        free(file);
    }
    assert_true(written > 20000);
}

TEST(whatever_is_generated_reads_back_the_same_with_no_new_finding)
{
    struct rng rng = {2};
    int written = 0;
    for (int trial = 0; trial < 10000; trial++) {
        char names[2 * SIZE][ROOM], *file = awkward_file(&rng);
        const char *list[COUNT_OF(names)];
        for (int i = 0; i < COUNT_OF(names); i++)
            awkward_name(&rng, (char *)(list[i] = names[i]), false);
        struct cave_report *map = read_as_programs_do(file, CAVE_READ_MAP, 0);
        struct cave_recipe recipe = recipe_for(SIZE, 1, 0, 0, CAVE_DIFFICULTY_ANY);
        recipe.map = map->errors == 0 ? map->cave : NULL;
        recipe.names = list;
        recipe.name_count = COUNT_OF(list);
        recipe.one_word = trial % 2;
        struct cave *cave;
        struct cave_remark remark;
        const struct cave_generator generator = generator_for(&(struct request){.recipe = recipe});
        if (cave_generator_run(&generator, file, &cave, &remark) == CAVE_OK) {
            assert_reads_back(cave, 0, recipe.map ? codes_in(map) & BIT(DUPLICATE_NAME) : 0);
            written++;
        }
        cave_free(cave);
        cave_report_free(map);
        free(file);
    }
    assert_true(written > 3000);
}

TEST(a_number_is_quoted_only_where_it_could_be_a_passage)
{
    struct cave_report *report = report_on_names("5", "77 Steps");
    char *text = text_of(report->cave);
    assert_contains(text, " 3 5\n1 empty 0 2 4 77 Steps\n");
    free(text);
    cave_report_free(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_go_by_how_they_print),
        cmocka_unit_test(widths_need_no_locale),
        cmocka_unit_test(whatever_fix_writes_reads_back_the_same_with_no_new_finding),
        cmocka_unit_test(whatever_is_generated_reads_back_the_same_with_no_new_finding),
        cmocka_unit_test(a_number_is_quoted_only_where_it_could_be_a_passage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
