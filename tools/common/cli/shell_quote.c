/* A word is written for the shell in the plainest way that will do: bare, in single quotes, or, if
 * it has control characters or is not UTF-8, as octal escapes for printf. */
#include "common/cli/shell_quote.h"

#include <string.h>

#include "base/text.h"

static const char harmless[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_./,:@+-";

static void write_in_single_quotes(FILE *out, const char *word)
{
    fputc('\'', out);
    for (; *word; word++) {
        if (*word == '\'')
            fputs("'\\''", out);
        else
            fputc(*word, out);
    }
    fputc('\'', out);
}

/* Not every sh has $'...'. Substitution drops final newlines, so those are borrowed from IFS,
 * which a shell starts as space, tab and newline. */
static void write_through_printf(FILE *out, const char *word)
{
    const char *end = word + strlen(word);
    while (end > word && end[-1] == '\n')
        end--;
    fputs("\"$(printf '", out);
    for (; word < end; word++) {
        if (*word != '-' && strchr(harmless, *word))
            fputc(*word, out);
        else
            fprintf(out, "\\%03o", (unsigned char)*word);
    }
    fputs("')", out);
    for (; *word; word++)
        fputs("${IFS#??}", out);
    fputc('"', out);
}

void shell_quote(FILE *out, const char *word)
{
    const size_t length = strlen(word);
    if (length > 0 && strspn(word, harmless) == length)
        fputs(word, out);
    else if (text_valid_prefix(word, length) == length && !text_find_control(word, length))
        write_in_single_quotes(out, word);
    else
        write_through_printf(out, word);
}
