/* The file that --record writes. */
#include "record.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/guard.h"

static enum exit_status report_failure(const char *path, int cause)
{
    cli_remark("cannot write %s: %s", path, strerror(cause));
    return EXIT_TROUBLE;
}

enum exit_status record_open(struct record *record, const char *path)
{
    guard_input("-", FILE_LIST);
    if (!guard_allows(path, FILE_RESULT))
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

/* The file is emptied only now, with a command in hand, so that one which reaches standard input
 * through `cat` has been read by then. A pipe or a device cannot be emptied, and need not be. */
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
