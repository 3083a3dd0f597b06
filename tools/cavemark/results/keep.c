#include "cavemark/results/keep.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/pinning.h"
#include "common/files/input.h"
#include "common/files/output.h"
#include "common/files/path.h"

/* A folder that is marked alone may hold its own failures, but not at its top. */
static bool is_among_submissions(const char *keep, const struct class *class)
{
    char *top = path_target(keep);
    bool is_among = false;
    for (const struct submission *next = class->submissions;
         next < class->submissions + class->count && !is_among; next++) {
        char *folder = path_target(next->folder),
             *real = path_target(next->keep ? next->keep : keep);
        is_among = strcmp(real, folder) == 0 || (class->count > 1 && path_is_within(top, folder));
        if (is_among)
            cli_remark("--keep %s would write into the submission %s; name a folder of its own",
                       keep, next->folder);
        free(folder);
        free(real);
    }
    free(top);
    return is_among;
}

bool keep_prepare(const char *keep, const struct class *class)
{
    char *path = path_join(keep, ".");
    bool is_ready = !is_among_submissions(keep, class) && make_folders(path) == EXIT_DONE;
    if (is_ready && !(is_ready = access(path, W_OK) == 0))
        cli_failure(keep, CAVE_IO_ERROR);
    free(path);
    return is_ready;
}

static bool is_kept_cave(const struct file_kind *kind, const struct old_file *file)
{
    const struct assignment *assignment = kind->context;
    return assignment->is_test_cave && assignment->is_test_cave(file->head);
}

static bool is_kept_transcript(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    for (int last = '\n', next; (next = getc(file->in)) != EOF; last = next)
        if (last == '\n' && ((next != '>' && next != '|') || getc(file->in) != ' '))
            return false;
    return true;
}

#define KEPT_TITLE "as --keep wrote it"
static const struct file_kind transcript_kind = {KEPT_TITLE, .recognises = is_kept_transcript};

/* Anyone may write a commands.txt, so cavemark's is known by its last command and by the transcript
 * beside it. */
static bool is_kept_commands(const struct file_kind *kind, const struct old_file *file)
{
    const struct assignment *assignment = kind->context;
    const size_t length = strlen(file->head), last = strlen(assignment->quit);
    char *folder = path_folder(file->path), *transcript = path_join(folder, "transcript.txt");
    const bool is_ours = length >= last &&
                         strcmp(file->head + length - last, assignment->quit) == 0 &&
                         is_of_kind(transcript, &transcript_kind);
    free(folder);
    free(transcript);
    return is_ours;
}

#define SCRIPT_START "#!/bin/sh\n# Plays cavemark's game again."

/* It works among links to the student's files, so as to leave their own caves.dat alone. */
static const char replay_script[] = SCRIPT_START
    " In your program's folder: sh PATH/replay.sh ./a.out\n"
    "kept=$(cd \"$(dirname \"$0\")\" && pwd) && work=$(mktemp -d) || exit\n"
    "trap 'rm -rf \"$work\"' EXIT\n"
    "ln -s \"$PWD\"/* \"$work\" && cd \"$work\" && rm -f caves.dat chance.so || exit\n"
    "for file in caves.dat chance.so; do [ ! -e \"$kept/$file\" ] || cp \"$kept/$file\" .; done\n"
    "[ ! -e chance.so ] || set -- env LD_PRELOAD=\"$work/chance.so\" CAVEMARK_CHANCE=%lu \\\n"
    "    ASAN_OPTIONS=verify_asan_link_order=0 \"$@\"\n"
    "\"$@\" <\"$kept/commands.txt\"\n";

static bool is_kept_script(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return starts_with(file->head, SCRIPT_START);
}

static bool is_kept_library(const struct file_kind *kind, const struct old_file *file)
{
    char *folder = path_folder(file->path), *script = path_join(folder, "replay.sh");
    const bool is_ours =
        starts_with(file->head, "\177ELF") &&
        is_of_kind(script, &(struct file_kind){kind->title, .recognises = is_kept_script});
    free(folder);
    free(script);
    return is_ours;
}

struct kept_file {
    char *path;
    struct span bytes; /* which are none for a file that is not to be there */
    struct file_kind kind;
};

static bool save(const struct kept_file files[], int count)
{
    bool is_saved = true;
    for (int i = 0; is_saved && i < count; i++)
        is_saved = guard_allows(files[i].path, &files[i].kind);
    for (int i = 0; is_saved && i < count; i++)
        is_saved = !files[i].bytes.start ||
                   (make_folders(files[i].path) == EXIT_DONE &&
                    output_bytes(files[i].path, &files[i].kind, files[i].bytes.start,
                                 files[i].bytes.length) == EXIT_DONE);
    return is_saved;
}

static void discard(const struct kept_file files[], int count, const char *folder)
{
    for (int i = 0; i < count; i++)
        if (has_contents(files[i].path) && !is_of_kind(files[i].path, &files[i].kind))
            return;
    for (int i = 0; i < count; i++)
        unlink(files[i].path);
    rmdir(folder);
}

bool keep_evidence(const char *keep, const struct assignment *assignment, int test,
                   const struct evidence *evidence)
{
    char *folder = path_join(keep, assignment->tests[test].name);
    static const struct evidence none;
    const struct evidence *kept = evidence ? evidence : &none;
    char *script = cli_need(text_format(replay_script, (unsigned long)kept->chance));
    const struct kept_file files[] = {
        {path_join(folder, USUAL_CAVE_FILE),
         assignment->is_test_cave ? span_of(kept->cave) : (struct span){0},
         {KEPT_TITLE, .recognises = is_kept_cave, .context = assignment}},
        {path_join(folder, "commands.txt"),
         span_of(kept->commands),
         {KEPT_TITLE, .recognises = is_kept_commands, .context = assignment}},
        {path_join(folder, "transcript.txt"), span_of(kept->transcript), transcript_kind},
        {path_join(folder, "replay.sh"),
         *kept->commands ? span_of(script) : (struct span){0},
         {KEPT_TITLE, .recognises = is_kept_script}},
        {path_join(folder, "chance.so"),
         kept->chance && chance_library().length ? chance_library() : (struct span){0},
         {KEPT_TITLE, .recognises = is_kept_library}},
    };
    const bool is_saved = !evidence || save(files, COUNT_OF(files));
    if (!evidence)
        discard(files, COUNT_OF(files), folder);
    for (int i = 0; i < COUNT_OF(files); i++)
        free(files[i].path);
    free(script);
    free(folder);
    return is_saved;
}
