#include "cavemark/intake/unpack.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <archive.h>
#include <archive_entry.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"
#include "cavemark/run/scratch.h"
#include "cavemark/run/worker.h"
#include "class/systems/bundle.h"
#include "class/systems/origin.h"
#include "common/files/path.h"

enum { MAX_DEPTH = 64, MAX_DOWNLOAD_GIB = 16, MAX_DOWNLOAD_FILES = 1000000, BLOCK = 1 << 16 };

struct unpacking {
    struct archive *archive;
    const char *folder;
    struct unpacked *own;      /* what is in no item of a download */
    struct refusals *refusals; /* NULL unless it may be a download */
    struct table items;
    struct unpacked *in_item, total;
    int capacity;
};

/* Returns the names along a path, without any that would lead upward. One that is too long for the
 * file system loses its middle. */
static struct list names_along(const char *path)
{
    enum { TAIL = 16 };
    struct list all = {0}, names = {0};
    list_split(&all, path, "/\\");
    for (int i = 0; i < all.count; i++) {
        const char *name = all.items[i];
        if (strlen(name) > NAME_MAX)
            list_add(&names,
                     text_format("%.*s%s", NAME_MAX - TAIL, name, name + strlen(name) - TAIL), 0);
        else if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            list_add(&names, strdup(name), 0);
    }
    list_free(&all);
    return names;
}

/* Returns the first of the names that any system's download could have, or NULL. */
static const char *item_among(const struct list *names)
{
    for (int i = 0; i < names->count; i++)
        for (enum system system = MOODLE; system < SYSTEM_COUNT; system++)
            if ((!is_flat(system) || i == names->count - 1) && fits_system(system, names->items[i]))
                return names->items[i];
    return NULL;
}

static struct unpacked *account_of(struct unpacking *job, const char *item)
{
    if (!item)
        return job->own;
    const int known = job->items.count, number = table_add(&job->items, item, strlen(item));
    cli_need_memory(number >= 0);
    job->in_item =
        cli_need(array_grow(job->in_item, &job->capacity, number + 1, sizeof *job->in_item));
    if (number == known)
        job->in_item[number] = (struct unpacked){0};
    return &job->in_item[number];
}

static char *check_limits(const struct unpacked *account, int64_t coming)
{
    return coming >> 20 >= MAX_COPIED_MEGABYTES ||
                   (account->bytes + coming) >> 20 >= MAX_COPIED_MEGABYTES ||
                   account->files > MAX_COPIED_FILES
               ? cli_need(text_format("holds more than the limit of %d MiB or %d files",
                                      MAX_COPIED_MEGABYTES, MAX_COPIED_FILES))
               : NULL;
}

/* Only its error tells of an archive whose very names are encrypted. */
static char *damage(struct archive *archive)
{
    const char *error = archive_error_string(archive);
    return cli_need(error && strstr(error, "ncrypt")
                        ? strdup("is encrypted")
                        : text_format("is damaged (%s)", error ? error : "it ends too soon"));
}

static char *write_failure(void)
{
    return cli_need(text_format("cannot be unpacked: %s", strerror(errno)));
}

/* An entry's stated size may be false or absent, so the bytes are counted too. */
static char *copy_data(struct unpacking *job, FILE *out, struct unpacked *account)
{
    char block[BLOCK];
    la_ssize_t length;
    while ((length = archive_read_data(job->archive, block, sizeof block)) > 0) {
        char *excess = check_limits(account, length);
        if (excess)
            return excess;
        account->bytes += length;
        job->total.bytes += length;
        if (fwrite(block, 1, (size_t)length, out) != (size_t)length)
            return write_failure();
    }
    return length < 0 ? damage(job->archive) : fflush(out) != 0 ? write_failure() : NULL;
}

/* Returns the path for those names, once the folders on the way to it are made. A failure to make
 * one shows when the path is used. The caller frees it. */
static char *make_way(const char *folder, const struct list *names)
{
    char *path = cli_need(strdup(folder));
    for (int i = 0; i < min_int(names->count, MAX_DEPTH); i++) {
        char *longer = path_join(path, names->items[i]);
        mkdir(path, 0700);
        free(path);
        path = longer;
    }
    return path;
}

