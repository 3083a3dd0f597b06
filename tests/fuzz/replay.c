/* Runs a fuzz target over its corpus as an ordinary test, with any compiler. */
#include <glob.h>
#include <sys/stat.h>

#include "base/text.h"
#include "support/support.h"
#include "target.h"

static const char *corpus;

TEST(every_input_of_the_corpus_passes)
{
    glob_t inputs;
    char *pattern = text_format("%s/*", corpus);
    require(glob(pattern, 0, NULL, &inputs) == 0);
    for (size_t i = 0; i < inputs.gl_pathc; i++) {
        struct stat file;
        require(stat(inputs.gl_pathv[i], &file) == 0);
        char *bytes = read_text(inputs.gl_pathv[i]);
        assert_int_equal(LLVMFuzzerTestOneInput((const uint8_t *)bytes, (size_t)file.st_size), 0);
        free(bytes);
    }
    globfree(&inputs);
    free(pattern);
}

int main(int argc, char *argv[])
{
    corpus = argc > 1 ? argv[1] : ".";
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_input_of_the_corpus_passes)};
    return cmocka_run_group_tests_name(corpus, tests, NULL, NULL);
}
