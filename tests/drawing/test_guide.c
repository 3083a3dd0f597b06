/* The commands that the README and the teacher's guide tell people to type. */
#include "support/support.h"

TEST(the_teachers_guide_runs_from_top_to_bottom)
{
    assert_contains(
        expect(0, "sed -n 's/^    //p' \"$SOURCE/docs/teaching.md\" >guide.sh && sh -e guide.sh")
            ->out,
        "You win.");
    expect(0, "grep -q preed/,47,47 marks.csv && grep -q sadeyemi,47,47 marks.csv && test -s "
              "failures/zmuller/pit/caves.dat");
    assert_int_equal(count_occurrences(expect(0, "pdftotext keys.pdf -")->out, "That wins."), 3);
    expect(0, "pdfinfo exam-monday.pdf | grep '^Pages: *2$'");
}

TEST(the_readmes_one_line_and_the_demo_work)
{
    assert_contains(expect(0, "grep '^cavegen -s demo' \"$SOURCE/README.md\" >line.sh && sh "
                              "line.sh && test -s key.pdf")
                        ->out,
                    "You resign.");
    expect(0, "mkdir bin && cd bin && for p in cavegen cavecheck cavedot wumpus; do ln -s "
              "\"$(command -v $p)\" .; done");
    assert_contains(expect(0, "sh \"$SOURCE/tools/demo.sh\" bin && test -s bin/demo/key.pdf")->out,
                    "You win.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_teachers_guide_runs_from_top_to_bottom),
        cmocka_unit_test(the_readmes_one_line_and_the_demo_work),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
