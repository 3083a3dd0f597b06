#include "cavemark/results_folder/feedback.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cavemark/intake/handed_in.h"
#include "cavemark/results/report.h"
#include "cavemark/results_folder/standing.h"
#include "class/systems/bundle.h"
#include "common/cli/short_list.h"
#include "common/files/input.h"
#include "common/files/output.h"
#include "common/files/path.h"

enum { MOST_BYTES = 1 << 20 /* of a kept file */ };

/* Where one entry's feedback goes in the zip */
struct delivery {
    char *address;      /* a folder, or in Canvas a file; NULL if it is left out */
    enum system system; /* that is to take it */
    bool is_shared;     /* a group gets it, so it names no one member */
    bool hides_mark;    /* since a group's marks differ, or the gradebook has another */
    bool has_changed;
};

struct mailing {
    const struct results_folder *folder;
    struct delivery *deliveries; /* one for each entry */
    bool is_update;              /* it has only what has changed */
};

/* Whether all that a student gets must be one file of text. */
static bool is_text_only(const struct delivery *delivery)
{
    return delivery->address && delivery->system == CANVAS && !archive_ending(delivery->address);
}

static void put_mark(FILE *out, const struct entry *entry, const struct delivery *delivery)
{
    double mark;
    if (delivery->hides_mark)
        fputs("Your mark is in the gradebook.\n", out);
    else if (find_mark(entry, &mark))
        fprintf(out, "Mark: %.10g of %.10g%s\n", mark, entry->tally.max_score,
                entry->override ? ", given by your teacher" : "");
    else
        fputs("There is no mark yet, since your teacher is to look at this work.\n", out);
    if (entry->submission.cause) {
        cli_print_escaped(out, "It could not be tested: %s.", entry->submission.cause);
        fputc('\n', out);
    }
}

static void put_kept_file(FILE *out, const char *failures, const char *test, const char *name)
{
    char *inner = path_join(test, name);
    struct buffer file = read_start(failures, inner, MOST_BYTES);
    if (file.length > 0)
        fprintf(out, "\n--- %s: %s\n%s", test, name, file.text);
    free(file.text);
    free(inner);
}

static void put_replays(FILE *out, const char *failures, const struct delivery *delivery,
                        const struct assignment *assignment)
{
    struct list tests = list_folder(failures);
    if (tests.count > 0 && !is_text_only(delivery))
        fputs("\nTo play a failure again, unpack replay.zip beside this file, and in your "
              "program's folder type\n"
              "    sh PATH/replay/TEST/replay.sh COMMAND\n"
              "where TEST is the name of the test, and COMMAND is what starts your program.\n",
              out);
    else if (tests.count > 0)
        fprintf(out,
                "\nTo play a failure again, have it kept, with a script that replays it:\n"
                "    cavemark -r %s --keep failures YOUR-PROGRAM\n",
                assignment->name);
    if (tests.count > 0 && is_text_only(delivery) && assignment->is_test_cave)
        fputs("Or save its two files from below beside your program, and give it commands.txt as "
              "input.\n",
              out);
    for (int i = 0; is_text_only(delivery) && assignment->is_test_cave && i < tests.count; i++) {
        put_kept_file(out, failures, tests.items[i], USUAL_CAVE_FILE);
        put_kept_file(out, failures, tests.items[i], "commands.txt");
    }
    list_free(&tests);
}

static bool has_tests_to_show(const struct entry *entry)
{
    return has_score(entry) && !entry->submission.cause;
}

/* The caller frees it. */
static char *feedback_text(const struct results_folder *folder, const struct entry *entry,
                           const struct delivery *delivery)
{
    struct buffer text;
    FILE *out = buffer_open(&text);
    char *title = title_of(entry), *failures = result_path(folder, entry, FAILURES_FOLDER);
    cli_print_escaped(out, "Hunt the Wumpus: feedback for %s",
                      delivery->is_shared ? entry->origin.name : title);
    fputs("\n\n", out);
    put_mark(out, entry, delivery);
    if (has_tests_to_show(entry)) {
        fputs("\nHow it was tested:\n", out);
        write_commands_used(out, &entry->submission);
        fputs(tests_not_passed(&entry->submission, &entry->scheme) ? "\nWhat did not pass:\n"
                                                                   : "\nEvery test passed.\n",
              out);
        write_failures(out, &entry->submission, &entry->scheme);
        put_replays(out, failures, delivery, folder->scheme.assignment);
    }
    free(title);
    free(failures);
    return buffer_close(&text);
}

/* Returns a zip of the entry's kept games, which is empty if it has none. The caller frees its
 * text. */
