#include "class/systems/bundle.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include <archive.h>
#include <archive_entry.h>

#include "base/array.h"
#include "common/cli/cli.h"
#include "common/files/path.h"

const char *archive_ending(const char *name)
{
    static const char *const endings[] = {".zip",     ".tar",    ".tgz", ".tar.gz",
                                          ".tar.bz2", ".tar.xz", ".7z",  ".rar"};
    for (int i = 0; i < COUNT_OF(endings); i++)
        if (has_ending(name, endings[i]))
            return endings[i];
    return NULL;
}

/* Macs have long called it UTF-8, and other systems C.UTF-8. */
void use_utf8_names(bool is_used)
{
    static int users;
    if (is_used && users++ == 0 && !setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "UTF-8");
    if (!is_used && --users == 0)
        setlocale(LC_CTYPE, "C");
}

static struct archive *start_writing(struct archive *bundle, FILE *out)
{
    use_utf8_names(true);
    archive_write_set_bytes_in_last_block(bundle, 1);
    archive_write_open_FILE(bundle, out);
    return bundle;
}

struct archive *bundle_open(FILE *out, const char *name)
{
    struct archive *bundle = cli_need(archive_write_new());
    archive_write_set_format_filter_by_ext_def(bundle, name, ".zip");
    return start_writing(bundle, out);
}

void bundle_add(struct archive *bundle, const char *folder, const char *name, struct span bytes)
{
    struct archive_entry *entry = cli_need(archive_entry_new());
    char *path = path_join(folder, name);
    archive_entry_copy_pathname(entry, path);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)bytes.length);
    archive_entry_set_mtime(entry, time(NULL), 0);
    archive_write_header(bundle, entry);
    archive_write_data(bundle, bytes.start, bytes.length);
    archive_entry_free(entry);
    free(path);
}

void bundle_close(struct archive *bundle)
{
    archive_write_free(bundle);
    use_utf8_names(false);
}

struct buffer gzipped(struct span bytes)
{
    struct buffer packed;
    struct archive *bundle = cli_need(archive_write_new());
    archive_write_set_format_raw(bundle);
    archive_write_add_filter_gzip(bundle);
    archive_write_set_options(bundle, "gzip:!timestamp");
    bundle_add(start_writing(bundle, buffer_open(&packed)), "", "data", bytes);
    bundle_close(bundle);
    buffer_close(&packed);
    return packed;
}
