#include "class/roster/table_roster.h"

#include <stdlib.h>

#include "base/text.h"
#include "class/roster/class_list.h"
#include "class/roster/id_column.h"
#include "class/roster/matching.h"
#include "class/roster/skipped_rows.h"

/* Finds a column that is named on the command line, or else by the recipe. A recipe's number holds
 * only for a table like the one that needed it. False, after a remark, if the first is not there.
 */
static bool find_named(const struct gradebook *book, const char *given, const char *kept,
                       bool keeps_numbers, struct cell_source *source)
{
    const char *name = given                                                ? given
                       : kept && (keeps_numbers || !is_column_number(kept)) ? kept
                                                                            : NULL;
    const struct cell_source found = name ? find_source(&book->header, book->width, name) : *source;
    if (found.column != NO_COLUMN)
        *source = found;
    else if (given)
        cli_remark("%s: there is no column '%s'", book->path, given);
    return found.column != NO_COLUMN || !given;
}

/* Sets *id to the index of the ID column that is named, or to -1. */
static bool find_named_columns(struct gradebook *book, const struct roster_request *request,
                               int *id)
{
    const struct roster_settings *given = &request->given, *kept = &request->kept;
    struct columns *columns = &book->columns;
    struct cell_source source = {NO_COLUMN, NO_COLUMN};
    const bool is_unknown = book->header.count == 0 || columns->name.column == NO_COLUMN;
    if (!find_named(book, given->name_column, kept->name_column, is_unknown, &columns->name) ||
        !find_named(book, given->section_column, kept->section_column, is_unknown,
                    &columns->section) ||
        !find_named(book, given->id_column, kept->id_column,
                    book->header.count == 0 || columns->id_count == 0, &source))
        return false;
    if (given->id_column && same_title(given->id_column, "name") &&
        columns->name.column != NO_COLUMN)
        source = columns->name;
    const enum id_kind kind = source.column == columns->name.column || source.second != NO_COLUMN
                                  ? ID_NAME
                              : source.column == book->addresses ? ID_ADDRESS
                                                                 : ID_OTHER;
    *id = source.column == NO_COLUMN ? -1 : add_id_column(columns, source, kind);
    return true;
}

static enum exit_status ask_for_id(const struct gradebook *book)
{
    show_columns(book);
    cli_remark("%s: nothing was written. Name the column that says who each student is, by its "
               "title or its number, as in --id 2",
               book->path);
    return EXIT_FAULT;
}

static bool anyone_has(const struct students *members, enum id_kind kind)
{
    FOR_EACH_STUDENT (member, members)
        if (kinds_in(&member->ids) & 1U << kind)
            return true;
    return false;
}

static bool anyone_is_sure(const struct students *members)
{
    FOR_EACH_STUDENT (member, members)
        if (member->listing == LISTED && has_sure_id(member, members))
            return true;
    return false;
}

/* A running number stays only if it has been recorded as an ID, or if there is nothing else. */
static bool may_go_on_by(const struct gradebook *book, int id, const struct students *members)
{
    const struct id_column *column = &book->columns.ids[id];
    if (column->flaw == FLAW_RUNNING)
        return anyone_has(members, column->kind) || book->columns.id_count == 1;
    return column->flaw > FLAW_ROUNDED || (column->flaw == FLAW_ROUNDED && anyone_is_sure(members));
}

/* Returns the index of the ID column, or -1 after a remark. `named` is from find_named_columns().
 */
