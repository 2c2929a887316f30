#include "report/pages/side-by-side.h"

#include "report/pages/table.h"
#include "report/pages/target-claims.h"
#include "stats/measures/waits.h"

#define MOST_BARS 8
#define MOST_IDLE 25
#define N_MEASURES 4

static gboolean is_asked_for(const PtQuestion *question, const PtGroup *team)
{
    for (const char *const *typed = question->teams; *typed; typed++)
        if (pt_team_is_called(team->name, *typed))
            return TRUE;
    return FALSE;
}

static GPtrArray *list_teams(const PtPageContext *context)
{
    const PtQuestion *question = context->analysis->question;
    GPtrArray *teams = pt_groups_by_team(context->arena, context->analysis->rules->people, context->now,
                                         pt_question_fewest_members(question));

    /* Under a team filter the others' work is left out, and would read as none. */
    for (guint i = teams->len; question->teams && *question->teams && i-- > 0;)
        if (!is_asked_for(question, teams->pdata[i]))
            g_ptr_array_remove_index(teams, i);
    return teams;
}

const GPtrArray *pt_side_by_side_teams(const PtPageContext *context)
{
    if (!g_hash_table_contains(context->by_team, context->now))
        g_hash_table_insert(context->by_team, (gpointer)context->now, list_teams(context));
    return g_hash_table_lookup(context->by_team, context->now);
}

const GPtrArray *pt_side_by_side_repos(const PtPageContext *context)
{
    if (!g_hash_table_contains(context->by_repo, context->now))
        g_hash_table_insert(context->by_repo, (gpointer)context->now,
                            pt_groups_by_repo(context->arena, context->analysis->repos, context->now));
    return g_hash_table_lookup(context->by_repo, context->now);
}

static const char *name_group(const PtPageContext *context, const PtGroup *group)
{
    return group->repo ? pt_context_repo(context, group->repo) : group->name;
}

static gint64 median_wait(const PtGroup *group)
{
    return pt_context_median(&group->figures->summary.wait);
}

static gint by_falling_wait(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(median_wait(*(PtGroup *const *)b), median_wait(*(PtGroup *const *)a));
}

/* Those whose median wait is well above the whole scope's, the longest first. */
static GPtrArray *list_slowest(const PtPageContext *context, const GPtrArray *groups)
{
    gint64 overall = pt_context_median(&context->now->summary.wait);
    GPtrArray *slowest = pt_arena_list(context->arena);

    PT_EACH (PtGroup, group, groups)
        if (overall != PT_UNKNOWN && 2 * median_wait(group) > 3 * overall)
            g_ptr_array_add(slowest, group);
    g_ptr_array_sort(slowest, by_falling_wait);
    g_ptr_array_set_size(slowest, (gint)MIN(slowest->len, MOST_BARS / 2));
    return slowest;
}

/* All of a few; of many, the slowest and then the busiest. The order stays. */
static GPtrArray *list_shown(const PtPageContext *context, const GPtrArray *groups)
{
    GPtrArray *slowest = list_slowest(context, groups), *shown = pt_arena_list(context->arena);
    guint room = pt_context_fold(groups->len, MOST_BARS) - slowest->len;

    PT_EACH (PtGroup, group, groups) {
        gboolean slow = g_ptr_array_find(slowest, group, NULL);

        if (slow || room > 0)
            g_ptr_array_add(shown, group);
        room -= !slow && room > 0;
    }
    return shown;
}

const char *pt_side_by_side_claim(const PtPageContext *context, const GPtrArray *groups)
{
    const PtWords *words = context->words;
    const GPtrArray *slowest = list_slowest(context, groups);
    const PtGroup *group = slowest->len > 0 ? slowest->pdata[0] : groups->pdata[0];

    if (slowest->len > 0)
        return pt_say(words, "Work in %s waited longest for review: %s, against %s overall",
                      name_group(context, group), pt_say_duration(words, median_wait(group)),
                      pt_say_duration(words, context->now->summary.wait.p50));
    return pt_say(
        words, "%s had %s", name_group(context, group),
        pt_say_out_of(words, group->figures->summary.merged, context->now->summary.merged, "merge"));
}

