#include "answer.h"

#include <stdio.h>

#include <cave/rules.h>

static int depth;
static bool needs_comma;

static void begin_value(const char *key)
{
    if (needs_comma && depth > 0)
        putchar(',');
    if (key)
        printf("\"%s\":", key);
    needs_comma = true;
}

static void open_with(const char *key, char bracket)
{
    begin_value(key);
    putchar(bracket);
    depth++;
    needs_comma = false;
}

static void close_with(char bracket)
{
    putchar(bracket);
    depth--;
    needs_comma = true;
}

void open_object(const char *key)
{
    open_with(key, '{');
}

void close_object(void)
{
    close_with('}');
}

void open_list(const char *key)
{
    open_with(key, '[');
}

void close_list(void)
{
    close_with(']');
}

void answer_text(const char *key, const char *text)
{
    begin_value(key);
    if (!text) {
        fputs("null", stdout);
        return;
    }
    putchar('"');
    for (const unsigned char *next = (const unsigned char *)text; *next; next++)
        if (*next < ' ' || *next == '"' || *next == '\\')
            printf("\\u%04x", *next);
        else
            putchar(*next);
    putchar('"');
}

void answer_number(const char *key, int number)
{
    begin_value(key);
    printf("%d", number);
}

void answer_truth(const char *key, bool truth)
{
    begin_value(key);
    fputs(truth ? "true" : "false", stdout);
}

void answer_index(const char *key, int index)
{
    if (index < 0)
        answer_text(key, NULL);
    else
        answer_number(key, index);
}

void answer_point(const char *key, struct point point)
{
    begin_value(key);
    printf("[%lde-2,%lde-2]", lround(100 * point.x), lround(-100 * point.y));
}

void answer_contents(const char *key, unsigned contents)
{
    open_list(key);
    for (unsigned one = CAVE_HUNTER; one <= CAVE_PIT; one <<= 1)
        if (contents & one)
            answer_text(NULL,
                        one == CAVE_HUNTER ? "hunter" : cave_hazard_word(one, CAVE_WORD_NAME));
    close_list();
}
