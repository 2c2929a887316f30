/* The locale is never set: text is UTF-8 and numbers have a decimal point, wherever the program runs. */
#include <errno.h>
#include <pulltally/fonts.h>
#include <signal.h>
#include <string.h>

#include "help.h"
#include "parse.h"

enum {
    STATUS_DONE,
    STATUS_FAILED,
    STATUS_USAGE,
};

static volatile sig_atomic_t size_limit_reached;

static void note_size_limit(G_GNUC_UNUSED int number)
{
    size_limit_reached = TRUE;
}

static gboolean dispatch(Run *run, GError **error)
{
    if (run->version && run->words->len)
        return fail_usage(error,
                          "--version shows pulltally's own version. For a release, give --release TAG");
    if (run->version)
        printf("pulltally %s\n", pt_version());
    else if (run->help || !run->command)
        help_print(run->command);
    else if (!run->command->run(run, error))
        return FALSE;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return TRUE;
    g_set_error(error, PT_ERROR, PT_ERROR_OUTPUT, "cannot write standard output: %s. %s", g_strerror(errno),
                errno == EFBIG ? "Raise the file size limit with 'ulimit -f'" : "Check where it goes");
    return FALSE;
}

int main(int argc, char **argv)
{
    g_autoptr(PtOptions) options = pt_options_new();
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GPtrArray) outputs = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    g_autoptr(GError) error = NULL;
    Run run = {.words = words, .outputs = outputs, .options = options};

    /* A limit on file size should be an error for the store and standard output too. */
    signal(SIGXFSZ, note_size_limit);
    pt_fonts_skip_default_config();
    gboolean done = parse_arguments(&run, argv + (argc > 0), &error) && dispatch(&run, &error);
    pt_session_close(run.session);
    g_free(run.suggested);
    console_clear_progress(&run.console);
    if (done)
        return STATUS_DONE;
    /* SQLite tells this only as an I/O error. */
    if (size_limit_reached && !strstr(error->message, "ulimit"))
        g_prefix_error(&error, "the file size limit ('ulimit -f') was reached: ");
    console_print_error(&run.console, error);
    return g_error_matches(error, PT_ERROR, PT_ERROR_USAGE) ? STATUS_USAGE : STATUS_FAILED;
}
