/* Text, tables and random numbers. */
#include "support/support.h"

#include "base/rng.h"
#include "base/table.h"
#include "base/text.h"

TEST(only_well_formed_utf8_is_valid)
{
    static const struct {
        const char *text;
        size_t valid;
    } cases[] = {
        {"plain text, long enough", 23},  {"Caf\xc3\xa9 \xe6\xb4\x9e \xf0\x9f\xa6\x87", 14},
        {"Caf\xe9 au lait", 3},           {"ab\xc3", 2},
        {"\xc0\xaf overlong", 0},         {"\xed\xa0\x80 surrogate", 0},
        {"\xf4\x90\x80\x80 too high", 0},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(text_valid_prefix(cases[i].text, strlen(cases[i].text)), cases[i].valid);
}

TEST(escaping_leaves_only_printable_text)
{
    char *safe = text_escaped("a\033[2J\x7f \xc2\x9b \xff\xc3\xa9\n");
    assert_string_equal(safe, "a\\x1b[2J\\x7f \\xc2\\x9b \\xff\xc3\xa9\\x0a");
    free(safe);
}

TEST(a_table_numbers_keys_in_the_order_met)
{
    struct table table = {0};
    assert_int_equal(table_find(&table, "a", 1), -1);
    for (int pass = 0; pass < 2; pass++)
        for (int key = 0; key < 5000; key++)
            assert_int_equal(table_add(&table, &key, sizeof key), key);
    assert_int_equal(table_add(&table, "a key of many bytes", 19), 5000);
    assert_int_equal(table_find(&table, "a key of many bytez", 19), -1);
    assert_string_equal(table_key(&table, 5000), "a key of many bytes");
    table_free(&table);
}

/* The first outputs of the reference SplitMix64 from a state of 0. */
TEST(the_generator_is_splitmix64)
{
    struct rng rng = {0};
    assert_true(rng_next(&rng) == 0xe220a8397b1dcdafU);
    assert_true(rng_next(&rng) == 0x6e789e6aa1b965f4U);
}

/* Without rejection, a third of the values below this bound would come up half as often again. */
TEST(ranges_have_no_bias)
{
    struct rng rng = rng_from_seed("bias", "test");
    int counts[3] = {0};
    for (int i = 0; i < 30000; i++)
        counts[rng_below(&rng, 3 << 29) % 3]++;
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 9700, 10300);
}

TEST(streams_differ_by_seed_purpose_and_attempt)
{
    const struct rng rng = rng_from_seed("ab", "c");
    assert_true(rng.state != rng_from_seed("a", "bc").state);
    assert_true(rng_branch(&rng, 0).state != rng_branch(&rng, 1).state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_well_formed_utf8_is_valid),
        cmocka_unit_test(escaping_leaves_only_printable_text),
        cmocka_unit_test(a_table_numbers_keys_in_the_order_met),
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(ranges_have_no_bias),
        cmocka_unit_test(streams_differ_by_seed_purpose_and_attempt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
