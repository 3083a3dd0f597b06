#include "manifest.h"

#include <stdlib.h>
#include <string.h>

#include <cave/solve.h>

#include "base/text.h"
#include "common/cli.h"
#include "common/input.h"
#include "rules/rule_set.h"

void manifest_write_header(FILE *out)
{
    fputs("student,path,grade,route\n", out);
}

static bool starts_formula(const char *text)
{
    text += strspn(text, " \"");
    return *text && strchr("=+-@", *text);
}

/* An apostrophe makes a spreadsheet take what follows as text. One goes after each semicolon that
 * needs it too, since many spreadsheets split a .csv there, whatever the quotes say. */
static void write_student(FILE *out, const char *student)
{
    char *text = cli_need(text_escaped(student));
    const char *quote = strpbrk(text, ",;\"") ? "\"" : "";
    fputs(quote, out);
    for (const char *next = text; *next; next++) {
        if ((next == text || next[-1] == ';') && starts_formula(next))
            fputc('\'', out);
        if (*next == '"')
            fputc('"', out);
        fputc(*next, out);
    }
    fputs(quote, out);
    free(text);
}

enum cave_status manifest_write_row(FILE *out, const char *student, const char *folder,
                                    const struct cave *cave, enum cave_rules rules)
{
    enum cave_grade grade;
    struct cave_route route = {0};
    enum cave_status status = cave_find_grade(cave, rules, &grade);
    const bool has_grade = status == CAVE_OK; /* a map that is not valid has none */
    if (has_grade)
        status = cave_find_route(cave, rules, &route);
    write_student(out, student);
    fprintf(out, ",%s/" USUAL_CAVE_FILE ",%s,", folder, has_grade ? cave_grade_name(grade) : "");
    const char *quote = route.length > 1 ? "\"" : "";
    fputs(quote, out);
    write_commands(out, route.commands, route.length, rules);
    fprintf(out, "%s\n", quote);
    cave_route_free(&route);
    return status == CAVE_NO_MEMORY ? status : CAVE_OK;
}
