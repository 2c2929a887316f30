#include "deliver/smtp.h"

#include <errno.h>
#include <stdio.h>
#include <sys/wait.h>

#include "base/each.h"
#include "base/error.h"

static GStrv make_arguments(const char *command, const PtEnvelope *envelope, GError **error)
{
    g_auto(GStrv) words = NULL;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (!g_shell_parse_argv(command, NULL, &words, NULL)) {
        pt_fail(error, PT_ERROR_USAGE, "the sendmail command is not understood. Check its quotes");
        return NULL;
    }
    /* With -t, some programs take the recipients in the arguments as those to leave out. */
    for (GStrv word = words; *word; word++)
        if (!g_str_equal(*word, "-t"))
            g_strv_builder_add(builder, *word);
    g_strv_builder_add_many(builder, "-i", "-f", envelope->sender, "--", NULL);
    PT_EACH (const char, mailbox, envelope->recipients)
        g_strv_builder_add(builder, mailbox);
    return g_strv_builder_end(builder);
}

static gboolean run(GStrv arguments, FILE *input, GError **error)
{
    GPid child = 0;
    int status = -1;

    if (!g_spawn_async_with_fds(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD, NULL,
                                NULL, &child, fileno(input), -1, -1, error))
        return FALSE;
    TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
    return g_spawn_check_wait_status(status, error);
}

gboolean pt_sendmail_send(const char *command, const PtEnvelope *envelope, GBytes *message, GError **error)
{
    g_auto(GStrv) arguments = make_arguments(command, envelope, error);
    g_autoptr(GError) cause = NULL;

    if (!arguments)
        return FALSE;
    /* Unlike a pipe, a file cannot hand over half a message, nor raise SIGPIPE. */
    FILE *input = tmpfile();
    if (!input || fwrite(g_bytes_get_data(message, NULL), g_bytes_get_size(message), 1, input) != 1 ||
        fseek(input, 0, SEEK_SET) != 0)
        pt_fail(&cause, PT_ERROR_OUTPUT, "cannot write a temporary file: %s", g_strerror(errno));
    else
        run(arguments, input, &cause);
    if (input)
        fclose(input);
    return !cause ||
           pt_fail(error, PT_ERROR_FAILED, "%s did not take the mail: %s. Check it, or send with --smtp",
                   arguments[0], cause->message);
}
