/* Caves to test with. */
#include "support/support.h"

struct cave_report *report_on(const char *text, const struct cave_read_options *options)
{
    FILE *in = fmemopen((char *)text, strlen(text), "r");
    require(in);
    struct cave_report *report;
    require(cave_read(in, options, &report) == CAVE_OK);
    fclose(in);
    return report;
}

struct cave *cave_from(const char *text)
{
    struct cave_report *report = report_on(text, NULL);
    struct cave *cave = report->cave;
    require(cave);
    report->cave = NULL;
    cave_report_free(report);
    return cave;
}

struct cave *sample_cave(const char *name)
{
    const char *folder = getenv("CAVES");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "caves", name);
    char *text = read_text(path);
    struct cave *cave = cave_from(text);
    free(text);
    return cave;
}

struct cave *generated(const struct cave_recipe *recipe, int seed)
{
    char text[16];
    snprintf(text, sizeof text, "%d", seed);
    struct cave *cave;
    struct cave_remark remark;
    if (cave_generate(recipe, text, &cave, &remark) != CAVE_OK)
        fail_now(remark.text, __FILE__, __LINE__);
    return cave;
}

char *text_of(const struct cave *cave)
{
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    require(out);
    require(cave_write(cave, out) == CAVE_OK);
    fclose(out);
    return text;
}
