#include "app/site-folder.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/each.h"
#include "base/error.h"
#include "base/file-names.h"
#include "base/input.h"
#include "base/output.h"
#include "render/chart-set.h"
#include "report/words/many.h"

#define MANIFEST ".pulltally-site"
#define HEADING "# The files that 'pulltally site' wrote here. Keep this with them."
#define MOST_MANIFEST_MIB 64
/* A line is a SHA-256 checksum, two spaces and a path, as sha256sum has it. */
#define PATH_COLUMN 66

typedef struct {
    const PtSession *session;
    const char *folder;
    PtArena *arena;
    GHashTable *listed; /* The set of the manifest's lines. */
    GPtrArray *lines;   /* Those of the new one. */
    GPtrArray *changed; /* PtFile */
    GPtrArray *stale;   /* Paths. */
} Update;

static const char *locate(const Update *update, const char *path)
{
    return pt_arena_keep(update->arena, g_build_filename(update->folder, path, NULL), g_free);
}

static const char *make_line(const Update *update, GBytes *content, const char *path)
{
    g_autofree char *checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, content);

    return pt_arena_printf(update->arena, "%s  %s", checksum, path);
}

static gboolean is_sound_line(const char *line)
{
    if (strspn(line, "0123456789abcdef") != PATH_COLUMN - 2 ||
        !g_str_has_prefix(line + PATH_COLUMN - 2, "  "))
        return FALSE;
    g_auto(GStrv) parts = g_strsplit(line + PATH_COLUMN, "/", 2);

    return parts[0] && pt_file_name_is_plain(parts[0]) && (!parts[1] || pt_file_name_is_plain(parts[1]));
}

typedef enum {
    FOUND_NOTHING,
    FOUND_FILE,
    FOUND_OTHER, /* Such as a link, which could lead anywhere, or something behind one. */
} Found;

static Found look_at(const Update *update, const char *path)
{
    g_autofree char *parent = g_path_get_dirname(path);
    GStatBuf status;

    if (strchr(path, '/') && g_lstat(locate(update, parent), &status) == 0 && !S_ISDIR(status.st_mode))
        return FOUND_OTHER;
    if (g_lstat(locate(update, path), &status) != 0)
        return errno == ENOENT ? FOUND_NOTHING : FOUND_OTHER;
    return S_ISREG(status.st_mode) ? FOUND_FILE : FOUND_OTHER;
}

/* Returns NULL unless it is a file that can be read. */
static GBytes *read_file(const Update *update, const char *path)
{
    g_autoptr(GMappedFile) file =
        look_at(update, path) == FOUND_FILE ? g_mapped_file_new(locate(update, path), FALSE, NULL) : NULL;

    return file ? g_mapped_file_get_bytes(file) : NULL;
}

static gboolean refuse(const Update *update, const char *path, GError **error)
{
    return pt_fail(
        error, PT_ERROR_OUTPUT,
        "%s is in the way: pulltally did not write it, or it has been changed since. Move it away, "
        "or choose another folder with -o",
        locate(update, path));
}

static gboolean read_manifest(Update *update, GError **error)
{
    Found found = look_at(update, MANIFEST);

    if (found != FOUND_FILE)
        return found == FOUND_NOTHING || refuse(update, MANIFEST, error);
    const char *path = locate(update, MANIFEST);
    g_autoptr(GBytes) bytes =
        pt_input_read(path, MOST_MANIFEST_MIB, "site's list of files", "Move it away", error);

    if (!bytes)
        return FALSE;
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_strndup(size ? data : "", size);
    GStrv lines = pt_arena_keep(update->arena, g_strsplit_set(text, "\r\n", -1), (GDestroyNotify)g_strfreev);
    guint unsound = 0;

    if (!lines[0] || !g_str_has_suffix(lines[0], HEADING))
        return refuse(update, MANIFEST, error);
    for (GStrv line = lines + 1; *line; line++) {
        if (is_sound_line(*line))
            g_hash_table_add(update->listed, *line);
        else
            unsound += **line != '\0';
    }
    if (unsound)
        pt_many_warn_of_unsound_lines(&update->session->listener, path, unsound);
    return TRUE;
}

static gboolean is_ours(const Update *update, GBytes *content, const char *path)
{
    return content && g_hash_table_contains(update->listed, make_line(update, content, path));
}

static gboolean sort_file(Update *update, PtFile *file, GError **error)
{
    g_autoptr(GBytes) old = read_file(update, file->path);
    const char *path = locate(update, file->path);

    g_ptr_array_add(update->lines, (gpointer)make_line(update, file->content, file->path));
    if (old && g_bytes_equal(old, file->content))
        return TRUE;
    if (look_at(update, file->path) != FOUND_NOTHING && !is_ours(update, old, file->path))
        return refuse(update, file->path, error);
    g_ptr_array_add(update->changed, file);
    return pt_session_check_path(update->session, path, error) &&
           pt_output_check_size(path, file->content, error);
}

