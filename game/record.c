/* The file that --record writes. */
#include "record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "common/files/guard.h"

static enum exit_status report_failure(const char *path, int cause)
{
    cli_remark("cannot write %s: %s", path, strerror(cause));
    return EXIT_TROUBLE;
}

/* A record is known by the command on its first line. An author may head a cave with such a command
 * too, so a file that may hold a cave does not count. */
static bool is_record(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    const char *head = text_after_mark(file->head), *seed = strstr(head, " --seed ");
    return strstr(head, "# wumpus --") == head && seed && seed < head + strcspn(head, "\n") &&
           !may_hold_a_cave(file);
}

enum exit_status record_open(struct record *record, const char *path)
{
    static const struct file_kind kind = {"a recorded game", .recognises = is_record};
    guard_input("-", INPUT_OTHER);
    if (!guard_allows(path, &kind))
        return EXIT_TROUBLE;
    if (is_standard_output(path) && !isatty(STDOUT_FILENO)) {
        cli_remark("will not overwrite %s, which has the game's output", path);
        return EXIT_TROUBLE;
    }
    *record = (struct record){.path = path, .out = fopen(path, "a")};
    return record->out ? EXIT_DONE : report_failure(path, errno);
}

static void note_result(struct record *record, bool succeeded)
{
    if (!succeeded && !record->failure)
        record->failure = errno;
}

/* The file is emptied here and not on opening, so that an old record that is piped to standard
 * input through `cat` has been read first. A pipe or a device cannot be emptied, and need not
 * be. */
static void write_heading(struct record *record)
{
    if (!record->heading)
        return;
    if (!record->started)
        note_result(record, ftruncate(fileno(record->out), 0) == 0 || errno == EINVAL);
    record->started = true;
    fprintf(record->out, "# %s\n", record->heading);
    free(record->heading);
    record->heading = NULL;
}

void record_begin_game(struct record *record, char *replay_command)
{
    if (record->out)
        record->heading = replay_command;
    else
        free(replay_command);
}

void record_command(struct record *record, const char *command)
{
    if (!record->out)
        return;
    write_heading(record);
    fprintf(record->out, "%s\n", command);
    note_result(record, fflush(record->out) == 0);
}

enum exit_status record_close(struct record *record)
{
    if (!record->out)
        return EXIT_DONE;
    write_heading(record);
    note_result(record, fclose(record->out) == 0);
    return record->failure ? report_failure(record->path, record->failure) : EXIT_DONE;
}