typedef struct {
    const char *title;
    gint64 value;
    gboolean duration;
    const PtTrail *trail;
} Measure;

static PtWhose whose_work(const PtPageContext *context, const PtGroup *group)
{
    return (PtWhose){pt_say(context->words, "%s %s", group->repo ? "of" : "by", name_group(context, group)),
                     pt_arena_printf(context->arena, "%s/%s", group->repo ? "repo" : "team", group->name),
                     .pulls = group->figures->pulls};
}

static Measure measure_queue(const PtPageContext *context, const PtGroup *group)
{
    PtWhose whose = whose_work(context, group);
    const GPtrArray *queued = pt_waits_list_queued(context->arena, group->figures);

    return (Measure){
        "Still waiting", group->figures->summary.reviewers < 0 ? PT_UNKNOWN : (gint64)queued->len, FALSE,
        pt_trail_to_list(context, pt_arena_printf(context->arena, "queued/%s", whose.id),
                         pt_say(context->words, "Work %s still waiting for a first review", whose.name),
                         queued)};
}

static Measure measure(const PtPageContext *context, const PtGroup *group, guint index)
{
    const PtSummary *summary = &group->figures->summary;

    switch (index) {
    case 0:
        if (group->repo)
            return (Measure){"Reviewers", summary->reviewers, FALSE, NULL};
        return (Measure){
            "Reviews given", pt_context_knows_reviews(context) ? (gint64)group->workload : PT_UNKNOWN, FALSE,
            pt_trail_new(context, PT_TRAIL_REVIEWED, pt_whose_team_reviews(context, group->name, TRUE))};
    case 1:
        return (Measure){"First review", pt_context_median(&summary->wait), TRUE,
                         pt_trail_new(context, PT_TRAIL_WAIT, whose_work(context, group))};
    case 2:
        return (Measure){"To merge", pt_context_median(&summary->to_merge), TRUE,
                         pt_trail_new(context, PT_TRAIL_TO_MERGE, whose_work(context, group))};
    default:
        return measure_queue(context, group);
    }
}

/* What has been merged cannot still be waiting. */
static guint count_measures(const PtPageContext *context)
{
    PtScopeKind kind = context->now->scope.kind;

    return kind == PT_SCOPE_RELEASE || kind == PT_SCOPE_UNRELEASED ? N_MEASURES - 1 : N_MEASURES;
}

void pt_side_by_side_fill(const PtPageContext *context, PtChart *chart, const GPtrArray *groups)
{
    const PtWords *words = context->words;
    PtSeries *series = pt_chart_add_series(chart, NULL, PT_TONE_FOCUS);
    const GPtrArray *shown = list_shown(context, groups);
    gboolean dashed = FALSE;

    chart->value_title = "Merged";
    for (guint i = 0; i < shown->len; i++) {
        const PtGroup *group = shown->pdata[i];
        PtCategory *category = pt_chart_add_category(chart, name_group(context, group), PT_TONE_NORMAL);

        category->trail = pt_trail_new(context, PT_TRAIL_MERGED, whose_work(context, group));
        pt_series_add_point(series, group->figures->summary.merged,
                            pt_say_number(words, group->figures->summary.merged))
            ->trail = category->trail;
        for (guint index = 0; index < count_measures(context); index++) {
            Measure figure = measure(context, group, index);
            const char *text = (figure.duration ? pt_say_duration : pt_say_number)(words, figure.value);

            if (i == 0)
                g_ptr_array_add(chart->note_titles, (gpointer)figure.title);
            g_ptr_array_add(category->notes, (gpointer)text);
            pt_chart_add_detail(chart, category, (PtDetail){figure.title, text, figure.trail});
            dashed |= figure.value == PT_UNKNOWN;
        }
    }
    if (context->anonymous)
        chart->footnote = pt_say_also(words, chart->footnote, "Durations are rounded.");
    if (dashed)
        chart->footnote = pt_say_also(words, chart->footnote, "A dash: too little data to tell.");
    if (shown->len < groups->len)
        chart->footnote = pt_say(words, "%s Drawn: the busiest and the slowest. Not drawn: %s more.",
                                 chart->footnote, pt_say_small(words, groups->len - shown->len));
}

