#include "import/text/source.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include "base/each.h"
#include "base/error.h"
#include "base/text.h"
#include "import/bounds.h"

#define BLOCK_BYTES 65536
#define TAR_BLOCK_BYTES 512

/* A file is read through three layers. zlib undoes gzip, whose CRC libarchive does not check, and passes all
 * else through. `plain` undoes other compression; being a layer of its own, it can be read on to the checksum
 * that lies behind a tar's end. `members` takes a tar or zip apart. */
typedef struct {
    const char *path;
    gzFile gzip;
    struct archive *plain, *members;
    guint64 most_bytes, plain_bytes, member_bytes;
    GError *failure; /* The first, which comes from the innermost layer. */
    char packed_block[BLOCK_BYTES];
} File;

static void file_close(File *file)
{
    archive_read_free(file->members);
    archive_read_free(file->plain);
    gzclose(file->gzip);
    g_clear_error(&file->failure);
    g_free(file);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(File, file_close)

static gboolean cannot_read(const char *path, const char *cause, GError **error)
{
    return pt_fail(error, PT_ERROR_INPUT, "cannot read %s: %s. Check the path", path, cause);
}

static gssize note_damage(File *file, const char *cause)
{
    if (!file->failure)
        pt_fail(&file->failure, PT_ERROR_INPUT,
                "%s is damaged or cut off, %" G_GUINT64_FORMAT
                " bytes into its content (%s). Get the file again",
                file->path, file->plain_bytes, cause ? cause : "it does not unpack");
    return -1;
}

/* @count is what a read of @layer has just given. */
static gssize count_read(File *file, struct archive *layer, gssize count, guint64 *total)
{
    if (count < 0 || file->failure)
        return note_damage(file, archive_error_string(layer));
    *total += (guint64)count;
    if (*total <= file->most_bytes)
        return count;
    pt_fail(&file->failure, PT_ERROR_INPUT,
            "%s is past the limit of unpacked size, %" G_GUINT64_FORMAT
            " MB for a file of its size. If it is genuine, unpack it and import the result",
            file->path, file->most_bytes / PT_MEGABYTE);
    return -1;
}

static la_ssize_t feed_plain(G_GNUC_UNUSED struct archive *layer, void *data, const void **block)
{
    File *file = data;
    int count = gzread(file->gzip, file->packed_block, BLOCK_BYTES);
    int status = Z_OK;
    const char *cause = gzerror(file->gzip, &status);

    *block = file->packed_block;
    if (status == Z_OK)
        return count;
    /* zlib's message starts with its name for the descriptor. */
    const char *after_name = strstr(cause, ": ");
    return note_damage(file, after_name ? after_name + 2 : cause);
}

static la_ssize_t feed_members(G_GNUC_UNUSED struct archive *layer, void *data, const void **block)
{
    File *file = data;
    size_t size = 0;
    la_int64_t offset = 0;
    int status = archive_read_data_block(file->plain, block, &size, &offset);

    return count_read(file, file->plain, status < ARCHIVE_OK ? -1 : (gssize)size, &file->plain_bytes);
}

static gssize read_member(PtStream *stream, char *buffer, gsize size, GError **error)
{
    File *file = stream->data;
    gssize count =
        count_read(file, file->members, archive_read_data(file->members, buffer, size), &file->member_bytes);

    if (count < 0)
        g_propagate_error(error, g_error_copy(file->failure));
    return count;
}

static File *file_open(const char *path, GError **error)
{
    int descriptor = g_str_equal(path, "-") ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    struct stat status = {0};
    struct archive_entry *entry = NULL;

    if (descriptor < 0) {
        cannot_read(path, g_strerror(errno), error);
        return NULL;
    }
    g_autoptr(File) file = g_new0(File, 1);
    file->path = g_str_equal(path, "-") ? "standard input" : path;
    file->most_bytes = PT_MAX_UNPACKED_BYTES;
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode))
        file->most_bytes =
            MIN(file->most_bytes, PT_UNPACK_ALLOWANCE_BYTES + (guint64)status.st_size * PT_MAX_UNPACK_RATIO);
    file->gzip = gzdopen(descriptor, "rb");

    file->plain = archive_read_new();
    archive_read_support_filter_zstd(file->plain);
    archive_read_support_filter_xz(file->plain);
    archive_read_support_filter_bzip2(file->plain);
    archive_read_support_format_raw(file->plain);
    archive_read_support_format_empty(file->plain);
    file->members = archive_read_new();
    archive_read_support_format_tar(file->members);
    archive_read_support_format_zip_streamable(file->members);
    archive_read_support_format_raw(file->members);

    int result = archive_read_open(file->plain, file, NULL, feed_plain, NULL);
    if (result == ARCHIVE_OK)
        result = archive_read_next_header(file->plain, &entry);
    if (result == ARCHIVE_EOF && !file->failure)
        pt_fail(&file->failure, PT_ERROR_INPUT, "%s is empty. Check the command that wrote it", file->path);
    else if (result != ARCHIVE_OK)
        note_damage(file, archive_error_string(file->plain));
    else if (archive_read_open(file->members, file, NULL, feed_members, NULL) != ARCHIVE_OK)
        note_damage(file, archive_error_string(file->members));
    if (!file->failure)
        return g_steal_pointer(&file);
    g_propagate_error(error, g_steal_pointer(&file->failure));
    return NULL;
}

