#include "class/roster/roster_file.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "class/roster/class_list.h"
#include "common/cli/buffer.h"
#include "common/files/input.h"

enum { MAX_MIB = 64, MOST_GROWTH = 4 /* a byte may become a character of four */ };

/* .xlsx and .ods are zip files, and a true .xls is a compound document. */
static bool is_workbook(const struct buffer *bytes)
{
    return strncmp(bytes->text, "PK\3\4", 4) == 0 ||
           strncmp(bytes->text, "\xd0\xcf\x11\xe0", 4) == 0;
}

/* Returns how many bytes at the start are valid UTF-8. It stops at a NUL, which is well-formed but
 * is what UTF-16 looks like from here. */
static size_t text_length(const struct buffer *bytes)
{
    size_t valid;
    if (!text_validate(bytes->text, strlen(bytes->text), &valid))
        exit((int)cli_failure("cannot read the roster", CAVE_NO_DECODER));
    return valid;
}

static int line_at(const char *text, size_t offset)
{
    int line = 1;
    for (size_t i = 0; i < offset; i++)
        line += text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n');
    return line;
}

/* Converts the bytes to UTF-8. Leaves as much as could be converted, and returns whether that was
 * all. */
static bool convert(struct buffer *bytes, const char *encoding)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) /* NOLINT(performance-no-int-to-ptr): POSIX says so */
        cli_usage_error("iconv has no encoding '%s'; `iconv -l` lists them", encoding);
    size_t left = bytes->length, room = MOST_GROWTH * left;
    char *in = bytes->text, *text = cli_need(malloc(room + 1)), *out = text;
    iconv(converter, &in, &left, &out, &room);
    iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    *out = '\0';
    free(bytes->text);
    *bytes = (struct buffer){.text = text, .length = (size_t)(out - text)};
    return left == 0;
}

static enum exit_status decode(struct buffer *bytes, const char *path, struct encoding encoding,
                               const char *cure)
{
    const bool converts =
        encoding.name && (encoding.was_given || text_length(bytes) < bytes->length);
    if ((!converts || convert(bytes, encoding.name)) && text_length(bytes) == bytes->length)
        return EXIT_DONE;
    cli_remark("%s:%d: this is not %s text. %s", path, line_at(bytes->text, text_length(bytes)),
               converts ? encoding.name : "UTF-8", cure);
    return EXIT_FAULT;
}

static enum exit_status read_text(FILE *in, const char *path, struct encoding encoding,
                                  const char *cure, char **text)
{
    struct buffer bytes = {0};
    enum exit_status status = EXIT_FAULT;
    if (!in || !buffer_read(&bytes, in, MAX_MIB << 20))
        status = cli_failure(path, CAVE_IO_ERROR);
    else if (is_workbook(&bytes))
        cli_remark("%s is a workbook, not text: open it, and save it as CSV (UTF-8)", path);
    else if (bytes.length > MAX_MIB << 20)
        cli_remark("%s is past the limit of %d students in %d MiB", path, MAX_SET, MAX_MIB);
    else
        status = decode(&bytes, path, encoding, cure);
    *text = bytes.text;
    return status;
}

enum exit_status read_roster_file(const char *path, struct encoding encoding, char **text)
{
    FILE *in = input_open(path, INPUT_OTHER);
    if (!in)
        return EXIT_TROUBLE;
    const enum exit_status status = read_text(
        in, path, encoding,
        "Name its encoding: --encoding UTF-16 for Blackboard's .xls or Excel's Unicode text, or "
        "--encoding WINDOWS-1252 for Excel's Western CSV",
        text);
    input_close(in);
    return status;
}

enum exit_status read_saved_table(const char *path, char **text)
{
    FILE *in = fopen(path, "r");
    const enum exit_status status = read_text(in, path, (struct encoding){"WINDOWS-1252", false},
                                              "Save it as CSV (UTF-8)", text);
    if (in)
        fclose(in);
    return status;
}
