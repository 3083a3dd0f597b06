/* A roster is read, its students are matched with the set's members, and then each gets a folder.
 */
#include "class/roster/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "class/owners.h"
#include "class/roster/class_list.h"
#include "class/roster/matching.h"
#include "class/roster/roster_file.h"
#include "class/roster/table_roster.h"

/* An address in a line is an ID too, so the rest of that line may change. */
static void take_addresses(struct student *student)
{
    struct list words = {0};
    list_split(&words, student->id, CSV_SEPARATORS " <>()\"");
    for (int i = 0; i < words.count; i++)
        if (is_address(words.items[i]))
            ids_add(&student->ids, ID_ADDRESS, words.items[i]);
    list_free(&words);
}

static enum exit_status take_lines(struct students *students, const struct roster_request *request,
                                   const struct list *lines, int first)
{
    for (int i = first; i < lines->count; i++) {
        struct student student = {cli_need(strdup(lines->items[i])), .line = lines->lines[i]};
        take_addresses(&student);
        class_list_add(students, student);
    }
    drop_shared_ids(students);
    const struct id_source source = {request->path, ID_OTHER, .is_sets = true,
                                     .was_named = !request->path,
                                     .starts_anew = request->starts_anew};
    if (!match_students(students, request->members, source))
        return EXIT_FAULT;
    FOR_EACH_STUDENT (student, students)
        if (is_address(student->id)) /* which would only be said twice */
            list_free(&student->ids);
    class_list_settle(students, request->members,
                      request->kept.id_column ? IDS_OF_MEMBERS : IDS_AS_GIVEN);
    return EXIT_DONE;
}

static enum exit_status number_students(struct students *students,
                                        const struct roster_request *request)
{
    if (request->count > MAX_SET) {
        cli_remark("the limit is %d caves in a set", MAX_SET);
        return EXIT_FAULT;
    }
    struct list numbers = {0};
    for (int number = 1; number <= request->count; number++)
        list_add(&numbers, text_format("%d", number), number);
    const enum exit_status status = take_lines(students, request, &numbers, 0);
    list_free(&numbers);
    return status;
}

static bool is_titled_addresses(const struct list *lines)
{
    for (int i = 1; i < lines->count; i++)
        if (!is_address(lines->items[i]))
            return false;
    return lines->count > 2 && !strchr(lines->items[0], '@');
}

static enum exit_status take_list(struct students *students, const struct roster_request *request,
                                  const struct list *lines)
{
    const struct roster_settings *given = &request->given;
    const char *column = given->id_column     ? given->id_column
                         : given->name_column ? given->name_column
                                              : given->section_column;
    if (column) {
        cli_remark("%s: this is a list of one student a line, so there is no column '%s'",
                   request->path, column);
        return EXIT_FAULT;
    }
    const bool has_title = is_titled_addresses(lines);
    if (has_title)
        cli_note("%s:%d: skipped '%s', which is above a column of addresses", request->path,
                 lines->lines[0], lines->items[0]);
    return take_lines(students, request, lines, has_title);
}

/* Returns false, and leaves *status, if the text is no table. */
static bool try_as_table(struct roster *roster, const struct roster_request *request,
                         const char *text, enum exit_status *status)
{
    const char *given = request->given.id_column;
    const enum roster_form form =
        gradebook_read(&roster->book, request->path, text_after_mark(text),
                       given ? given : request->kept.id_column, given, request->members);
    if (form == FORM_LIST)
        gradebook_free(&roster->book);
    else
        *status = form == FORM_TABLE ? roster_from_table(roster, request) : EXIT_FAULT;
    return form != FORM_LIST;
}

/* A spreadsheet that did not know a table's separator saves each line as one quoted cell, so the
 * lines of a list are tried again without their quotes. */
static enum exit_status read_text(struct roster *roster, const struct roster_request *request,
                                  char *text)
{
    enum exit_status status = EXIT_DONE;
    if (!*text || try_as_table(roster, request, text, &status)) /* fmemopen() needs some text */
        return status;
    struct list lines = {0};
    FILE *in = cli_need(fmemopen(text, strlen(text), "r"));
    status = list_take_lines(&lines, in, request->path, MAX_SET);
    char *unquoted = list_join(&lines, "\n");
    if (status == EXIT_DONE && !try_as_table(roster, request, unquoted, &status))
        status = take_list(&roster->students, request, &lines);
    free(unquoted);
    fclose(in);
    list_free(&lines);
    return status;
}

enum exit_status roster_make(struct roster *roster, const struct roster_request *request)
{
    if (!request->path)
        return number_students(&roster->students, request);
    const char *given = request->given.encoding;
    const struct encoding encoding = {given ? given : request->kept.encoding, given != NULL};
    roster->text = request->text ? cli_need(strdup(request->text)) : NULL;
    enum exit_status status =
        roster->text ? EXIT_DONE : read_roster_file(request->path, encoding, &roster->text);
    if (status == EXIT_DONE)
        status = read_text(roster, request, roster->text);
    return status == EXIT_DONE ? class_list_check(&roster->students, request->path) : status;
}

void roster_free(struct roster *roster)
{
    students_free(&roster->students);
    gradebook_free(&roster->book);
    free(roster->id_column);
    free(roster->text);
}