gboolean pt_source_is_in(const char *member, const char *folder)
{
    g_autofree char *parent = g_path_get_dirname(member);
    g_autofree char *name = g_path_get_basename(parent);

    return g_str_equal(name, folder);
}

static gboolean is_wanted(const char *member)
{
    static const char *const endings[] = {"json", "jsonl", "ndjson", NULL};
    static const char *const compressions[] = {"gz", "zst", "xz", "bz2", NULL};
    /* Backups keep issues, clones and users' uploads beside the pull requests. */
    static const char *const other_folders[] = {
        "issues", "repository", "wiki", "gists", "releases", "attachments", "repository_files", NULL};
    g_autofree char *lower = g_ascii_strdown(member, -1);
    g_autofree char *name = g_path_get_basename(lower);
    char *dot = strrchr(name, '.');

    if (dot && g_strv_contains(compressions, dot + 1)) {
        *dot = '\0';
        dot = strrchr(name, '.');
    }
    if (!dot || *name == '.' || !g_strv_contains(endings, dot + 1))
        return FALSE;
    if (pt_source_is_in(member, "pulls"))
        return TRUE;
    g_auto(GStrv) parts = g_strsplit(lower, "/", -1);
    for (GStrv part = parts; *part; part++) {
        if (g_strv_contains(other_folders, *part))
            return FALSE;
    }
    return TRUE;
}

static gboolean take_member(File *file, const char *member, PtStreamFunc take, void *data, GError **error)
{
    g_autofree char *name = g_strdup_printf("%s: %s", file->path, member);
    PtStream stream = {name, member, read_member, file};
    char skipped[BLOCK_BYTES / 4];

    if (is_wanted(member))
        return take(&stream, data, error);
    /* Read, not skipped, so that it counts towards the unpacked size. */
    for (gssize count = 1; count;) {
        count = read_member(&stream, skipped, sizeof skipped, error);
        if (count < 0)
            return FALSE;
    }
    return TRUE;
}

static gboolean finish_file(File *file, int status, GError **error)
{
    gboolean is_tar = (archive_format(file->members) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
    const void *block = NULL;

    if (status != ARCHIVE_EOF)
        note_damage(file, archive_error_string(file->members));
    else if (is_tar && archive_filter_bytes(file->members, 0) - archive_read_header_position(file->members) <
                           TAR_BLOCK_BYTES)
        note_damage(file, "the tar file has no end mark");
    while (!file->failure && feed_members(NULL, file, &block) > 0)
        continue;
    if (!file->failure)
        return TRUE;
    g_propagate_error(error, g_steal_pointer(&file->failure));
    return FALSE;
}

static gboolean walk_file(const char *path, const char *member, PtStreamFunc take, void *data, GError **error)
{
    g_autoptr(File) file = file_open(path, error);
    struct archive_entry *entry = NULL;
    int status = ARCHIVE_OK;

    if (!file)
        return FALSE;
    /* A warning is about a member's name or attributes, not its content. */
    while ((status = archive_read_next_header(file->members, &entry)) == ARCHIVE_OK ||
           status == ARCHIVE_WARN) {
        PtStream whole = {file->path, member, read_member, file};
        const char *inner = archive_entry_pathname(entry);
        if (archive_format(file->members) == ARCHIVE_FORMAT_RAW) {
            if (!take(&whole, data, error))
                return FALSE;
        } else if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry) &&
                   !take_member(file, inner ? inner : "unnamed.json", take, data, error)) {
            return FALSE;
        }
    }
    return finish_file(file, status, error);
}

static gboolean walk_folder(const char *path, const char *member, PtStreamFunc take, void *data,
                            GError **error)
{
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);

    if (!folder)
        return cannot_read(path, g_strerror(errno), error);
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name = NULL; (name = g_dir_read_name(folder));) {
        if (*name != '.')
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, pt_text_order);

    PT_EACH (const char, name, names) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        g_autofree char *child_member = g_build_filename(member, name, NULL);
        if (g_file_test(child, G_FILE_TEST_IS_DIR)) {
            /* A link to a folder can make a loop. */
            if (!g_file_test(child, G_FILE_TEST_IS_SYMLINK) &&
                !walk_folder(child, child_member, take, data, error))
                return FALSE;
        } else if (is_wanted(child_member) && !walk_file(child, child_member, take, data, error)) {
            return FALSE;
        }
    }
    return TRUE;
}

gboolean pt_source_walk(const char *path, PtStreamFunc take, void *data, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_IS_DIR))
        return walk_file(path, NULL, take, data, error);
    g_autofree char *whole = g_canonicalize_filename(path, NULL);
    return walk_folder(path, g_str_has_suffix(whole, "/pulls") ? "pulls" : ".", take, data, error);
}
