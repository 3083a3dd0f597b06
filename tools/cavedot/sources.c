#include "sources.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include <glib.h>

#include "base/array.h"
#include "base/text.h"
#include "class/csv_cell.h"
#include "class/manifest.h"
#include "class/set_files.h"
#include "common/cli/buffer.h"
#include "common/cli/unicode.h"
#include "common/files/input.h"

#define REWRITE "run cavegen on the set again, which rewrites it"

struct student {
    struct manifest_row row; /* as it is to be shown, but for the path */
    char *order[3];          /* keys that sort by section, name and ID */
};

struct set {
    const char *folder;
    struct student *students;
    int count, capacity;
    enum cave_rules rules;
    bool has_foreign_bytes; /* its manifest is not UTF-8 */
};

static char *escaped(const char *text)
{
    return cli_need(text_escaped(text));
}

static void add_source(struct sources *sources, struct source source)
{
    sources->all =
        cli_need(array_grow(sources->all, &sources->capacity, sources->count + 1, sizeof source));
    sources->all[sources->count++] = source;
    guard_input(source.path, cave_input_type(source.path));
}

/* A path could tell a student too much, so a quiz has one only to tell its page from others. */
static void add_file(struct sources *sources, const struct cavedot_options *options,
                     const char *path)
{
    const bool is_alone = options->file_count == 1 || options->beside_input;
    const char *name = is_standard_stream(path) ? "Standard input" : path;
    const char *title = options->title                           ? options->title
                        : is_alone && options->view == VIEW_QUIZ ? "Find the wumpus"
                                                                 : name;
    add_source(sources, (struct source){cli_need(strdup(path)),
                                        escaped(is_alone && *title ? title : name),
                                        {escaped(title), escaped("")},
                                        options->reading.rules});
}

/* Case and accents do not count, and Lab 2 comes before Lab 10. For g_free(). */
static char *order_of(const char *text)
{
    char *letters = plain_letters(text);
    char *key = g_utf8_collate_key_for_filename(letters, -1);
    free(letters);
    return key;
}

static void take_student(void *context, struct manifest_row row)
{
    struct set *set = context;
    for (int column = 0; column < MANIFEST_COLUMNS; column++) {
        char *cell = row.cells[column];
        drop_apostrophes(cell);
        set->has_foreign_bytes |= text_valid_prefix(cell, strlen(cell)) < strlen(cell);
        row.cells[column] = column == MANIFEST_PATH ? cli_need(strdup(cell)) : escaped(cell);
        free(cell);
    }
    const char *id = row.cells[MANIFEST_STUDENT], *name = row.cells[MANIFEST_NAME];
    set->students =
        cli_need(array_grow(set->students, &set->capacity, set->count + 1, sizeof *set->students));
    set->students[set->count++] = (struct student){
        row, {order_of(row.cells[MANIFEST_SECTION]), order_of(*name ? name : id), order_of(id)}};
}

static int compare_students(const void *one, const void *other)
{
    const struct student *a = one, *b = other;
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(a->order); i++)
        order = strcmp(a->order[i], b->order[i]);
    return order ? order : strcmp(a->row.cells[MANIFEST_PATH], b->row.cells[MANIFEST_PATH]);
}

struct recipe_rules {
    enum cave_rules rules;
    bool is_recipe;
};

static bool take_rules(void *context, const char *option, const char *value)
{
    struct recipe_rules *found = context;
    const bool is_version = strcasecmp(option, "version") == 0;
    found->is_recipe |= is_version || strcasecmp(option, "seed") == 0;
    if (strcasecmp(option, "rules") == 0)
        found->rules = cli_rules(value);
    return !is_version || strcmp(value, "1") == 0;
}

/* Returns why the recipe cannot say, or NULL. */
static const char *read_rules(const char *path, enum cave_rules *rules)
{
    FILE *in = fopen(path, "r");
    if (!in)
        return strerror(errno);
    struct recipe_rules found = {*rules, false};
    cli_blame(path);
    const bool is_sound = read_recipe_lines(in, take_rules, &found) == 0 && !ferror(in);
    cli_blame(NULL);
    fclose(in);
    *rules = found.rules;
    return is_sound && found.is_recipe ? NULL : "this is no recipe that this release knows";
}

