/* Playing line by line. */
#include "plain.h"

#include <string.h>
#include <strings.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/array.h"
#include "columns.h"

/* A line of commands is read in bounded memory. getline() would follow an endless one until memory
 * ran out. */
enum { LINE_KEPT = 4096, LINE_ENDLESS_MIB = 64 };

struct line {
    char text[LINE_KEPT + 1]; /* tabs are spaces; there is no line end or byte-order mark */
    bool cut;                 /* there was more than `text` holds */
};

enum line_status { LINE_READ, LINE_NO_MORE, LINE_ENDLESS, LINE_FAILED };

/* A NUL would hide the rest of its line, so ASCII's substitute character stands in for it. */
static char kept_as(int byte)
{
    return (char)(byte == '\t' ? ' ' : byte == '\0' ? '\x1a' : byte);
}

static void drop_byte_order_mark(char *text)
{
    static const char mark[] = "\xef\xbb\xbf";
    const size_t length = strlen(mark);
    if (strncmp(text, mark, length) == 0)
        memmove(text, text + length, strlen(text + length) + 1);
}

/* CR ends a line as LF does, so CRLF is a line and then a blank one. */
static enum line_status line_read(FILE *in, struct line *line)
{
    int length = 0, byte;
    for (; (byte = getc_unlocked(in)) != EOF && byte != '\n' && byte != '\r'; length++) {
        if (length < LINE_KEPT)
            line->text[length] = kept_as(byte);
        else if (length == LINE_ENDLESS_MIB << 20)
            return LINE_ENDLESS;
    }
    if (ferror(in))
        return LINE_FAILED;
    line->cut = length > LINE_KEPT;
    line->text[line->cut ? LINE_KEPT : length] = '\0';
    drop_byte_order_mark(line->text);
    return byte == EOF && length == 0 ? LINE_NO_MORE : LINE_READ;
}

enum { USUAL_WIDTH = 80, MOST_REVEALED = 24 };

struct console console_on(FILE *in, FILE *out)
{
    struct console console = {in, out, isatty(fileno(in)), 0, cli_wants_colour(out)};
    struct winsize size;
    if (ioctl(fileno(out), TIOCGWINSZ, &size) == 0)
        console.width = size.ws_col ? size.ws_col : USUAL_WIDTH;
    return console;
}

static void print_row(const struct console *console, enum cave_message_kind kind, const char *text,
                      int length)
{
    static const char *const colours[MESSAGE_KINDS] = {
        [CAVE_MESSAGE_ADVICE] = "32",    [CAVE_MESSAGE_WUMPUS] = "1;31",
        [CAVE_MESSAGE_BATS] = "35",      [CAVE_MESSAGE_PIT] = "36",
        [CAVE_MESSAGE_VICTORY] = "1;32", [CAVE_MESSAGE_DEFEAT] = "1;31"};
    if (console->colour && colours[kind])
        fprintf(console->out, "\033[%sm%.*s\033[0m\n", colours[kind], length, text);
    else
        fprintf(console->out, "%.*s\n", length, text);
}

static void print_line(void *context, enum cave_message_kind kind, const char *line)
{
    const struct console *console = context;
    if (kind != CAVE_MESSAGE_PROSE && !(kind == CAVE_MESSAGE_ADVICE && console->width)) {
        print_row(console, kind, line, (int)strlen(line));
        return;
    }
    const int width = console->width ? min_int(console->width, USUAL_WIDTH) : USUAL_WIDTH;
    for (const char *rest; *line; line = rest)
        print_row(console, kind, line, wrap_row(line, width - 1, &rest));
}

struct message_sink console_sink(struct console *console)
{
    return (struct message_sink){print_line, console};
}

/* Prompts with `text`, and reads the next line that is not blank or a comment. Input that is not
 * typed is echoed after the prompt, but the lines that were skipped leave no trace. */
static enum line_status prompt(const struct console *console, const char *text, struct line *line)
{
    enum line_status status;
    fputs(text, console->out);
    while (fflush(console->out), (status = line_read(console->in, line)) == LINE_READ) {
        const char first = line->text[strspn(line->text, " ")];
        if (first != '#' && (first || line->cut))
            break;
        if (console->typed)
            fputs(text, console->out);
    }
    if (status == LINE_READ && !console->typed)
        cli_print_escaped(console->out, line->cut ? "%.60s..." : "%s", line->text);
    if (status != LINE_READ || !console->typed)
        fputc('\n', console->out);
    return status;
}

