#include "batch.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "additions.h"
#include "base/array.h"
#include "base/text.h"
#include "common/cli/progress.h"
#include "common/files/input.h"
#include "common/files/path.h"

enum { MAX_NAMED = 10, MAX_SAMPLED = 200 /* since similar options share many caves */ };

/* Whatever is called caves.dat in a student's folder is their cave, however it has been spoilt. The
 * name is checked because that may be a link to some other file. */
static bool is_student_cave(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return strcmp(path_name(file->path), USUAL_CAVE_FILE) == 0;
}

const struct file_kind student_cave_kind = {"a caves.dat", is_student_cave, .is_cave = true};

enum exit_status batch_begin(struct batch *batch, const struct cavegen_options *options,
                             const struct settings *settings, const struct request *request)
{
    *batch =
        (struct batch){options, settings->text[SETTING_SEED], .generator = generator_for(request)};
    if (!(batch->caves = temporary_file()) || !(batch->manifest = temporary_file()))
        return EXIT_TROUBLE;
    if (!settings->text[SETTING_TWINS])
        return EXIT_DONE;
    struct cave_remark remark;
    progress_begin("searching for the puzzle", 1);
    const enum cave_status status =
        twins_begin(&batch->twins, &batch->generator, batch->seed, &remark);
    progress_end();
    if (status == CAVE_OK && remark.text[0])
        cli_note("%s", remark.text);
    return status == CAVE_OK ? EXIT_DONE : recipe_failure(status, &remark);
}

void batch_free(struct batch *batch)
{
    if (batch->caves)
        fclose(batch->caves);
    if (batch->manifest)
        fclose(batch->manifest);
    for (int i = 0; i < batch->count; i++)
        free(batch->files[i].path);
    free(batch->files);
    lookup_free(&batch->layouts);
    twins_free(&batch->twins);
}

/* Makes a student's cave. Its seed is the set's seed and the name of their folder, so the rest of
 * the roster cannot change it. */
static enum cave_status generate_for(const struct batch *batch, const char *folder,
                                     struct cave **cave, struct cave_remark *remark)
{
    char *seed = cli_need(text_format("%s/%s", batch->seed, folder));
    const enum cave_status status = batch->twins.original
                                        ? make_twin(&batch->twins, seed, cave, remark)
                                        : cave_generator_run(&batch->generator, seed, cave, remark);
    free(seed);
    return status;
}

static char *path_for(const struct batch *batch, const char *folder)
{
    return cli_need(text_format("%s/%s/" USUAL_CAVE_FILE, batch->options->output, folder));
}

static enum on_disk sample(struct batch *batch, const char *folder)
{
    char *path = path_for(batch, folder);
    struct cave *cave = NULL;
    struct cave_remark remark;
    struct extent staged;
    enum on_disk on_disk = access(path, F_OK) == 0 ? DIFFERENT : ABSENT;
    if (on_disk != ABSENT && generate_for(batch, folder, &cave, &remark) == CAVE_OK &&
        stage_cave(batch->caves, cave, &staged))
        on_disk = compare_with_disk(&staged, path);
    cave_free(cave);
    free(path);
    return on_disk;
}

struct likeness batch_likeness(struct batch *batch, const struct students *members)
{
    struct likeness found = {0};
    for (int i = 0; i < members->count && found.same + found.differing < MAX_SAMPLED; i++) {
        const enum on_disk on_disk =
            members->items[i].listing == LISTED ? sample(batch, members->items[i].folder) : ABSENT;
        found.same += on_disk == SAME;
        found.differing += on_disk == DIFFERENT;
    }
    return found;
}

/* Remarks if an earlier student's cave has the same passages and hazards. Names are left out, since
 * one student's answer would do for the other whatever they are. */
static void note_layout(struct batch *batch, int student, const struct cave *cave)
{
    char layout[40];
    snprintf(layout, sizeof layout, "%" PRIx64 " %" PRIx64,
             hash_bytes(cave->leads, (size_t)cave->size * sizeof *cave->leads),
             hash_bytes(cave->contents, (size_t)cave->size));
    const int first = lookup_add(&batch->layouts, layout, student);
    if (first != NOBODY && batch->identical++ < MAX_NAMED)
        cli_remark("%s and %s are identical caves, with the same passages and hazards",
                   batch->files[first].path, batch->files[student].path);
}

