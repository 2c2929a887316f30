#include "base/flavor.h"

#include "base/error.h"

gboolean pt_flavor_parse(const char *text, PtFlavor *flavor, GError **error)
{
    static const char *const names[] = {
        [PT_FLAVOR_GITHUB] = "github", [PT_FLAVOR_MKDOCS] = "mkdocs", [PT_FLAVOR_SPHINX] = "sphinx"};
    g_autofree char *name = g_strstrip(g_ascii_strdown(text, -1));

    for (PtFlavor each = PT_FLAVOR_GITHUB; each <= PT_FLAVOR_SPHINX; each++) {
        if (g_str_equal(name, names[each])) {
            *flavor = each;
            return TRUE;
        }
    }
    return pt_fail(error, PT_ERROR_USAGE, "there is no flavor '%s'. Choose github, mkdocs or sphinx", text);
}