/* The recipe holds the seed, so an assistant may well not have been given it. Only the sets of the
 * first release never had one. */
static enum exit_status find_rules(struct set *set)
{
    char *path = set_file_path(set->folder, SET_RECIPE),
         *manifest = set_file_path(set->folder, SET_MANIFEST);
    struct stat file;
    const bool predates_recipes = lstat(path, &file) != 0 && !manifest_implies_recipe(manifest);
    const char *problem = predates_recipes ? NULL : read_rules(path, &set->rules);
    if (predates_recipes)
        cli_remark("%s has no recipe, so it is drawn under the %s rules; --rules names others",
                   set->folder, cave_describe_rules(set->rules)->name);
    if (problem)
        cli_remark("%s: %s, so the set's rules are unknown; name them with --rules", path, problem);
    free(path);
    free(manifest);
    return problem ? EXIT_TROUBLE : EXIT_DONE;
}

static enum exit_status read_students(struct set *set)
{
    char *paths[SET_FILES];
    for (int file = 0; file < SET_FILES; file++)
        guard_input(paths[file] = set_file_path(set->folder, (enum set_file)file), INPUT_OTHER);
    const enum table_file found = manifest_read(paths[SET_MANIFEST], NULL, take_student, set);
    if (found == TABLE_ABSENT && access(paths[SET_UNFINISHED], F_OK) == 0)
        cli_remark("%s: this set is unfinished: run cavegen on it again", set->folder);
    else if (found == TABLE_ABSENT)
        cli_remark("%s: Is a directory, and not a set, since it has no manifest.csv", set->folder);
    else if (found == TABLE_FOREIGN)
        cli_remark("%s: this is not UTF-8 text with the columns 'student' and 'path'; save it "
                   "as that, or move it away and " REWRITE,
                   paths[SET_MANIFEST]);
    else if (found == TABLE_READ && set->count == 0)
        cli_remark("%s: this lists no student", paths[SET_MANIFEST]);
    else if (set->has_foreign_bytes)
        cli_remark("%s: this is not UTF-8, so some names show codes such as \\xeb; " REWRITE,
                   paths[SET_MANIFEST]);
    for (int file = 0; file < SET_FILES; file++)
        free(paths[file]);
    if (found != TABLE_READ || set->count == 0)
        return EXIT_TROUBLE;
    qsort(set->students, (size_t)set->count, sizeof *set->students, compare_students);
    return EXIT_DONE;
}

static void put_detail(FILE *out, const char *label, const char *text)
{
    if (*text)
        fprintf(out, "%s%s%s", ftell(out) > 0 ? " · " : "", label, text);
}

/* Without a name, the ID is the title already. */
static void put_identity(FILE *out, char *const cells[])
{
    put_detail(out, "ID: ", *cells[MANIFEST_NAME] ? cells[MANIFEST_STUDENT] : "");
    put_detail(out, "Section: ", cells[MANIFEST_SECTION]);
}

static void add_student(struct sources *sources, const struct cavedot_options *options,
                        const struct set *set, char *const cells[])
{
    const char *name = cells[MANIFEST_NAME], *id = cells[MANIFEST_STUDENT];
    const char *title = *name ? name : *id ? id : "No name";
    if (!*cells[MANIFEST_PATH]) {
        cli_remark("%s: not drawn for %s, who has no path in the manifest", set->folder, title);
        return;
    }
    char *lesson = escaped(options->title ? options->title : "");
    struct buffer details, bookmark;
    put_detail(buffer_open(&details), "", lesson);
    put_detail(buffer_open(&bookmark), "", title);
    put_identity(details.stream, cells);
    put_identity(bookmark.stream, cells);
    const char *slash = set->folder[strlen(set->folder) - 1] == '/' ? "" : "/";
    char *path = cli_need(text_format("%s%s%s", set->folder, slash, cells[MANIFEST_PATH]));
    add_source(sources, (struct source){path,
                                        buffer_close(&bookmark),
                                        {escaped(title), buffer_close(&details)},
                                        set->rules});
    free(lesson);
}

