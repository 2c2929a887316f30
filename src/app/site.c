/* From the options to a static site. */
#include "app/formats.h"
#include "app/many.h"
#include "app/site-folder.h"
#include "app/whole.h"
#include "base/each.h"
#include "base/error.h"
#include "base/file-names.h"
#include "render/chart-set.h"
#include "render/site/badge.h"
#include "render/site/feed.h"
#include "render/site/page.h"
#include "report/listings/queue.h"
#include "report/pages/appendix.h"
#include "report/site/extras.h"
#include "report/site/index.h"
#include "stats/plan/chapters.h"

typedef struct {
    PtSession *session;
    PtArena *arena;
    PtLooks looks;
    gboolean has_queue, several;
    const PtInquiry *unplanned; /* The site's query, if all was loaded without making its pages' queries. */
    /* Each has one for each query. */
    GArray *pages;     /* PtSitePage */
    GPtrArray *arenas; /* Which the pages' threads fill. */
    GPtrArray *files;  /* PtFile. The other files follow. */
} Site;

/* Returns the question of the new page, which has no scope yet. */
static PtQuestion *add_page(Site *site, PtSnapshot *snapshot, const PtInquiry *whole, PtSource *source,
                            PtSitePage page)
{
    PtQuestion *question = &pt_snapshot_add(snapshot, whole, source)->question;

    g_array_append_val(site->pages, page);
    g_free((char *)question->since);
    question->since = NULL;
    question->kind = PT_SCOPE_DEFAULT;
    return question;
}

static void add_release(Site *site, PtSnapshot *snapshot, const PtInquiry *whole, PtFileNames *names,
                        const PtReleaseChapter *release)
{
    PtSource *source = whole->sources->pdata[release->repo];
    g_autofree char *text = g_strconcat(site->several ? source->repo->name : "", " ",
                                        release->tag ? release->tag : "unreleased", NULL);
    PtSitePage page = {.path =
                           pt_arena_printf(site->arena, "releases/%s.html", pt_file_names_add(names, text)),
                       .tag = release->tag,
                       .latest = release->latest};
    PtQuestion *question = add_page(site, snapshot, whole, source, page);

    question->kind = release->tag ? PT_SCOPE_RELEASE : PT_SCOPE_UNRELEASED;
    question->name = g_strdup(release->tag);
}

static gboolean add_pages(Site *site, PtSnapshot *snapshot, const PtInquiry *whole, GError **error)
{
    const PtChapters *chapters =
        pt_chapters_new(site->arena, whole->repos, site->session->settings, &whole->query->question, error);
    PtFileNames *names = pt_file_names_new(site->arena);

    if (!chapters)
        return FALSE;
    g_array_set_size(site->pages, 0);
    site->several = whole->repos->len > 1;
    site->has_queue = pt_question_shows_pulls(&whole->query->question);
    PT_EACH (const char, quarter, chapters->quarters) {
        PtSitePage page = {.path = pt_arena_printf(site->arena, "quarters/%s.html", quarter)};
        PtQuestion *question = add_page(site, snapshot, whole, NULL, page);

        question->kind = PT_SCOPE_QUARTER;
        question->name = g_strdup(quarter);
    }
    if (site->has_queue) {
        PtQuestion *question = add_page(site, snapshot, whole, NULL, (PtSitePage){.path = PT_SITE_QUEUE});

        question->open_only = question->scope_only = TRUE;
    }
    PT_EACH_VALUE (const PtReleaseChapter, release, chapters->releases)
        add_release(site, snapshot, whole, names, release);
    return TRUE;
}

/* Plans tell what to fetch and load. Where that is nothing and everything, they can wait for the threads. */
static gboolean load_or_add_pages(PtSnapshot *snapshot, const PtInquiry *whole, void *data, GError **error)
{
    Site *site = data;

    site->unplanned = !whole->query->question.since && pt_whole_is_stored(snapshot->sources) ? whole : NULL;
    return site->unplanned ? pt_whole_load(snapshot->sources, error)
                           : add_pages(site, snapshot, whole, error);
}

static PtDocument *compose_queue(const PtReport *report)
{
    const PtAnalysis *analysis = report->analysis;
    const PtQueue *queue = pt_queue_new(report->arena, analysis->current, analysis->rules->people, NULL,
                                        analysis->question->teams);
    PtDocument *document = pt_queue_compose(report->arena, analysis, queue, PT_QUEUE_FOR_PAGE, 0);

    pt_site_page_dress_queue(analysis, document);
    document->logo = report->looks.logo;
    return document;
}

/* The time of the data would change a release's page on every run. */
static const PtDocument *compose_report(PtReport *report)
{
    PtAnalysis *analysis = pt_arena_new0(report->arena, PtAnalysis);

    *analysis = *report->analysis;
    analysis->undated = analysis->current->scope.kind == PT_SCOPE_RELEASE;
    return pt_report_with_appendix(
        report->arena, analysis,
        pt_looks_compose(&report->looks, report->arena, analysis, &report->session->listener));
}

