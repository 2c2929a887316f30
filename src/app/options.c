#include "app/options.h"

#include "base/error.h"
#include "forge/forge.h"
#include "forge/servers.h"
#include "render/render.h"

#define MOST_COUNT 3600

#define FIELD(name) .offset = offsetof(PtOptions, name)

static gboolean set_count(void *owner, const PtOption *option, const char *value, GError **error)
{
    guint least = option->offset == offsetof(PtOptions, timeout_seconds);

    return pt_option_read_count(owner, option, value, least, MOST_COUNT, error);
}

static gboolean set_connections(void *owner, const PtOption *option, const char *value, GError **error)
{
    return pt_option_read_count(owner, option, value, 1, PT_FORGE_MOST_CONNECTIONS, error);
}

static gboolean set_forge(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(value));
    PtOptions *options = owner;

    options->has_forge = pt_forge_kind_parse(text, &options->forge);
    return options->has_forge ||
           pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Choose github, gitlab, gitea or forgejo",
                   option->name, value);
}

static gboolean set_limit(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_ascii_strdown(value, -1));
    guint64 limit = G_MAXUINT;

    if (!g_str_equal(text, "all") && !g_ascii_string_to_unsigned(text, 10, 1, G_MAXUINT, &limit, NULL))
        return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Give a whole number from 1 up, or all",
                       option->name, value);
    G_STRUCT_MEMBER(guint, owner, option->offset) = (guint)limit;
    return TRUE;
}

static gboolean set_paper(void *owner, const PtOption *option, const char *value, GError **error)
{
    PtOptions *options = owner;

    options->has_paper = pt_paper_parse(value, &G_STRUCT_MEMBER(PtPaper, owner, option->offset), error);
    return options->has_paper;
}

static gboolean set_flavor(void *owner, const PtOption *option, const char *value, GError **error)
{
    return pt_flavor_parse(value, &G_STRUCT_MEMBER(PtFlavor, owner, option->offset), error);
}

static gboolean set_themes(void *owner, const PtOption *option, const char *value, GError **error)
{
    static const char *const names[] = {
        [PT_THEMES_LIGHT] = "light", [PT_THEMES_DARK] = "dark", [PT_THEMES_BOTH] = "both"};
    g_autofree char *text = g_strstrip(g_ascii_strdown(value, -1));

    for (PtThemes themes = PT_THEMES_LIGHT; themes <= PT_THEMES_BOTH; themes++) {
        if (g_str_equal(text, names[themes])) {
            G_STRUCT_MEMBER(PtThemes, owner, option->offset) = themes;
            return TRUE;
        }
    }
    return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Choose light, dark or both", option->name, value);
}

static gboolean set_pixels(void *owner, const PtOption *option, const char *value, GError **error)
{
    int least = option->offset == offsetof(PtOptions, width) ? PT_CHART_LEAST_WIDTH : PT_CHART_LEAST_HEIGHT;
    g_autofree char *text = g_strstrip(g_ascii_strdown(value, -1));
    char *unit = NULL;
    gint64 pixels = g_ascii_strtoll(text, &unit, 10);

    if ((*unit && !g_str_equal(g_strchug(unit), "px")) || pixels < least || pixels > PT_CHART_MOST_SIZE)
        return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Give a whole number of pixels from %d to %d",
                       option->name, value, least, PT_CHART_MOST_SIZE);
    G_STRUCT_MEMBER(int, owner, option->offset) = (int)pixels;
    return TRUE;
}

static gboolean set_scale(void *owner, const PtOption *option, const char *value, GError **error)
{
    g_autofree char *text = g_strstrip(g_ascii_strdown(value, -1));
    char *unit = NULL;
    double scale = g_ascii_strtod(text, &unit);

    if ((*unit && !g_str_equal(unit, "x")) ||
        !(scale >= PT_CHART_LEAST_SCALE && scale <= PT_CHART_MOST_SCALE))
        return pt_fail(error, PT_ERROR_USAGE, "--%s is '%s'. Give a number from %d to %d, such as 1.5",
                       option->name, value, PT_CHART_LEAST_SCALE, PT_CHART_MOST_SCALE);
    G_STRUCT_MEMBER(double, owner, option->offset) = scale;
    return TRUE;
}

