#include "command.h"

static gboolean list_charts(void)
{
    const char *name = NULL;
    const char *about = NULL;
    int width = 0;

    for (guint i = 0; (name = pt_charts_get_name(i, NULL)); i++)
        width = MAX(width, (int)strlen(name));
    for (guint i = 0; (name = pt_charts_get_name(i, &about)); i++)
        printf("%-*s  %s\n", width, name, about);
    return TRUE;
}

static gboolean run_chart(Run *run, GError **error)
{
    const char *name = run->words->pdata[0];

    if (run->list)
        return list_charts();
    if (!name || strchr(name, '/'))
        return fail_usage(error,
                          "no chart was named. Put one from 'pulltally chart --list' before the repository");
    return run_open(run, 1, error) && run_write_report(run, name, "png", error);
}

const Command chart_command = {
    .name = "chart",
    .summary = "Draw one chart of a report, or all of them",
    .usage = "NAME|all [REPO...] [SCOPE] [-o FILE]...",
    .about = "Each file's extension chooses its format: png, svg or pdf. Without -o, writes a PNG\n"
             "named after the repository, the scope and the chart.\n"
             "'all' fills the folder of -o with every chart, light and dark, and their alt texts.",
    .examples = "chart --list\n"
                "chart wait-curve acme/widgets -o wait.png\n"
                "chart wait-curve acme/widgets --release v1.2.0 -o wait.svg --theme dark\n"
                "chart all acme/widgets -o docs/charts/ --format svg",
    .flags = FLAGS_OUTPUT | FLAGS_FORMAT | FLAGS_CHART | FLAGS_IMAGE | FLAGS_SCOPE | FLAGS_FILTER |
             FLAGS_PRIVACY | FLAGS_FORGE,
    .run = run_chart,
};
