#include "hand_out.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include <archive.h>
#include <archive_entry.h>

#include <cave/rules.h>

#include "base/array.h"
#include "class/roster/id_column.h"
#include "class/systems/bundle.h"
#include "class/systems/worksheet.h"
#include "common/cli/short_list.h"
#include "common/files/input.h"
#include "common/files/output.h"
#include "common/files/path.h"

#define LINKS_FILE "links.csv"

enum { PAGE_LIMIT = 200 /* chambers */ };

static int is_header(const void *context, const struct csv_row *above, const struct csv_row *row,
                     const struct csv_row *below)
{
    (void)context, (void)above, (void)below;
    return row_find(row, "student") >= 0 && row_find(row, "link") >= 0;
}

static bool is_links(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    return has_header_like(file->head, is_header) && strstr(file->head, "&cave=");
}

/* Moodle's own download has such folders too, but with more in them than caves. */
static bool is_hand_out(const struct file_kind *kind, const struct old_file *file)
{
    (void)kind;
    struct archive *zip = cli_need(archive_read_new());
    struct archive_entry *entry;
    use_utf8_names(true);
    archive_read_support_format_zip_seekable(zip);
    int status = archive_read_open_filename(zip, file->path, BUFSIZ);
    while (status == ARCHIVE_OK && (status = archive_read_next_header(zip, &entry)) == ARCHIVE_OK &&
           has_ending(archive_entry_pathname(entry), "_assignsubmission_file_/" USUAL_CAVE_FILE))
        continue;
    archive_read_free(zip);
    use_utf8_names(false);
    return status == ARCHIVE_EOF;
}

static const struct file_kind links_kind = {"a set's links", .recognises = is_links},
                              zip_kind = {"a zip of caves for Moodle", .recognises = is_hand_out};

/* The caller frees its text. */
static struct buffer cave_of(const struct hand_out *hand_out, int student)
{
    struct buffer text;
    copy_extent(buffer_open(&text), &hand_out->batch->files[student].cave);
    buffer_close(&text);
    return text;
}

static bool is_one_word(const char *text)
{
    const size_t length = strlen(text);
    return length > 0 && !strpbrk(text, " \"<>") && text_valid_prefix(text, length) == length &&
           !text_find_control(text, length);
}

static bool can_link(const struct hand_out *hand_out, const char *url)
{
    struct buffer cave = cave_of(hand_out, 0);
    const long chambers = strtol(cave.text, NULL, 10);
    char *path = path_join(hand_out->set, LINKS_FILE);
    const bool is_url =
        is_one_word(url) && (starts_with(url, "https://") || starts_with(url, "http://") ||
                             starts_with(url, "file://"));
    if (!is_url)
        cli_remark("--link takes the page's whole address, such as "
                   "https://example.edu/wumpus.html, and not '%s'",
                   url);
    else if (chambers > PAGE_LIMIT)
        cli_remark("the web page plays caves of up to %d chambers, so these can have no links",
                   PAGE_LIMIT);
    const bool can = is_url && chambers <= PAGE_LIMIT && guard_allows(path, &links_kind);
    free(cave.text);
    free(path);
    return can;
}

bool can_hand_out(const struct hand_out *hand_out)
{
    const char *url = hand_out->settings->text[SETTING_LINK],
               *domain = hand_out->settings->text[SETTING_MAIL_DOMAIN];
    if (domain && !url)
        cli_remark("--mail-domain is for the addresses that --link writes");
    else if (domain && (!is_one_word(domain) || strpbrk(domain + (*domain == '@'), "@/,;") ||
                        !strchr(domain, '.')))
        cli_remark("--mail-domain takes what follows the @, such as example.edu, and not '%s'",
                   domain);
    else if (hand_out->zip && !is_worksheet(&hand_out->roster->book))
        cli_remark("--hand-out needs the assignment's grading worksheet from Moodle as the roster; "
                   "for other systems, use --link");
    else
        return (!url || can_link(hand_out, url)) &&
               (!hand_out->zip || guard_allows(hand_out->zip, &zip_kind));
    return false;
}

static void put_base64url(FILE *out, const struct buffer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
    for (size_t bit = 0; bit < 8 * bytes->length; bit += 6) {
        const unsigned char *pair =
            (const unsigned char *)bytes->text + bit / 8; /* a NUL follows the last */
        fputc(digits[(pair[0] << 8 | pair[1]) >> (10 - bit % 8) & 63], out);
    }
}