static struct buffer replay_zip(const struct results_folder *folder, const struct entry *entry)
{
    char *failures = result_path(folder, entry, FAILURES_FOLDER);
    struct list files = has_tests_to_show(entry) ? list_files(failures) : (struct list){0};
    struct buffer zip = {0};
    struct archive *bundle = files.count ? bundle_open(buffer_open(&zip), ".zip") : NULL;
    for (int i = 0; i < files.count; i++) {
        struct buffer file = read_start(failures, files.items[i], MOST_BYTES);
        bundle_add(bundle, "replay", files.items[i], (struct span){file.text, file.length});
        free(file.text);
    }
    if (bundle) {
        bundle_close(bundle);
        buffer_close(&zip);
    }
    list_free(&files);
    free(failures);
    return zip;
}

static void add_both(struct archive *bundle, const char *within, const char *text,
                     struct buffer replay)
{
    bundle_add(bundle, within, FEEDBACK_FILE, span_of(text));
    if (replay.length > 0)
        bundle_add(bundle, within, "replay.zip", (struct span){replay.text, replay.length});
}

static void deliver(struct archive *bundle, const struct results_folder *folder,
                    const struct entry *entry, const struct delivery *delivery)
{
    char *text = feedback_text(folder, entry, delivery);
    struct buffer replay = is_text_only(delivery) ? (struct buffer){0} : replay_zip(folder, entry),
                  both = {0};
    if (is_text_only(delivery)) {
        bundle_add(bundle, "", delivery->address, span_of(text));
    } else if (delivery->system == CANVAS) {
        struct archive *inner = bundle_open(buffer_open(&both), delivery->address);
        add_both(inner, "", text, replay);
        bundle_close(inner);
        buffer_close(&both);
        bundle_add(bundle, "", delivery->address, (struct span){both.text, both.length});
    } else {
        add_both(bundle, delivery->address, text, replay);
    }
    free(text);
    free(replay.text);
    free(both.text);
}

static void write_zip(FILE *out, const void *data)
{
    const struct mailing *mailing = data;
    struct archive *bundle = bundle_open(out, FEEDBACK_ZIP);
    FOR_EACH_ENTRY (entry, mailing->folder) {
        const struct delivery *delivery = &mailing->deliveries[entry - mailing->folder->entries];
        if (delivery->address && (delivery->has_changed || !mailing->is_update))
            deliver(bundle, mailing->folder, entry, delivery);
    }
    bundle_close(bundle);
}

/* Returns the system that is to take the zip, if it takes feedback at all. */
static enum system system_of_class(const struct results_folder *folder)
{
    int counts[SYSTEM_COUNT] = {[MOODLE] = folder->directory.participants.keys.count > 0};
    enum system most = NO_SYSTEM;
    FOR_EACH_ENTRY (entry, folder)
        counts[entry->origin.system] += entry->origin.system != NO_SYSTEM;
    for (enum system system = MOODLE; system < SYSTEM_COUNT; system++)
        most = counts[system] > counts[most] ? system : most;
    return most == BLACKBOARD ? NO_SYSTEM : most;
}

/* Returns NULL if that system has no way to reach the student. The caller frees it. */
static char *address_of(const struct results_folder *folder, const struct entry *entry,
                        enum system system)
{
    if (system == NO_SYSTEM)
        return cli_need(strdup(entry->folder));
    if (entry->origin.system == system && *entry->origin.reply_to)
        return cli_need(strdup(entry->origin.reply_to));
    if (system != MOODLE || entry->row == NOBODY || folder->directory.participants.keys.count == 0)
        return NULL;
    return moodle_feedback_folder(entry->student->name ? entry->student->name : "",
                                  participant_number(&folder->roster.book.rows[entry->row]));
}

static bool have_one_mark(const struct entry *one, const struct entry *other)
{
    double first, second;
    return find_mark(one, &first) == find_mark(other, &second) && first == second &&
           !one->override == !other->override;
}

struct addressing {
    const struct mailing *mailing;
    enum system system;
    struct lookup addresses; /* the first entry with each */
    struct short_list unreached;
};

/* A group has one address, and its first member's feedback goes there for all who have the same
 * work. */
static void address_entry(struct addressing *addressing, const struct entry *entry)
{
    const struct results_folder *folder = addressing->mailing->folder;
    struct delivery *deliveries = addressing->mailing->deliveries;
    char *address = address_of(folder, entry, addressing->system);
    const int number = (int)(entry - folder->entries),
              first = address ? lookup_add(&addressing->addresses, address, number) : -1;
    const bool has_other_mark = standing_of(folder, entry) == HAS_OTHER_MARK;
    if (address && first < 0) {
        deliveries[number] =
            (struct delivery){address, addressing->system, .hides_mark = has_other_mark};
        return;
    }
    const bool shares_work = address && strcmp(entry->digest, folder->entries[first].digest) == 0;
    if (address) {
        deliveries[first].is_shared = true;
        deliveries[first].hides_mark |=
            has_other_mark || !shares_work || !have_one_mark(entry, &folder->entries[first]);
    }
    FILE *out = shares_work ? NULL : short_list_next(&addressing->unreached);
    if (out)
        fputs(entry->folder, out);
    free(address);
}

