#include "sources.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <glib.h>

#include "base/array.h"
#include "base/text.h"
#include "class/set.h"
#include "common/cli/buffer.h"
#include "common/cli/unicode.h"
#include "common/files/input.h"

/* A student's place in the pile of pages. */
struct sorted_student {
    const struct student *student;
    char *keys[3]; /* from sort_key(): for their section, their name and their ID */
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

/* A view with a title of its own shows the path only to tell its page from others. */
static void add_file(struct sources *sources, const struct cavedot_options *options,
                     const char *path)
{
    const bool is_alone = options->file_count == 1 || options->beside_input;
    const char *name = is_standard_stream(path) ? "Standard input" : path;
    const char *title = options->title                     ? options->title
                        : is_alone && options->view->title ? options->view->title
                                                           : name;
    add_source(sources, (struct source){cli_need(strdup(path)),
                                        escaped(is_alone && *title ? title : name),
                                        {escaped(title), .details = escaped("")},
                                        options->reading.rules,
                                        .name = escaped(""),
                                        .id = escaped(""),
                                        .section = escaped(""),
                                        .file = escaped(name)});
}

/* Returns a key for sorting, in which case and accents do not count and Lab 2 comes before Lab 10.
 * The caller frees it with g_free(). */
static char *sort_key(const char *text)
{
    char *letters = plain_letters(text);
    char *key = g_utf8_collate_key_for_filename(letters, -1);
    free(letters);
    return key;
}

static void escape_in_place(char **text)
{
    char *raw = *text;
    *text = escaped(raw);
    free(raw);
}

static int compare_students(const void *one, const void *other)
{
    const struct sorted_student *a = one, *b = other;
    int order = 0;
    for (int i = 0; order == 0 && i < COUNT_OF(a->keys); i++)
        order = strcmp(a->keys[i], b->keys[i]);
    return order ? order : strcmp(a->student->cave_path, b->student->cave_path);
}

/* Returns the students sorted by section, name and ID, and makes those texts safe to show.
 * pile_free() must follow. */
static struct sorted_student *sort_students(struct students *students)
{
    struct sorted_student *pile = cli_need(array_new(students->count, sizeof *pile));
    FOR_EACH_STUDENT (one, students) {
        escape_in_place(&one->id);
        escape_in_place(&one->name);
        escape_in_place(&one->section);
        pile[one - students->items] = (struct sorted_student){
            one,
            {sort_key(one->section), sort_key(*one->name ? one->name : one->id),
             sort_key(one->id)}};
    }
    qsort(pile, (size_t)students->count, sizeof *pile, compare_students);
    return pile;
}

static void pile_free(struct sorted_student *pile, int count)
{
    for (int i = 0; i < count; i++)
        for (int key = 0; key < COUNT_OF(pile[i].keys); key++)
            g_free(pile[i].keys[key]);
    free(pile);
}

static void put_detail(FILE *out, const char *label, const char *text)
{
    if (*text)
        fprintf(out, "%s%s%s", ftell(out) > 0 ? " · " : "", label, text);
}

/* Without a name, the ID is the title already. */
static void put_identity(FILE *out, const struct student *student)
{
    put_detail(out, "ID: ", *student->name ? student->id : "");
    put_detail(out, "Section: ", student->section);
}

/* A roster that is a plain list gives only IDs, but "Pat Reed" is a name all the same. */
static bool is_like_a_name(const char *id)
{
    return strchr(id, ' ') && !strpbrk(id, "0123456789");
}

static void add_student(struct sources *sources, const struct cavedot_options *options,
                        const struct set *set, enum cave_rules rules, const struct student *student)
{
    const char *name = student->name, *id = student->id;
    const char *title = *name ? name : *id ? id : "No name";
    if (!*student->cave_path) {
        cli_remark("%s: not drawn for %s, who has no path in the manifest", set->folder, title);
        return;
    }
    const bool is_named = *name || is_like_a_name(id);
    char *lesson = escaped(options->title ? options->title : "");
    struct buffer details, bookmark;
    put_detail(buffer_open(&details), "", lesson);
    put_detail(buffer_open(&bookmark), "", title);
    put_identity(details.stream, student);
    put_identity(bookmark.stream, student);
    const char *slash = set->folder[strlen(set->folder) - 1] == '/' ? "" : "/";
    char *path = cli_need(text_format("%s%s%s", set->folder, slash, student->cave_path));
    add_source(sources,
               (struct source){path,
                               buffer_close(&bookmark),
                               {escaped(title), buffer_close(&details), is_named},
                               rules,
                               .name = escaped(*id ? name : title),
                               .id = escaped(id),
                               .section = escaped(student->section),
                               .file = escaped(options->file_count > 1 ? set->folder : "")});
    free(lesson);
}

static void name_sections(const struct set *set, const struct sorted_student *pile,
                          const char *wanted)
{
    struct buffer list;
    FILE *out = buffer_open(&list);
    for (const struct sorted_student *one = pile; one < pile + set->students.count; one++)
        if (one == pile || strcmp(one->keys[0], one[-1].keys[0]) != 0)
            put_detail(out, "", one->student->section);
    buffer_close(&list);
    cli_remark("%s: nobody is in the section '%s'; %s%s", set->folder, wanted,
               *list.text ? "there are " : "the roster had no sections", list.text);
    free(list.text);
}

static enum exit_status add_students(struct sources *sources, const struct cavedot_options *options,
                                     struct set *set, enum cave_rules rules)
{
    struct sorted_student *pile = sort_students(&set->students);
    char *wanted = escaped(options->section ? options->section : "");
    char *section = sort_key(g_strstrip(wanted));
    const int before = sources->count;
    int members = 0;
    for (const struct sorted_student *one = pile; one < pile + set->students.count; one++)
        if (!options->section || strcmp(one->keys[0], section) == 0 ||
            is_in_section(one->student, wanted)) {
            members++;
            add_student(sources, options, set, rules, one->student);
        }
    if (members == 0)
        name_sections(set, pile, wanted);
    pile_free(pile, set->students.count);
    g_free(section);
    free(wanted);
    return members > 0 && sources->count - before == members ? EXIT_DONE : EXIT_TROUBLE;
}

static enum exit_status add_set(struct sources *sources, const struct cavedot_options *options,
                                const char *folder)
{
    struct set set;
    enum cave_rules rules = options->reading.rules;
    enum exit_status status = set_open(&set, folder, TO_READ);
    if (status == EXIT_DONE && !options->has_rules)
        status = set_rules(&set, &rules);
    if (status == EXIT_DONE)
        status = add_students(sources, options, &set, rules);
    set_close(&set);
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

static void source_free(struct source *source)
{
    char *const texts[] = {
        source->path, source->bookmark, source->heading.title, source->heading.details,
        source->name, source->id,       source->section,       source->file};
    for (int i = 0; i < COUNT_OF(texts); i++)
        free(texts[i]);
}

void sources_free(struct sources *sources)
{
    for (int i = 0; i < sources->count; i++)
        source_free(&sources->all[i]);
    free(sources->all);
}
