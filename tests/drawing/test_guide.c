/* The commands that the README and the teacher's guide tell people to type. */
#include "support/support.h"

/* cavemark exits with 1 when someone has lost marks. */
TEST(the_teachers_guide_runs_from_top_to_bottom)
{
    write_text("guide.sh", "cavemark() { command cavemark \"$@\" || [ $? = 1 ]; }\n");
    expect(0, "sh \"$SOURCE/tools/practice.sh\" . && "
              "sed -n 's/^    //p' \"$SOURCE/docs/teaching.md\" >>guide.sh && sh -e guide.sh");
    assert_string_equal(expect(0, "cut -d, -f5,7 marks/upload.csv")->out,
                        "Section\npreed,100\nzmuller,97.87\nsadeyemi,100\n");
    expect(0, "grep -q preed,Monday,100 arrow-marks/upload.csv");
    expect(0, "test -s marks/zmuller/failures/pit/caves.dat && grep -c '#length=' class/links.csv "
              "| grep -x 4");
    assert_int_equal(count_occurrences(expect(0, "pdftotext keys.pdf -")->out, "That wins."), 4);
    expect(
        0,
        "pdfinfo exam-monday.pdf | grep '^Pages: *2$' && pdfinfo answers.pdf | grep '^Pages: *1$'");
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