/* Past the next thing that parts two sections, or NULL. */
static const char *after_joint(const char *text)
{
    static const char *const joints[] = {", and ", " and ", ", ", ",", "; ", ";"};
    for (; *text; text++)
        for (int i = 0; i < COUNT_OF(joints); i++)
            if (g_str_has_prefix(text, joints[i]))
                return text + strlen(joints[i]);
    return NULL;
}

/* Canvas writes several sections as "A and B" or "A, B, and C", and Moodle as "A, B". A section's
 * own name may hold those joints, so any run of the items will do. */
static bool lists_section(const char *cell, const char *section)
{
    char *list = plain_letters(cell), *wanted = plain_letters(section);
    bool is_listed = false;
    for (const char *item = list; *wanted && item && !is_listed; item = after_joint(item)) {
        const char *rest = g_str_has_prefix(item, wanted) ? item + strlen(wanted) : NULL;
        is_listed = rest && (strchr(",;", *rest) || g_str_has_prefix(rest, " and "));
    }
    free(list);
    free(wanted);
    return is_listed;
}

static void name_sections(const struct set *set, const char *wanted)
{
    struct buffer list;
    FILE *out = buffer_open(&list);
    for (const struct student *one = set->students; one < set->students + set->count; one++)
        if (one == set->students || strcmp(one->order[0], one[-1].order[0]) != 0)
            put_detail(out, "", one->row.cells[MANIFEST_SECTION]);
    buffer_close(&list);
    cli_remark("%s: nobody is in the section '%s'; %s%s", set->folder, wanted,
               *list.text ? "there are " : "the roster had no sections", list.text);
    free(list.text);
}

static enum exit_status add_students(struct sources *sources, const struct cavedot_options *options,
                                     const struct set *set)
{
    char *wanted = escaped(options->section ? options->section : "");
    char *section = order_of(g_strstrip(wanted));
    const int before = sources->count;
    int members = 0;
    for (const struct student *one = set->students; one < set->students + set->count; one++)
        if (!options->section || strcmp(one->order[0], section) == 0 ||
            lists_section(one->row.cells[MANIFEST_SECTION], wanted)) {
            members++;
            add_student(sources, options, set, one->row.cells);
        }
    if (members == 0)
        name_sections(set, wanted);
    g_free(section);
    free(wanted);
    return members > 0 && sources->count - before == members ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status add_set(struct sources *sources, const struct cavedot_options *options,
                                const char *folder)
{
    struct set set = {folder, .rules = options->reading.rules};
    enum exit_status status = read_students(&set);
    if (status == EXIT_DONE && !options->has_rules)
        status = find_rules(&set);
    if (status == EXIT_DONE)
        status = add_students(sources, options, &set);
    for (int i = 0; i < set.count; i++) {
        manifest_row_free(&set.students[i].row);
        for (int key = 0; key < COUNT_OF(set.students[i].order); key++)
            g_free(set.students[i].order[key]);
    }
    free(set.students);
    return status;
}

enum exit_status list_sources(struct sources *sources, const struct cavedot_options *options)
{
    enum exit_status status = EXIT_DONE;
    for (int i = 0; i < options->file_count; i++) {
        const char *path = options->files[i];
        struct stat file;
        if (!is_standard_stream(path) && stat(path, &file) == 0 && S_ISDIR(file.st_mode))
            status = add_set(sources, options, path) == EXIT_DONE ? status : EXIT_TROUBLE;
        else if (options->section)
            cli_usage_error("--section takes a pile from a set, and %s is no set's folder", path);
        else
            add_file(sources, options, path);
    }
    return status;
}

void sources_free(struct sources *sources)
{
    for (int i = 0; i < sources->count; i++) {
        free(sources->all[i].path);
        free(sources->all[i].bookmark);
        free(sources->all[i].heading.title);
        free(sources->all[i].heading.details);
    }
    free(sources->all);
}
