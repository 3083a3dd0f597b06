#include "kept_options.h"

#include <stdlib.h>
#include <string.h>

#include "common/files/path.h"

/* Whether the run is about one student's work, or work that the folder has already. */
static bool is_special_case(const struct results_folder *folder,
                            const struct cavemark_options *options)
{
    char *top = path_target(folder->path),
         *first = path_target(options->path_count ? options->paths[0] : "/");
    const bool is_special =
        !folder->is_new && (options->students.count > 0 || path_is_within(first, top));
    free(top);
    free(first);
    return is_special;
}

/* The two commands go together, and so do a column and its maximum. What one student's program
 * needed is not kept for the class. */
static void merge_texts(struct results_folder *folder, struct cavemark_options *options)
{
    const char **text = options->text, *column = recalled(folder, option_name(OPTION_COLUMN));
    const bool is_special = is_special_case(folder, options),
               has_command = text[OPTION_BUILD] || text[OPTION_RUN],
               is_new_column =
                   text[OPTION_COLUMN] && column && strcmp(text[OPTION_COLUMN], column) != 0;
    char *set = has_text(text[OPTION_SET]) ? path_target(text[OPTION_SET]) : NULL;
    for (enum text_option option = OPTION_BUILD; option < OPTION_ID; option++) {
        const bool is_given = text[option] || (option <= OPTION_RUN && has_command) ||
                              (option == OPTION_OUT_OF && is_new_column);
        if (is_given && is_special && option <= OPTION_ALLOW_READ)
            continue;
        if (is_given)
            remember(folder, option_name(option), option == OPTION_SET ? set : text[option]);
        text[option] = recalled(folder, option_name(option));
    }
    free(set);
}

static bool merge_rules(struct results_folder *folder, struct cavemark_options *options)
{
    const char *kept = recalled(folder, "rules");
    if (kept && options->rules && strcmp(kept, options->rules) != 0) {
        cli_remark("%s has the marks of the %s assignment; give the %s one a folder of its own",
                   folder->path, kept, options->rules);
        return false;
    }
    options->rules = kept ? kept : options->rules;
    settle_options(options, &folder->scheme);
    if (!kept)
        remember(folder, "rules", folder->scheme.assignment->name);
    return true;
}

static bool merge_weights(struct results_folder *folder, const char *path)
{
    const char *kept = recalled(folder, "weights");
    if (!weights_read(&folder->scheme, path) ||
        (!path && kept && !weights_recall(&folder->scheme, kept, folder->path, 1)))
        return false;
    char *weights = weights_describe(&folder->scheme);
    if (kept && strcmp(kept, weights) != 0)
        cli_remark("%s: everyone is scored again from their verdicts, with the new weights",
                   folder->path);
    remember(folder, "weights", weights);
    free(weights);
    return true;
}

static bool load_roster(struct results_folder *folder, const char *const given[])
{
    const char *kept[OPTIONS_KEPT];
    for (enum text_option option = OPTION_ID; option < OPTIONS_KEPT; option++)
        kept[option] = recalled(folder, option_name(option));
    const struct roster_request request = {
        given[OPTION_ROSTER],
        .given = {given[OPTION_ID], given[OPTION_NAME_COLUMN], given[OPTION_SECTION_COLUMN],
                  given[OPTION_ENCODING]},
        .kept = {kept[OPTION_ID], kept[OPTION_NAME_COLUMN], kept[OPTION_SECTION_COLUMN],
                 kept[OPTION_ENCODING]}};
    if (results_load(folder, request) != EXIT_DONE)
        return false;
    for (enum text_option option = OPTION_NAME_COLUMN; option < OPTIONS_KEPT; option++)
        if (given[option])
            remember(folder, option_name(option), given[option]);
    if (folder->roster.id_column)
        remember(folder, option_name(OPTION_ID), folder->roster.id_column);
    return true;
}

/* A maximum that was remembered gives way to the export's. */
static bool find_column(struct results_folder *folder, const char *title, const char *out_of,
                        bool is_out_of_given)
{
    const struct gradebook *book = &folder->roster.book;
    struct mark_column *column = &folder->column;
    double maximum = 0;
    if (title && book->header.count == 0) {
        cli_remark(
            "--column needs --roster with the gradebook's export, whose columns have titles");
        return false;
    }
    if (!find_mark_column(column, book, title) || column->column == NO_COLUMN)
        return !title;
    if (out_of && read_mark(out_of, &maximum) && column->maximum == 0)
        column->maximum = maximum;
    if (column->maximum == 0)
        cli_remark("%s does not say what '%s' is out of; give that with --out-of", book->path,
                   row_cell(&book->header, column->column));
    else if (is_out_of_given && maximum != column->maximum)
        cli_remark("%s says that '%s' is out of %.10g, and not %s; leave out --out-of", book->path,
                   row_cell(&book->header, column->column), column->maximum, out_of);
    return column->maximum > 0 && (!is_out_of_given || maximum == column->maximum);
}

bool load_with_options(struct results_folder *folder, struct cavemark_options *options)
{
    const char *const *text = options->text;
    const bool is_out_of_given = text[OPTION_OUT_OF];
    merge_texts(folder, options);
    return merge_rules(folder, options) && merge_weights(folder, text[OPTION_WEIGHTS]) &&
           load_roster(folder, text) &&
           find_column(folder, text[OPTION_COLUMN], text[OPTION_OUT_OF], is_out_of_given);
}