/* Adds a column of how each team in @table, whose rows start with their names, fared against the target. */
static void add_target_column(const PtPageContext *context, PtBlock *table, const GPtrArray *targets,
                              PtTargetKind kind)
{
    g_autoptr(GHashTable) by_team = g_hash_table_new(g_str_hash, g_str_equal);
    const GPtrArray *teams = pt_target_list_teams(context, targets, kind);

    if (teams->len == 0)
        return;
    PT_EACH (PtTarget, target, teams)
        g_hash_table_insert(by_team, (gpointer)target->team, target);
    pt_table_add_number_column(table, kind == PT_TARGET_FIRST_REVIEW ? "Review target" : "Merge target");
    table->footnote = "Targets: whether the team met its aim, and the share that was in time.";
    PT_EACH (PtRow, row, table->rows) {
        const PtTarget *target = g_hash_table_lookup(by_team, g_array_index(row->cells, PtCell, 0).text);
        gboolean missed = target && target->verdict == PT_TARGET_MISSED;

        if (!target)
            pt_row_add_cell(row, PT_DASH, PT_TONE_MUTED);
        else
            pt_row_add_cell(row,
                            pt_say(context->words, "%s %s", missed ? "Missed" : "Met",
                                   pt_say_share(context->words, target->result.share)),
                            missed ? PT_TONE_ATTENTION : PT_TONE_NORMAL)
                ->value = target->result.share;
    }
}

void pt_side_by_side_add_table(const PtPageContext *context, PtSection *section, const GPtrArray *groups)
{
    const PtGroup *first = groups->pdata[0];
    const char *noun = first->repo ? "repository" : "team";
    g_autoptr(GPtrArray) idle = g_ptr_array_new();
    const GPtrArray *targets = first->repo ? pt_arena_list(context->arena) : pt_target_list_decided(context);

    if (pt_context_fold(groups->len, targets->len > 0 ? PT_TARGET_MOST_TEAMS : MOST_BARS) == groups->len)
        return;
    PtBlock *table = pt_table_new(
        section, pt_say(context->words, "All %s", pt_say_count(context->words, groups->len, noun)),
        pt_say(context->words, "Durations are medians%s", pt_context_clock(context)));
    pt_block_add_column(table, (PtColumn){.title = pt_say_capital(context->words, noun), .flexible = TRUE});
    pt_table_add_number_column(table, "Merged");
    for (guint index = 0; index < count_measures(context); index++)
        pt_table_add_number_column(table, measure(context, first, index).title);

    PT_EACH (PtGroup, group, groups) {
        if (group->figures->pulls->len + group->workload == 0) {
            g_ptr_array_add(idle, (gpointer)name_group(context, group));
            continue;
        }
        PtRow *row = pt_block_add_row(table);

        pt_row_add_cell(row, name_group(context, group), PT_TONE_NORMAL);
        pt_table_add_traced(context, row, group->figures->summary.merged, PT_TONE_NORMAL, PT_TRAIL_MERGED,
                            whose_work(context, group));
        for (guint index = 0; index < count_measures(context); index++) {
            Measure figure = measure(context, group, index);
            (figure.duration ? pt_table_add_duration : pt_table_add_number)(context, row, figure.value,
                                                                            PT_TONE_NORMAL)
                ->trail = figure.trail;
        }
    }
    for (PtTargetKind kind = 0; kind < PT_N_TARGETS; kind++)
        add_target_column(context, table, targets, kind);
    if (idle->len > 0)
        table->footnote = pt_say(context->words, "With no %s: %s.", context->words->nouns->pulls,
                                 pt_say_list(context->words, idle, MOST_IDLE));
}
