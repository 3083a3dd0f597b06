#include "marking/submissions.h"

#include "base/text.h"
#include "support/support.h"

/* With no sanitizer, which would only slow it. */
int build_student(void **state)
{
    if (enter_scratch_folder(state))
        return 1;
    char *path = text_format("%s/bin:%s", getenv("SCRATCH"), getenv("PATH"));
    require(path && setenv("PATH", path, 1) == 0);
    free(path);
    return expect(0, "mkdir ../bin && ${CC:-cc} -O1 -o ../bin/student "
                     "\"$SOURCE/tests/marking/programs/student.c\"")
        ->status;
}

void submit(const char *class, const char *quirks)
{
    expect(0, "mkdir -p '%s/%s' && echo '%s' >'%s/%s/quirks'", class, quirks, quirks, class,
           quirks);
}

void start_afresh(void)
{
    expect(0, "rm -rf ./*");
}

void hand_in(const char *path, const char *line)
{
    require(setenv("FILE", path, 1) == 0 && setenv("LINE", line, 1) == 0);
    expect(0, "mkdir -p -- \"$(dirname -- \"$FILE\")\" && printf '%%s\\n' \"$LINE\" >\"$FILE\"");
}

const char *columns_of(const char *path, const char *columns)
{
    return expect(0, "sed 1d '%s' | cut -d, -f%s", path, columns)->out;
}