/* Work that was given by hand comes last, so that one member's own never goes to their group. */
static void address_all(const struct mailing *mailing)
{
    struct addressing addressing = {mailing, .system = system_of_class(mailing->folder)};
    for (int by_hand = 0; by_hand <= 1; by_hand++)
        FOR_EACH_ENTRY (entry, mailing->folder)
            if (entry->has_work && !entry->doubt && !has_left(entry) &&
                entry->is_by_hand == by_hand)
                address_entry(&addressing, entry);
    char *names = short_list_close(&addressing.unreached);
    if (names)
        cli_remark("%s cannot take feedback for work that is no file in its download, so send "
                   "the " FEEDBACK_FILE " in each of these folders yourself: %s",
                   system_names[addressing.system], names);
    lookup_free(&addressing.addresses);
    free(names);
}

/* Writes an entry's own copy if it is new. Returns the digest of what the student is to get, for
 * the caller to free; or NULL after a remark. New work gets feedback even if that says the same. */
static char *write_own_copy(const struct results_folder *folder, const struct entry *entry,
                            const struct delivery *delivery)
{
    char *text = feedback_text(folder, entry, delivery),
         *path = result_path(folder, entry, FEEDBACK_FILE);
    struct buffer old = read_start("", path, strlen(text));
    const bool is_written = strcmp(old.text, text) == 0 ||
                            output_bytes(path, &result_kind, text, strlen(text)) == EXIT_DONE;
    const uint64_t digest =
        digest_of_bytes(digest_of_bytes(1, span_of(entry->digest)), span_of(text));
    free(old.text);
    free(text);
    free(path);
    return is_written ? cli_need(text_format("%016" PRIx64, digest)) : NULL;
}

static enum exit_status write_mailing(const struct mailing *mailing, const char *name)
{
    char *path = result_path(mailing->folder, NULL, name);
    const enum exit_status status = output_write(path, &result_kind, write_zip, mailing);
    free(path);
    return status;
}

/* Each update has a new number, since the last one may not have been uploaded yet. */
static enum exit_status write_update(struct results_folder *folder, struct mailing mailing,
                                     int changed)
{
    const json_int_t number = json_integer_value(json_object_get(folder->state, "updates")) + 1;
    char *name = cli_need(text_format("feedback-update-%d.zip", (int)number)),
         *path = result_path(folder, NULL, name);
    mailing.is_update = true;
    const enum exit_status status = write_mailing(&mailing, name);
    if (status == EXIT_DONE) {
        put_member(folder->state, "updates", json_integer(number));
        cli_remark("%s has just the %d whose feedback has changed; upload it if " FEEDBACK_ZIP
                   " has gone out already",
                   path, changed);
    }
    free(name);
    free(path);
    return status;
}

enum exit_status write_feedback(struct results_folder *folder)
{
    struct mailing mailing = {
        folder, .deliveries = cli_need(array_new(folder->count, sizeof *mailing.deliveries))};
    char **digests = cli_need(array_new(folder->count, sizeof *digests));
    bool was_written = false, is_written = true;
    int changed = 0;
    address_all(&mailing);
    FOR_EACH_ENTRY (entry, folder) {
        struct delivery *delivery = &mailing.deliveries[entry - folder->entries];
        char *digest = digests[entry - folder->entries] =
            entry->has_work ? write_own_copy(folder, entry, delivery) : NULL;
        is_written &= digest || !entry->has_work;
        was_written |= entry->feedback_digest != NULL;
        delivery->has_changed =
            digest && delivery->address &&
            !(entry->feedback_digest && strcmp(digest, entry->feedback_digest) == 0);
        changed += delivery->has_changed;
    }
    is_written =
        is_written && write_mailing(&mailing, FEEDBACK_ZIP) == EXIT_DONE &&
        (!was_written || changed == 0 || write_update(folder, mailing, changed) == EXIT_DONE);
    for (int i = 0; i < folder->count; i++) {
        const bool is_sent = is_written && mailing.deliveries[i].has_changed;
        free(is_sent ? folder->entries[i].feedback_digest : digests[i]);
        if (is_sent)
            folder->entries[i].feedback_digest = digests[i];
        free(mailing.deliveries[i].address);
    }
    free(digests);
    free(mailing.deliveries);
    return is_written ? EXIT_DONE : EXIT_TROUBLE;
}