/* The form is that of docs/web.md. The caller frees it. */
static char *link_for(const struct hand_out *hand_out, int student)
{
    const char *url = hand_out->settings->text[SETTING_LINK];
    struct buffer cave = cave_of(hand_out, student),
                  packed = gzipped((struct span){cave.text, cave.length}), fields;
    fprintf(buffer_open(&fields), "rules=%s&name=" USUAL_CAVE_FILE "&cave=",
            cave_describe_rules(hand_out->batch->generator.recipe.rules)->name);
    put_base64url(fields.stream, &packed);
    buffer_close(&fields);
    char *link = cli_need(
        text_format("%.*s#length=%zu&%s", (int)strcspn(url, "#"), url, fields.length, fields.text));
    free(cave.text);
    free(packed.text);
    free(fields.text);
    return link;
}

static const char *id_of_kind(const struct student *student, enum id_kind kind)
{
    for (int i = 0; i < student->ids.count; i++)
        if (id_kind_of(student->ids.items[i]) == kind)
            return id_value(student->ids.items[i]);
    return NULL;
}

/* A line of a plain list may be a login. The address is empty if none is known. The caller frees
 * it. */
static char *address_of(const struct student *student, const char *domain)
{
    const char *address = id_of_kind(student, ID_ADDRESS),
               *login = student->ids.count == 0 && is_one_word(student->id)
                            ? student->id
                            : id_of_kind(student, ID_LOGIN);
    if (address || (login && is_address(login)))
        return cli_need(strdup(address ? address : login));
    return cli_need(login && domain ? text_format("%s@%s", login, domain + (*domain == '@'))
                                    : strdup(""));
}

static struct csv_table links_table(const struct hand_out *hand_out, struct short_list *unreached)
{
    static const char *const titles[] = {"student", "name", "address", "link"};
    struct csv_table table = {0};
    csv_table_add_row(&table);
    for (int column = 0; column < COUNT_OF(titles); column++)
        set_cell(table.rows, column, titles[column]);
    FOR_EACH_STUDENT (student, &hand_out->roster->students) {
        char *address = address_of(student, hand_out->settings->text[SETTING_MAIL_DOMAIN]),
             *link = link_for(hand_out, table.count - 1);
        const char *const texts[] = {student->id, student->name, address, link};
        struct cells *row = csv_table_add_row(&table);
        for (int column = 0; column < COUNT_OF(texts); column++)
            set_safe_cell(row, column, texts[column]);
        FILE *out = *address ? NULL : short_list_next(unreached);
        if (out)
            fputs(student->id, out);
        free(address);
        free(link);
    }
    return table;
}

static enum exit_status write_links(const struct hand_out *hand_out)
{
    struct short_list unreached = {0};
    struct csv_table table = links_table(hand_out, &unreached);
    char *path = path_join(hand_out->set, LINKS_FILE), *names = short_list_close(&unreached);
    const enum exit_status status = output_write(path, &links_kind, csv_table_write, &table);
    if (status == EXIT_DONE)
        cli_note("wrote %s", path);
    if (status == EXIT_DONE && names)
        cli_remark("%s has no address for %s; --mail-domain makes one of a login", path, names);
    csv_table_free(&table);
    free(path);
    free(names);
    return status;
}

static void write_zip(FILE *out, const void *data)
{
    const struct hand_out *hand_out = data;
    const struct roster *roster = hand_out->roster;
    struct archive *bundle = bundle_open(out, ".zip");
    for (int i = 0; i < roster->students.count; i++) {
        const char *name = roster->students.items[i].name;
        char *folder =
            moodle_feedback_folder(name ? name : "", participant_number(&roster->book.rows[i]));
        struct buffer cave = cave_of(hand_out, i);
        bundle_add(bundle, folder, USUAL_CAVE_FILE, (struct span){cave.text, cave.length});
        free(folder);
        free(cave.text);
    }
    bundle_close(bundle);
}

/* Each file has everyone's cave, so a new one is its owner's alone. */
enum exit_status write_hand_out(const struct hand_out *hand_out)
{
    const mode_t mask = umask(077);
    enum exit_status status =
        hand_out->settings->text[SETTING_LINK] ? write_links(hand_out) : EXIT_DONE;
    if (status == EXIT_DONE && hand_out->zip &&
        (status = output_write(hand_out->zip, &zip_kind, write_zip, hand_out)) == EXIT_DONE)
        cli_note("wrote %s, for Moodle's 'Upload multiple feedback files in a zip'", hand_out->zip);
    umask(mask);
    return status;
}
