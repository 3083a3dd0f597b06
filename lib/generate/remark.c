#include "generate/remark.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void add_remark(struct cave_remark *remark, const char *format, ...)
{
    const size_t used = strlen(remark->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(remark->text + used, sizeof remark->text - used, format, arguments);
    va_end(arguments);
}
