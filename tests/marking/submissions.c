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