static int settle_id_column(const struct gradebook *book, const struct roster_request *request,
                            int named, struct id_source *source)
{
    const struct students *members = request->members;
    const int sets = request->starts_anew ? -1
                     : named >= 0 && !source->was_named
                         ? named
                         : find_sets_column(book, members, request->kept.id_column);
    const int id = source->was_named                                ? named
                   : sets >= 0 && may_go_on_by(book, sets, members) ? sets
                                                                    : choose_id_column(book);
    if (id < 0)
        return -1;
    const struct id_column *column = &book->columns.ids[id];
    const bool is_fatal =
        source->was_named &&
        (column->flaw == FLAW_CHANGES || (column->flaw == FLAW_ROUNDED && members->count == 0));
    if (is_fatal || column->flaw == FLAW_ROUNDED)
        say_flaw(book, column, is_fatal);
    source->kind = column->kind;
    source->is_sets = id == sets;
    source->is_running = column->flaw == FLAW_RUNNING;
    return is_fatal ? -1 : id;
}

static void say_what_was_taken(const struct gradebook *book, const char *title)
{
    const char *students = plural(book->count, "student", "students");
    if (book->header.count)
        cli_note("%s: %d %s below the header on line %d; the ID is '%s'", book->path, book->count,
                 students, book->header.line, title);
    else
        cli_note("%s: %d %s, and no header; the ID is column %s", book->path, book->count, students,
                 title);
}

/* A roster that goes by another column must prove to be this class's. So must one with no header,
 * whose columns may have moved. */
static bool is_of_this_class(const struct students *students, const struct roster_request *request,
                             const char *title)
{
    const char *before = request->kept.id_column;
    int known = 0;
    FOR_EACH_STUDENT (student, students)
        known += student->member != NOBODY;
    if (request->force || (before && same_title(before, title) && !is_column_number(title)) ||
        is_most_of_class(known, students->count, request->members))
        return true;
    if (request->is_for_marks) {
        cli_remark(
            "%s: by '%s', most students are not those who have been marked, so nothing was "
            "written. Give a roster with the same IDs as before, or name their column with --id",
            request->path, title);
        return false;
    }
    if (before && !same_title(before, title))
        cli_remark("%s: this set was made with --id %s, not %s", request->path, before, title);
    cli_remark(
        "%s: by '%s', most students are not those of this set, so nothing was written. Run it "
        "once with the set's last roster, so that it learns their other IDs; or name its column "
        "with --id; or use --force to give them new caves",
        request->path, title);
    return false;
}

static enum exit_status take_table(struct roster *roster, const struct roster_request *request,
                                   const struct gradebook *book, int id, struct id_source source)
{
    struct students *students = &roster->students;
    char *title = source_name(book, book->columns.ids[id].source);
    const bool is_adopted = source.is_sets || source.was_named || !request->kept.id_column ||
                            !anyone_is_sure(request->members);
    say_what_was_taken(book, title);
    take_students(book, &book->columns.ids[id], students);
    const enum exit_status status = match_students(students, request->members, source) &&
                                            is_of_this_class(students, request, title)
                                        ? EXIT_DONE
                                        : EXIT_FAULT;
    class_list_settle(students, request->members,
                      !is_adopted                                        ? IDS_OF_MEMBERS
                      : source.was_named || request->members->count == 0 ? IDS_AS_GIVEN
                                                                         : IDS_OR_OTHERS);
    if (is_adopted)
        roster->id_column = title;
    else
        free(title);
    return status;
}

enum exit_status roster_from_table(struct roster *roster, const struct roster_request *request)
{
    struct gradebook *book = &roster->book;
    struct id_source source = {book->path, .is_table = true, .was_named = request->given.id_column,
                               .starts_anew = request->starts_anew};
    const int rows = book->count;
    int id;
    if (!find_named_columns(book, request, &id))
        return ask_for_id(book);
    if (book->columns.id_count > 0 && !keep_only_students(book))
        return EXIT_FAULT;
    if (book->count > MAX_SET) {
        cli_remark("%s: there are more students than the limit of %d", book->path, MAX_SET);
        return EXIT_FAULT;
    }
    judge_id_columns(book, rows - book->count);
    if (request->may_go_by_participants)
        fall_back_on_participants(book);
    id = settle_id_column(book, request, id, &source);
    return id < 0 ? ask_for_id(book) : take_table(roster, request, book, id, source);
}
