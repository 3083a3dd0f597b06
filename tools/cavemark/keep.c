#include "keep.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"
#include "cavemark/run/worker.h"
#include "common/input.h"
#include "common/output.h"

/* A real path has no .. in it, so no name leads out of the folder for them. */
void shorten_names(const char *const folders[], int count, char *names[])
{
    const char *first = NULL;
    size_t shared = 0;
    for (int i = 0; i < count; i++) {
        if (!(names[i] = realpath(folders[i], NULL)))
            continue;
        if (!first)
            shared = strlen(first = names[i]);
        while (shared > 1 && (first[shared - 1] != '/' || strncmp(first, names[i], shared) != 0))
            shared--;
    }
    for (int i = 0; i < count; i++)
        if (names[i])
            memmove(names[i], names[i] + shared, strlen(names[i] + shared) + 1);
}

static void write_text(FILE *out, const void *text)
{
    fputs(text, out);
}

void keep_evidence(const char *keep, const char *submission, const char *test,
                   const struct evidence *evidence)
{
    static const char *const names[] = {USUAL_CAVE_FILE, "commands.txt", "transcript.txt"};
    const char *const texts[] = {evidence ? evidence->cave : "", evidence ? evidence->commands : "",
                                 evidence ? evidence->transcript : ""};
    char *folder = cli_need(text_format("%s/%s/%s", keep, submission, test));
    for (int i = 0; i < COUNT_OF(names); i++) {
        char *path = cli_need(text_format("%s/%s", folder, names[i]));
        if (!evidence)
            unlink(path);
        else if (make_folders(path) != EXIT_DONE ||
                 output_write(path, FILE_LIST, write_text, texts[i]) != EXIT_DONE)
            worker_give_up();
        free(path);
    }
    if (!evidence)
        rmdir(folder);
    free(folder);
}