static const PtOption table[] = {
    {"db", pt_option_set_path, FIELD(db)},
    {"config", pt_option_set_path, FIELD(config)},
    {"api-url", pt_option_set_text, FIELD(api_url)},
    {"forge", set_forge, FIELD(forge)},
    {"connections", set_connections, FIELD(connections)},
    {"max-wait", pt_option_set_seconds, FIELD(max_wait_seconds)},
    {"offline", pt_option_set_switch, FIELD(offline)},
    {"full", pt_option_set_switch, FIELD(full)},
    {"git", pt_option_set_path, FIELD(git)},
    {"complete", pt_option_set_switch, FIELD(complete)},
    {"proxy", pt_option_set_text, FIELD(proxy)},
    {"ca-file", pt_option_set_path, FIELD(ca_file)},
    {"timeout", set_count, FIELD(timeout_seconds)},
    {"retries", set_count, FIELD(retries)},
    {"limit", set_limit, FIELD(limit)},
    {"paper", set_paper, FIELD(paper)},
    {"layout", pt_option_set_path, FIELD(layout)},
    {"title", pt_option_set_title, FIELD(title)},
    {"commentary", pt_option_set_path, FIELD(commentary)},
    {"flavor", set_flavor, FIELD(flavor)},
    {"slides", pt_option_set_switch, FIELD(slides)},
    {"encrypt", pt_option_set_switch, FIELD(encrypt)},
    {"pdf-password-command", pt_option_set_path, FIELD(pdf_password_command)},
    {"no-attachments", pt_option_set_switch, FIELD(no_attachments)},
    {"theme", set_themes, FIELD(themes)},
    {"width", set_pixels, FIELD(width)},
    {"height", set_pixels, FIELD(height)},
    {"scale", set_scale, FIELD(scale)},
    {"no-images", pt_option_set_switch, FIELD(no_images)},
    {"from", pt_option_set_text, FIELD(mail.from)},
    {"to", pt_option_add_addresses, FIELD(mail.to)},
    {"cc", pt_option_add_addresses, FIELD(mail.cc)},
    {"bcc", pt_option_add_addresses, FIELD(mail.bcc)},
    {"reply-to", pt_option_add_addresses, FIELD(mail.reply_to)},
    {"subject", pt_option_set_text, FIELD(subject)},
    {"intro", pt_option_set_path, FIELD(intro)},
    {"subject-prefix", pt_option_set_text, FIELD(mail.subject_prefix)},
    {"smtp", pt_option_set_text, FIELD(mail.smtp)},
    {"smtp-tls", pt_option_set_text, FIELD(mail.tls)},
    {"smtp-user", pt_option_set_text, FIELD(mail.user)},
    {"smtp-password-command", pt_option_set_path, FIELD(mail.password_command)},
    {"smtp-token-command", pt_option_set_path, FIELD(mail.token_command)},
    {"sendmail", pt_option_set_path, FIELD(mail.sendmail)},
    {"eml", pt_option_set_path, FIELD(mail.eml)},
    {"service", pt_option_set_text, FIELD(chat.service)},
    {"webhook-command", pt_option_set_path, FIELD(chat.webhook_command)},
    {"link", pt_option_set_text, FIELD(link)},
    {"payload", pt_option_set_path, FIELD(payload)},
    {"if-new", pt_option_set_switch, FIELD(if_new)},
    {0},
};

PtOptions *pt_options_new(void)
{
    PtOptions *options = g_new0(PtOptions, 1);

    options->query = pt_query_copy(NULL);
    options->timeout_seconds = PT_FORGE_TIMEOUT_SECONDS;
    options->retries = PT_FORGE_RETRIES;
    options->max_wait_seconds = PT_UNKNOWN;
    return options;
}

void pt_options_free(PtOptions *options)
{
    if (!options)
        return;
    pt_option_clear_all(table, options);
    pt_query_free(options->query);
    g_free(options);
}

gboolean pt_options_set(PtOptions *options, const char *name, const char *value, GError **error)
{
    const PtOption *option = pt_option_find(table, name);

    if (option)
        return pt_option_apply(option, options, value, error);
    if (pt_option_find(pt_query_options, name))
        return pt_query_set(options->query, name, value, error);
    return pt_option_refuse_name((const PtOption *const[]){table, pt_query_options, NULL}, name, error);
}

PtForgeKind pt_options_get_api_forge(const PtOptions *options)
{
    return options->has_forge || !options->api_url ? options->forge : pt_forge_kind_of_api(options->api_url);
}

PtQuery *pt_query_new(const PtOptions *options)
{
    return pt_query_copy(options ? options->query : NULL);
}
