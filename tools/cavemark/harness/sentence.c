#include "cavemark/harness/sentence.h"

#include <stdarg.h>
#include <stdio.h>

struct sentence phrase(const char *format, ...)
{
    struct sentence sentence;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}