static gboolean make_page(PtReport *report, guint index, void *data, GError **error)
{
    const Site *site = data;
    const PtAnalysis *analysis = report->analysis;
    PtSitePage *page = &g_array_index(site->pages, PtSitePage, index);
    PtFile *file = site->files->pdata[index];
    PtRenderOptions options = pt_format_get_options(report->session);
    const PtDocument *document =
        analysis->question->open_only ? compose_queue(report) : compose_report(report);

    pt_site_page_fill(page, site->arenas->pdata[index], analysis, document);
    file->content =
        pt_render_site_page(document, &(PtSitePlace){page->path, site->has_queue, NULL}, &options, error);
    return file->content != NULL;
}

static gboolean make_pages(Site *site, PtSnapshot *snapshot, GError **error)
{
    if (site->unplanned && !add_pages(site, snapshot, site->unplanned, error))
        return FALSE;
    PT_EACH_VALUE (const PtSitePage, page, site->pages) {
        g_ptr_array_add(site->arenas,
                        pt_arena_keep(site->arena, pt_arena_new(), (GDestroyNotify)pt_arena_free));
        pt_files_add(site->files, g_strdup(page->path), NULL);
    }
    return pt_many_visit(snapshot, &site->looks, make_page, site, error);
}

static gboolean add_file(const Site *site, const char *path, GBytes *content)
{
    if (content)
        pt_files_add(site->files, g_strdup(path), content);
    return content != NULL;
}

/* The index comes last, so that it never links to a page that is yet to be written. */
static gboolean make_the_rest(const Site *site, const char *root, GError **error)
{
    const PtSitePages pages =
        pt_site_pages_sort(site->arena, site->pages, site->session->settings, site->several);
    const PtDocument *index = pt_site_compose_index(&pages);
    const GArray *badges = pt_site_compose_badges(&pages);
    const PtFeed feed = pt_site_compose_feed(&pages);
    const PtRenderOptions options = pt_format_get_options(site->session);

    PT_EACH_VALUE (const PtBadge, badge, badges) {
        if (!add_file(site, badge->path, pt_render_badge(badge, index, error)))
            return FALSE;
    }
    return add_file(site, PT_SITE_FEED, pt_render_feed(&feed, root)) &&
           add_file(site, PT_SITE_INDEX,
                    pt_render_site_page(index, &(PtSitePlace){PT_SITE_INDEX, site->has_queue, badges},
                                        &options, error));
}

static gboolean check_query(const PtQuery *query, GError **error)
{
    const PtQuestion *question = &query->question;
    const char *stray = question->until                      ? "until"
                        : question->kind && !question->since ? query->scope_option
                        : question->person                   ? "person"
                        : question->compare                  ? "compare"
                        : question->train                    ? "train"
                                                             : NULL;

    return !stray ||
           pt_fail(error, PT_ERROR_USAGE,
                   "a site has every release and quarter. Leave out --%s; --since and --as-of shorten it",
                   stray);
}

/* Returns @url with a last slash. It may hold a secret, so the error does not show it. */
static char *read_root(const char *url, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(url));
    g_autoptr(GUri) uri = g_uri_parse(text, G_URI_FLAGS_ENCODED, NULL);

    if (!uri || !g_strv_contains((const char *const[]){"https", "http", NULL}, g_uri_get_scheme(uri)) ||
        !g_uri_get_host(uri) || !*g_uri_get_host(uri) || g_uri_get_userinfo(uri) || g_uri_get_query(uri) ||
        g_uri_get_fragment(uri)) {
        pt_fail(error, PT_ERROR_USAGE,
                "--site-url is not the plain address of a folder. Write it as https://example.org/reviews/");
        return NULL;
    }
    g_autofree char *root = g_uri_to_string(uri);

    return g_strconcat(root, g_str_has_suffix(root, "/") ? "" : "/", NULL);
}

gboolean pt_session_write_site(PtSession *session, const char *folder, const char *url,
                               PtSiteChanges *changes, GError **error)
{
    const PtQuery *query = session->options->query;
    g_autoptr(PtArena) arena = pt_arena_new();
    g_autoptr(GPtrArray) files = pt_files_new();
    g_autofree char *root = url ? read_root(url, error) : NULL;
    Site site = {session, arena, .pages = pt_arena_array(arena, sizeof(PtSitePage)),
                 .arenas = pt_arena_list(arena), .files = files};

    if ((url && !root) || !check_query(query, error) || !pt_site_folder_check(folder, error) ||
        !pt_looks_load(&site.looks, arena, session, error))
        return FALSE;
    /* The options for one report's words and layout would suit no other page. */
    site.looks = (PtLooks){.logo = site.looks.logo};
    g_autoptr(PtSnapshot) snapshot = pt_snapshot_new_derived(session, query, load_or_add_pages, &site, error);

    return snapshot && make_pages(&site, snapshot, error) && make_the_rest(&site, root, error) &&
           pt_site_folder_update(session, folder, files, changes, error);
}
