#include "import/coverage.h"

#include "base/each.h"

#define DEFAULT_PAGE 30 /* Of gh, and of the REST API. */
#define GITLAB_PAGE 20
#define LONGEST_PAGE 100
#define MANY_PULLS 40

struct PtCoverage {
    GHashTable *numbers; /* gint64 */
    gint64 lowest, highest;
    guint states; /* A bit for each PtState met. */
    GPtrArray *listings;
};

void pt_listing_add_page(PtListing *listing, const PtPage *page, guint64 elements)
{
    listing->total = MAX(listing->total, page->total);
    listing->elements += elements;
    listing->of_search = page->of_search;
    listing->has_more |= page->paging == PT_PAGING_MORE;
    listing->has_last |= page->paging == PT_PAGING_LAST;
}

PtCoverage *pt_coverage_new(void)
{
    PtCoverage *coverage = g_new(PtCoverage, 1);

    *coverage = (PtCoverage){.numbers = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
                             .lowest = G_MAXINT64,
                             .listings = g_ptr_array_new()};
    return coverage;
}

void pt_coverage_free(PtCoverage *coverage)
{
    g_hash_table_unref(coverage->numbers);
    g_ptr_array_unref(coverage->listings);
    g_free(coverage);
}

void pt_coverage_add_pull(PtCoverage *coverage, const PtPull *pull)
{
    g_hash_table_add(coverage->numbers, g_memdup2(&pull->number, sizeof pull->number));
    coverage->lowest = MIN(coverage->lowest, pull->number);
    coverage->highest = MAX(coverage->highest, pull->number);
    coverage->states |= 1U << pull->state;
}

void pt_coverage_add_listing(PtCoverage *coverage, const PtListing *listing)
{
    g_ptr_array_add(coverage->listings, (gpointer)listing);
}

char *pt_coverage_find_proof(const PtCoverage *coverage)
{
    PT_EACH (const PtListing, listing, coverage->listings) {
        guint64 held = listing->of_search ? listing->elements
                                          : MIN(listing->elements, g_hash_table_size(coverage->numbers));
        if (listing->total > (gint64)held)
            return g_strdup_printf("it has %" G_GUINT64_FORMAT " of a list of %" G_GINT64_FORMAT, held,
                                   listing->total);
        if (listing->has_more && !listing->has_last)
            return g_strdup("its last page says that there is a next one");
    }
    return NULL;
}

static gboolean is_known_to_end(const PtCoverage *coverage)
{
    PT_EACH (const PtListing, listing, coverage->listings) {
        if (listing->has_last || listing->total != PT_UNKNOWN)
            return TRUE;
    }
    return FALSE;
}

static char *find_sign_in_request(const PtCoverage *coverage, gboolean by_gh)
{
    guint count = g_hash_table_size(coverage->numbers);

    if ((count == DEFAULT_PAGE || count % 50 == 0) && !is_known_to_end(coverage))
        return g_strdup_printf("it has exactly %u, as if cut %s", count,
                               by_gh ? "by gh's --limit" : "at the end of a page");
    if (!(coverage->states & 1U << PT_STATE_MERGED) ||
        (coverage->states == 1U << PT_STATE_MERGED && count >= MANY_PULLS))
        return g_strdup_printf("all or none of them are merged, as if listed %s",
                               by_gh ? "without --state all" : "by state");
    return NULL;
}

static char *find_sign_in_numbers(const PtCoverage *coverage)
{
    g_autoptr(GList) numbers = g_hash_table_get_keys(coverage->numbers);
    guint count = g_hash_table_size(coverage->numbers);
    guint early = 0;

    for (const GList *number = numbers; number; number = number->next)
        early += *(const gint64 *)number->data <= coverage->highest / 4;
    /* Issues take numbers from the same series, so there is room for holes. */
    if (coverage->lowest > MAX(10, coverage->highest / 10))
        return g_strdup_printf("its lowest number is %" G_GINT64_FORMAT, coverage->lowest);
    if (count < coverage->highest / 10)
        return g_strdup_printf("it has only %u with numbers up to %" G_GINT64_FORMAT, count,
                               coverage->highest);
    /* A backup that began late has only those old ones that have changed since. */
    if (count >= MANY_PULLS && early < count / 20)
        return g_strdup_printf("only %u of its %u have numbers up to %" G_GINT64_FORMAT, early, count,
                               coverage->highest / 4);
    return NULL;
}

/* GitLab numbers merge requests on their own, so only a deleted one leaves a hole. */
static char *find_sign_on_gitlab(const PtCoverage *coverage)
{
    guint count = g_hash_table_size(coverage->numbers);

    if (coverage->highest - count > 1 + coverage->highest / 50)
        return g_strdup_printf("it has only %u with numbers up to %" G_GINT64_FORMAT, count,
                               coverage->highest);
    if ((count == GITLAB_PAGE || count == DEFAULT_PAGE || count == LONGEST_PAGE) &&
        !is_known_to_end(coverage))
        return g_strdup_printf("it has exactly %u, as if cut at the end of a page", count);
    return coverage->states & 1U << PT_STATE_MERGED
               ? NULL
               : g_strdup("none of them are merged, as if listed without --all");
}

char *pt_coverage_find_sign(const PtCoverage *coverage, PtRecordKind kind)
{
    if (kind == PT_RECORD_GITLAB_PULL)
        return find_sign_on_gitlab(coverage);
    char *sign = kind == PT_RECORD_LISTED_PULL ? find_sign_in_request(coverage, TRUE) : NULL;

    if (!sign)
        sign = find_sign_in_numbers(coverage);
    if (!sign && (kind == PT_RECORD_QUERIED_PULL || kind == PT_RECORD_REST_PULL))
        sign = find_sign_in_request(coverage, FALSE);
    return sign;
}
