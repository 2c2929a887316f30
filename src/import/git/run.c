#include "import/git/run.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "base/error.h"
#include "base/text.h"

#define COMPLAINT_BYTES 500

typedef FILE Stream;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Stream, fclose)

static GStrv make_command(const char *folder, const char *const *arguments)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    /* Reading the index, as diff-tree does, would start the file monitor. */
    g_strv_builder_add_many(builder, "git", "--no-replace-objects", "-c", "core.fsmonitor=", "-C", folder,
                            NULL);
    g_strv_builder_addv(builder, (const char **)arguments);
    return g_strv_builder_end(builder);
}

static GStrv make_environment(void)
{
    /* In a hook, these would win over the folder. */
    static const char *const places[] = {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE",
                                         "GIT_OBJECT_DIRECTORY"};
    GStrv environment = g_get_environ();

    for (gsize i = 0; i < G_N_ELEMENTS(places); i++)
        environment = g_environ_unsetenv(environment, places[i]);
    /* Grafts would give commits other parents than they have. No such file can exist. */
    environment = g_environ_setenv(environment, "GIT_GRAFT_FILE", "/dev/null/grafts", TRUE);
    /* Either stops a partial clone from fetching what it lacks; older versions know only the second. */
    environment = g_environ_setenv(environment, "GIT_NO_LAZY_FETCH", "1", TRUE);
    return g_environ_setenv(environment, "GIT_ALLOW_PROTOCOL", "none", TRUE);
}

static gboolean fail_to_start(const GError *cause, GError **error)
{
    return pt_fail(error, PT_ERROR_FAILED, "cannot run git for --git: %s. Install git", cause->message);
}

static gboolean fail_to_read(const char *folder, char *complaint, GError **error)
{
    complaint[strcspn(complaint, "\n")] = '\0';
    g_autofree char *line = pt_text_one_line(complaint);

    return pt_fail(error, PT_ERROR_INPUT, "git cannot read %s (%s). Give --git the folder of a clone", folder,
                   line);
}

char *pt_git_run(const char *folder, const char *const *arguments, GError **error)
{
    g_auto(GStrv) command = make_command(folder, arguments);
    g_auto(GStrv) environment = make_environment();
    g_autoptr(GError) cause = NULL;
    g_autofree char *output = NULL;
    g_autofree char *complaint = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, command, environment, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, &complaint,
                      &status, &cause))
        fail_to_start(cause, error);
    else if (!g_spawn_check_wait_status(status, NULL))
        fail_to_read(folder, complaint, error);
    else
        return g_strchomp(g_steal_pointer(&output));
    return NULL;
}

/* Returns a file with no name that holds @text. Unlike a pipe, it never makes git and us wait for each
 * other. */
static Stream *open_scratch(const GString *text, GError **error)
{
    g_autofree char *path = NULL;
    int descriptor = g_file_open_tmp("pulltally-XXXXXX", &path, NULL);
    g_autoptr(Stream) file = descriptor < 0 ? NULL : fdopen(descriptor, "w+");

    if (file && g_unlink(path) == 0 && (!text || fwrite(text->str, 1, text->len, file) == text->len) &&
        fflush(file) == 0 && fseek(file, 0, SEEK_SET) == 0)
        return g_steal_pointer(&file);
    pt_fail(error, PT_ERROR_FAILED, "cannot write a temporary file in %s: %s. Set TMPDIR to another folder",
            g_get_tmp_dir(), g_strerror(errno));
    return NULL;
}

/* Closes @descriptor. Returns FALSE if @take stopped the reading. */
static gboolean read_fields(int descriptor, PtGitFieldFunc take, void *data)
{
    g_autoptr(Stream) output = fdopen(descriptor, "r");
    char *field = NULL;
    size_t size = 0;
    gboolean going = TRUE;

    while (going && getdelim(&field, &size, '\0', output) >= 0)
        going = take(field, data);
    free(field);
    return going;
}

gboolean pt_git_stream(const char *folder, const char *const *arguments, const GString *input,
                       PtGitFieldFunc take, void *data, GError **error)
{
    g_auto(GStrv) command = make_command(folder, arguments);
    g_auto(GStrv) environment = make_environment();
    g_autoptr(Stream) fed = open_scratch(input, error);
    g_autoptr(Stream) complaints = fed ? open_scratch(NULL, error) : NULL;
    g_autoptr(GError) cause = NULL;
    char complaint[COMPLAINT_BYTES] = "";
    GPid child = 0;
    int output = -1, status = 0;

    if (!complaints)
        return FALSE;
    if (!g_spawn_async_with_pipes_and_fds(
            NULL, (const char *const *)command, (const char *const *)environment,
            G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, fileno(fed), -1, fileno(complaints),
            NULL, NULL, 0, &child, NULL, &output, NULL, &cause))
        return fail_to_start(cause, error);
    gboolean stopped = !read_fields(output, take, data);
    while (waitpid(child, &status, 0) < 0 && errno == EINTR)
        continue;
    if (stopped || g_spawn_check_wait_status(status, NULL))
        return TRUE;
    if (fseek(complaints, 0, SEEK_SET) != 0 || !fgets(complaint, sizeof complaint, complaints))
        g_strlcpy(complaint, "it gave no reason", sizeof complaint);
    return fail_to_read(folder, complaint, error);
}