/* Writes the student's row of the manifest. */
static void list_student(const struct batch *batch, const struct student *student,
                         const struct set *set, const struct cave *cave)
{
    struct student made = {.cave_path =
                               cli_need(text_format("%s/" USUAL_CAVE_FILE, student->folder))};
    manifest_describe(&made, cave, batch->generator.recipe.rules);
    struct student row = made; /* which borrows the rest */
    row.id = student->id;
    row.name = student->name;
    row.section = student->section;
    row.ids = student->ids;
    if (student->member != NOBODY)
        row.added = set->students.items[student->member].added;
    manifest_write_row(batch->manifest, &row, &set->added);
    student_free(&made);
}

static enum exit_status compare(struct batch *batch, struct batch_file *file)
{
    file->on_disk = compare_with_disk(&file->cave, file->path);
    if (file->on_disk == BLOCKED)
        return cli_failure(file->path, CAVE_IO_ERROR);
    if (file->on_disk != DIFFERENT)
        return EXIT_DONE;
    if (batch->options->force && !guard_allows(file->path, &student_cave_kind))
        return EXIT_TROUBLE;
    if (batch->differing++ < MAX_NAMED && !batch->options->force)
        cli_remark("%s exists, and differs", file->path);
    return EXIT_DONE;
}

/* Remarks on what was added to the cave of --from. A twin's numbers are shuffled, so for twins it
 * is their original that is compared with that cave. */
static void tell_of_finishing(const struct batch *batch, const struct student *student,
                              const struct cave *cave)
{
    const struct cave *from = batch->generator.from, *puzzle = batch->twins.original;
    if (from && batch->count == 0 && puzzle)
        tell_additions(from, puzzle);
    if (from && batch->count == 0 && !puzzle)
        count_additions(from, cave);
    if (from && !puzzle && student->member == NOBODY)
        tell_reroutes(from, cave, student->folder);
}

static enum exit_status make_one(struct batch *batch, const struct student *student,
                                 const struct set *set)
{
    struct cave *cave;
    struct cave_remark remark;
    const enum cave_status status = generate_for(batch, student->folder, &cave, &remark);
    if (status == CAVE_GAVE_UP && batch->count > 0)
        cli_remark("the search failed for %s after %d %s been found, so such caves are rare",
                   student->folder, batch->count, plural(batch->count, "cave had", "caves had"));
    if (status != CAVE_OK)
        return recipe_failure(status, &remark);
    if (remark.text[0] && strcmp(remark.text, batch->last_remark.text) != 0) {
        cli_note("%s, and perhaps others: %s", student->folder, remark.text);
        batch->last_remark = remark;
    }
    tell_of_finishing(batch, student, cave);
    struct batch_file *file = &batch->files[batch->count];
    file->path = path_for(batch, student->folder);
    note_layout(batch, batch->count++, cave);
    list_student(batch, student, set, cave);
    const bool is_held = stage_cave(batch->caves, cave, &file->cave) && is_staged(batch->manifest);
    cave_free(cave);
    return is_held ? compare(batch, file) : EXIT_TROUBLE;
}

enum exit_status batch_make(struct batch *batch, const struct students *students,
                            const struct set *set)
{
    enum exit_status status = EXIT_DONE;
    batch->files = cli_need(array_new(students->count, sizeof *batch->files));
    manifest_write_header(batch->manifest, &set->added);
    progress_begin("making caves", students->count);
    for (int i = 0; i < students->count && status == EXIT_DONE; i++, progress_advance())
        status = make_one(batch, &students->items[i], set);
    if (batch->identical > MAX_NAMED)
        cli_remark("%d more caves are identical to others", batch->identical - MAX_NAMED);
    if (status != EXIT_DONE || batch->differing == 0 || batch->options->force)
        return status;
    cli_remark("%d %s, so nothing was written: check any seed and options given, or use --force to "
               "replace such caves",
               batch->differing, plural(batch->differing, "file differs", "files differ"));
    return EXIT_FAULT;
}