static gint by_path(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a + PATH_COLUMN, *(char *const *)b + PATH_COLUMN);
}

static GPtrArray *list_old_lines(const Update *update)
{
    GPtrArray *lines = pt_arena_list(update->arena);
    GHashTableIter each;
    gpointer line = NULL;

    for (g_hash_table_iter_init(&each, update->listed); g_hash_table_iter_next(&each, &line, NULL);)
        g_ptr_array_add(lines, line);
    g_ptr_array_sort(lines, by_path);
    return lines;
}

static void find_stale(Update *update, const GPtrArray *old_lines)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);

    PT_EACH (char, line, update->lines)
        g_hash_table_add(seen, line + PATH_COLUMN);
    PT_EACH (char, line, old_lines) {
        char *path = line + PATH_COLUMN;

        if (!g_hash_table_add(seen, path) || look_at(update, path) == FOUND_NOTHING)
            continue;
        g_autoptr(GBytes) old = read_file(update, path);

        if (is_ours(update, old, path))
            g_ptr_array_add(update->stale, path);
        else
            pt_many_warn_of_kept_file(&update->session->listener, locate(update, path));
    }
}

/* @more_lines may be NULL. */
static gboolean write_manifest(const Update *update, const GPtrArray *more_lines, GError **error)
{
    GString *text = g_string_new(HEADING "\n");

    PT_EACH (const char, line, update->lines)
        g_string_append_printf(text, "%s\n", line);
    if (more_lines)
        PT_EACH (const char, line, more_lines)
            g_string_append_printf(text, "%s\n", line);
    g_autoptr(GBytes) content = g_string_free_to_bytes(text), old = read_file(update, MANIFEST);

    return (old && g_bytes_equal(old, content)) || pt_output_write(locate(update, MANIFEST), content, error);
}

static gboolean remove_stale(const Update *update, GError **error)
{
    PT_EACH (const char, path, update->stale) {
        g_autofree char *parent = g_path_get_dirname(path);

        if (g_unlink(locate(update, path)) != 0)
            return pt_fail(error, PT_ERROR_OUTPUT, "cannot remove the old page %s: %s. Remove it yourself",
                           locate(update, path), g_strerror(errno));
        if (strchr(path, '/'))
            g_rmdir(locate(update, parent));
    }
    return TRUE;
}

static gboolean carry_out(Update *update, const GPtrArray *files, GError **error)
{
    if (!read_manifest(update, error))
        return FALSE;
    PT_EACH (PtFile, file, files) {
        if (!sort_file(update, file, error))
            return FALSE;
    }
    const GPtrArray *old_lines = list_old_lines(update);

    g_ptr_array_sort(update->lines, by_path);
    find_stale(update, old_lines);
    /* If this run is cut short, the next must know both the old and the new files for ours. */
    if (update->changed->len && !write_manifest(update, old_lines, error))
        return FALSE;
    PT_EACH (const PtFile, file, update->changed) {
        if (!pt_output_write(locate(update, file->path), file->content, error))
            return FALSE;
    }
    return remove_stale(update, error) && write_manifest(update, NULL, error);
}

gboolean pt_site_folder_check(const char *folder, GError **error)
{
    if (!*folder || g_str_equal(folder, "-") ||
        (g_str_has_suffix(folder, ".html") && !g_file_test(folder, G_FILE_TEST_IS_DIR)))
        return pt_fail(error, PT_ERROR_USAGE, "a site needs a folder, not '%s'. Write -o DIR/", folder);
    return pt_output_check_folder(folder, error);
}

gboolean pt_site_folder_update(const PtSession *session, const char *folder, const GPtrArray *files,
                               PtSiteChanges *changes, GError **error)
{
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    Update update = {
        session, folder, arena, listed, pt_arena_list(arena), pt_arena_list(arena), pt_arena_list(arena)};

    if (g_mkdir_with_parents(folder, 0777) != 0)
        return pt_fail(error, PT_ERROR_OUTPUT, "cannot make the folder %s: %s. Choose another path with -o",
                       folder, g_strerror(errno));
    /* Two runs take turns, where the file system has locks. */
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (lock >= 0)
        flock(lock, LOCK_EX);
    gboolean done = carry_out(&update, files, error);

    if (lock >= 0)
        close(lock);
    if (done && changes)
        *changes = (PtSiteChanges){update.changed->len, files->len - update.changed->len, update.stale->len};
    return done;
}
