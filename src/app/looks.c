#include "app/looks.h"

#include <string.h>

#include "base/error.h"
#include "base/input.h"
#include "report/commentary/place.h"
#include "report/commentary/read.h"
#include "report/pages/masthead.h"
#include "report/pages/person/page.h"
#include "report/warnings/own-words.h"

#define MOST_LOGO_MIB 4

static GBytes *load_logo(const PtSettings *settings, GError **error)
{
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    g_autofree char *folder = g_path_get_dirname(settings->path ? settings->path : ".");
    g_autofree char *path = g_path_is_absolute(settings->logo)
                                ? g_strdup(settings->logo)
                                : g_build_filename(folder, settings->logo, NULL);
    const char *advice = "Set 'logo' to a PNG file, by its path from the settings' folder";
    g_autoptr(GBytes) logo = pt_input_read(path, MOST_LOGO_MIB, "logo", advice, error);
    gsize size = 0;
    const char *bytes = logo ? g_bytes_get_data(logo, &size) : NULL;

    if (logo && (size < strlen(signature) || memcmp(bytes, signature, strlen(signature)) != 0)) {
        pt_fail(error, PT_ERROR_USAGE, "the logo %s is not a PNG file. %s", path, advice);
        return NULL;
    }
    return g_steal_pointer(&logo);
}

gboolean pt_looks_load(PtLooks *looks, PtArena *arena, const PtSession *session, GError **error)
{
    const char *path = session->options->layout, *commentary = session->options->commentary;

    if (session->options->title)
        looks->title = pt_arena_printf(arena, "%s", session->options->title);
    if (commentary && !(looks->commentary = pt_commentary_load(arena, commentary, &session->listener, error)))
        return FALSE;
    if (path && !(looks->layout = pt_layout_load(arena, path, error)))
        return FALSE;
    if (!session->settings->logo)
        return TRUE;
    looks->logo = pt_arena_keep(arena, load_logo(session->settings, error), (GDestroyNotify)g_bytes_unref);
    return looks->logo != NULL;
}

void pt_looks_warn_of_names(const PtLooks *looks, const PtAnalysis *analysis, const PtListener *listener)
{
    pt_warn_of_names(analysis, "--title", looks->title, listener);
    if (looks->commentary)
        pt_warn_of_names(analysis, looks->commentary->path, looks->commentary->markdown, listener);
}

static PtDocument *compose(PtArena *arena, const PtAnalysis *analysis, const PtLayout *layout)
{
    return analysis->personal ? pt_person_compose(arena, analysis, layout)
                              : pt_report_compose_by(arena, analysis, layout);
}

PtDocument *pt_looks_compose(const PtLooks *looks, PtArena *arena, const PtAnalysis *analysis,
                             const PtListener *listener)
{
    PtLayout layout =
        *(looks->layout        ? looks->layout
          : analysis->personal ? pt_person_get_layout(arena)
                               : pt_layout_built_in(arena, pt_scope_is_period(&analysis->current->scope)));

    layout.title = looks->title ? NULL : layout.title;

    PtDocument *document = compose(arena, analysis, &layout);

    document->logo = looks->logo;
    if (looks->title)
        pt_masthead_retitle(document, looks->title);
    if (looks->commentary)
        pt_commentary_place(looks->commentary, document, &layout, listener);
    return document;
}