/* A file is made before it can be refused, so that its item is in the folder either way. */
static char *write_entry(struct unpacking *job, struct archive_entry *entry,
                         const struct list *names, struct unpacked *account)
{
    const bool makes_folder = archive_entry_filetype(entry) == AE_IFDIR;
    char *path = make_way(job->folder, names), *cause = NULL;
    FILE *out = makes_folder ? NULL : fopen(path, "w");
    account->files++;
    if (makes_folder ? mkdir(path, 0700) != 0 && errno != EEXIST : !out)
        cause = write_failure();
    else if (archive_entry_is_encrypted(entry))
        cause = cli_need(strdup("is encrypted"));
    else if (names->count > MAX_DEPTH)
        cause = cli_need(text_format("has folders more than %d deep", MAX_DEPTH));
    else if (!(cause = check_limits(account, archive_entry_size(entry))) && out)
        cause = copy_data(job, out, account);
    if (out) {
        fchmod(fileno(out), 0600 | (archive_entry_perm(entry) & 0100));
        fclose(out);
    }
    free(path);
    return cause;
}

/* Returns a cause only if it is the whole archive's. */
static char *take_entry(struct unpacking *job, struct archive_entry *entry)
{
    if (!archive_entry_pathname(entry))
        return damage(job->archive);
    struct list names = names_along(archive_entry_pathname(entry));
    const char *item = job->refusals ? item_among(&names) : NULL;
    bool is_wanted =
        names.count > 0 && !(item && lookup_find(&job->refusals->items, item) >= 0) &&
        (archive_entry_filetype(entry) == AE_IFREG || archive_entry_filetype(entry) == AE_IFDIR);
    for (int i = 0; i < names.count; i++)
        is_wanted = is_wanted && !is_litter(names.items[i]);
    char *cause = is_wanted ? write_entry(job, entry, &names, account_of(job, item)) : NULL;
    if (cause && item) {
        lookup_add(&job->refusals->items, item, job->refusals->causes.count);
        list_add(&job->refusals->causes, cause, 0);
        cause = NULL;
    }
    list_free(&names);
    return cause;
}

static char *take_entries(struct unpacking *job)
{
    char *cause = NULL;
    struct archive_entry *entry;
    for (int status;
         !cause && (status = archive_read_next_header(job->archive, &entry)) != ARCHIVE_EOF;)
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            cause = damage(job->archive);
        else if (++job->total.files > MAX_DOWNLOAD_FILES ||
                 job->total.bytes >> 30 >= MAX_DOWNLOAD_GIB ||
                 archive_filter_bytes(job->archive, 0) >> 30 >= MAX_DOWNLOAD_GIB)
            cause = cli_need(text_format("holds more than the limit of %d GiB or %d files",
                                         MAX_DOWNLOAD_GIB, MAX_DOWNLOAD_FILES));
        else
            cause = stop_signal() ? cli_need(strdup("was not unpacked, since the run was stopped"))
                                  : take_entry(job, entry);
    return cause;
}

/* A zip is read by the index at its end. One that was cut short has none, and so cannot pass for a
 * smaller class. */
static char *unpack(const char *path, struct unpacking job)
{
    struct archive *archive = job.archive = cli_need(archive_read_new());
    use_utf8_names(true);
    archive_read_support_format_zip_seekable(archive);
    archive_read_support_format_tar(archive);
    archive_read_support_format_7zip(archive);
    archive_read_support_format_rar(archive);
    archive_read_support_format_rar5(archive);
    archive_read_support_filter_gzip(archive);
    archive_read_support_filter_bzip2(archive);
    archive_read_support_filter_xz(archive);
    char *cause = mkdir(job.folder, 0700) != 0 ? write_failure()
                  : archive_read_open_filename(archive, path, BLOCK) != ARCHIVE_OK
                      ? damage(archive)
                      : take_entries(&job);
    archive_read_free(archive);
    use_utf8_names(false);
    table_free(&job.items);
    free(job.in_item);
    return cause;
}

char *unpack_archive(const char *path, const char *folder, struct unpacked *so_far)
{
    return unpack(path, (struct unpacking){.folder = folder, .own = so_far});
}

char *unpack_download(const char *path, const char *folder, struct refusals *refusals)
{
    return unpack(path, (struct unpacking){.folder = folder, &(struct unpacked){0}, refusals});
}