static enum line_status take_players_turn(struct console *console,
                                          const struct current_game *current)
{
    const struct message_sink sink = console_sink(console);
    struct line line;
    const enum line_status status = prompt(console, "> ", &line);
    if (status == LINE_NO_MORE)
        relay(&sink, current->play,
              cave_play_obey(current->play, current->rules->commands[CAVE_RESIGN]));
    if (status != LINE_READ)
        return status;
    const enum cave_status obeyed = cave_play_obey(current->play, line.cut ? "" : line.text);
    if (obeyed == CAVE_OK)
        record_command(current->record, line.text);
    relay(&sink, current->play, obeyed);
    return LINE_READ;
}

static void take_solvers_turn(struct console *console, const struct current_game *current)
{
    const struct message_sink sink = console_sink(console);
    const struct cave_advice *advice;
    relay(&sink, current->play, cave_play_advise(current->play, &advice));
    const char *typed = cave_play_spell(current->play, advice->command);
    print_to(&sink, CAVE_MESSAGE_PLAIN, "> %s", typed);
    record_command(current->record, typed);
    relay(&sink, current->play, cave_play_obey(current->play, typed));
}

void tell_epilogue(struct console *console, const struct current_game *current)
{
    const struct message_sink sink = console_sink(console);
    tell_cave_in_columns(&sink, current->play, MOST_REVEALED);
    tell_result(&sink, current);
}

static enum sequel ask_for_sequel(const struct console *console, const struct current_game *current)
{
    static const struct {
        const char *word;
        enum sequel sequel;
    } answers[] = {{"same", SEQUEL_SAME_CAVE},  {"new", SEQUEL_NEW_CAVE}, {"up", SEQUEL_NEXT_LEVEL},
                   {"next", SEQUEL_NEXT_LEVEL}, {"quit", SEQUEL_LEAVE},   {"leave", SEQUEL_LEAVE},
                   {"no", SEQUEL_LEAVE}};
    struct line line;
    const bool may_go_up = offers_next_level(current);
    const char *question = may_go_up ? "Up a level (u), same cave (s), new cave (n) or quit (q)? "
                                     : "Same cave (s), new cave (n) or quit (q)? ";
    while (prompt(console, question, &line) == LINE_READ) {
        const char *word = line.text + strspn(line.text, " ");
        for (int i = 0; i < COUNT_OF(answers); i++)
            if (strncasecmp(word, answers[i].word, strcspn(word, " ")) == 0 &&
                (may_go_up || answers[i].sequel != SEQUEL_NEXT_LEVEL))
                return answers[i].sequel;
    }
    return SEQUEL_LEAVE;
}

static enum sequel report_bad_input(enum line_status status)
{
    if (status == LINE_ENDLESS)
        cli_remark("standard input: a line of over %d MiB is no command", LINE_ENDLESS_MIB);
    else
        cli_failure("standard input", CAVE_IO_ERROR);
    return SEQUEL_TROUBLE;
}

/* Output that cannot be written stops the game, and cli_finish() says why. */
static enum sequel play(void *context, const struct current_game *current)
{
    struct console *console = context;
    const struct message_sink sink = console_sink(console);
    enum line_status status = LINE_READ;
    if (console->typed)
        tell_level(&sink, current);
    tell(&sink, current->play, CAVE_TOPIC_OPENING);
    while (status == LINE_READ && !is_over(current->play) && !ferror(console->out)) {
        if (current->automatic)
            take_solvers_turn(console, current);
        else
            status = take_players_turn(console, current);
    }
    if (status == LINE_ENDLESS || status == LINE_FAILED)
        return report_bad_input(status);
    if (!console->typed || !console->width || !is_over(current->play))
        return SEQUEL_LEAVE;
    fputc('\n', console->out);
    tell_epilogue(console, current);
    return current->automatic || status == LINE_NO_MORE ? SEQUEL_LEAVE
                                                        : ask_for_sequel(console, current);
}

struct interface plain_interface(struct console *console)
{
    return (struct interface){play, console};
}
