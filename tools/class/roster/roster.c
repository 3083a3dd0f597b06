/* A roster in which a header is found is read as a gradebook, and any other as one student a line.
 * Two checks stop a set's students from getting new caves by accident: a set that was made from a
 * table's whole lines goes on being read that way, and an ID column that is new to the set must
 * give mostly the students that it has. --force can override each. */
#include "class/roster/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "class/roster/columns.h"
#include "class/roster/gradebook.h"
#include "class/roster/roster_file.h"
#include "common/files/list.h"

static enum exit_status number_students(struct students *students, int count,
                                        const struct students *members)
{
    if (count > MAX_SET) {
        cli_remark("the limit is %d caves in a set", MAX_SET);
        return EXIT_FAULT;
    }
    for (int number = 1; number <= count; number++) {
        char *id = cli_need(text_format("%d", number));
        class_list_add(students, members, id, NULL, NULL, number);
        free(id);
    }
    return EXIT_DONE;
}

static enum exit_status read_lines(struct students *students, const struct gradebook *book,
                                   char *text)
{
    if (!*text) /* which fmemopen() may refuse */
        return EXIT_DONE;
    struct list lines = {0};
    FILE *in = cli_need(fmemopen(text, strlen(text), "r"));
    const enum exit_status status = list_take_lines(&lines, in, book->path, MAX_SET);
    for (int i = 0; status == EXIT_DONE && i < lines.count; i++)
        class_list_add(students, book->members, lines.items[i], NULL, NULL, lines.lines[i]);
    fclose(in);
    list_free(&lines);
    return status;
}

/* Whether most lines have two separators or more. One is not enough, since a name may hold a
 * comma. */
static bool looks_like_a_table(const char *text)
{
    int lines = 0, rows = 0;
    while (*(text += strspn(text, "\r\n,;\t "))) {
        int separators = 0;
        for (; *text && *text != '\r' && *text != '\n'; text++)
            separators += strchr(",;\t", text[0]) && !strchr(",;\t\r\n", text[1]);
        lines++;
        rows += separators >= 2;
    }
    return 2 * rows > lines && lines > 1;
}

static enum exit_status read_list(struct students *students, const struct gradebook *book,
                                  char *text)
{
    if (looks_like_a_table(text) && book->id_column) {
        cli_remark("%s: no header has this set's ID column, '%s'; --id names another", book->path,
                   book->id_column);
        return EXIT_FAULT;
    }
    if (looks_like_a_table(text))
        cli_note("%s: no header is known, so each whole line is a student. If it is a table, "
                 "name its ID column with --id",
                 book->path);
    return read_lines(students, book, text);
}

/* Reads a table as one student a line, for a set that was made that way. Its students have those
 * caves, so only --force, with --id or with another seed, changes how it is read. */
static enum exit_status read_as_before(struct students *students, const struct gradebook *book,
                                       char *text)
{
    cli_remark("%s: %s this set was made from the table's whole lines, so a student whose marks "
               "change gets a new cave. --id COLUMN --force goes by ID, with new caves for all",
               book->path, book->id_column ? "--id cannot apply:" : "warning:");
    return book->id_column ? EXIT_FAULT : read_lines(students, book, text);
}

/* A column that the set has not gone by before must hold the IDs that it has. */
static enum exit_status check_new_id(const struct roster *roster,
                                     const struct existing_set *existing, const char *path)
{
    const char *before = existing->id_column;
    if ((before && same_title(before, roster->id_column)) ||
        are_mostly_members(&roster->students, existing->members))
        return EXIT_DONE;
    if (before)
        cli_remark("%s: this set was made with --id %s, not %s", path, before, roster->id_column);
    cli_remark("%s: by '%s', most students are not those of this set, so nothing was written. Name "
               "the column that it goes by with --id, or use --force to give them new caves",
               path, roster->id_column);
    return EXIT_FAULT;
}

static enum exit_status read_text(struct roster *roster, const struct roster_request *request,
                                  const struct existing_set *existing, char *text)
{
    const char *given = request->id_column;
    const bool is_alone = existing->is_set_aside;
    const struct gradebook book = {request->path, text_after_mark(text),
                                   given || is_alone ? given : existing->id_column,
                                   existing->members, .favours_members = !is_alone};
    const bool is_table = has_header(&book);
    if (!is_table && !given)
        return read_list(&roster->students, &book, text);
    const bool starts_anew = request->force && (given || !existing->keeps_seed);
    if (is_table && !existing->id_column && !starts_anew && header_is_a_member(&book))
        return read_as_before(&roster->students, &book, text);
    const enum exit_status status = gradebook_read(&book, &roster->students, &roster->id_column);
    return status == EXIT_DONE && !request->force ? check_new_id(roster, existing, book.path)
                                                  : status;
}

enum exit_status roster_make(struct roster *roster, const struct roster_request *request,
                             const struct existing_set *existing)
{
    if (!request->path)
        return number_students(&roster->students, request->count, existing->members);
    const char *given = request->encoding;
    const struct encoding encoding = {given ? given : existing->encoding, given != NULL};
    char *text = NULL;
    enum exit_status status = read_roster_file(request->path, encoding, &text);
    if (status == EXIT_DONE)
        status = read_text(roster, request, existing, text);
    free(text);
    return status == EXIT_DONE ? class_list_check(&roster->students, request->path) : status;
}

void roster_free(struct roster *roster)
{
    students_free(&roster->students);
    free(roster->id_column);
}
