#include "report/pages/blocks.h"
#include "report/pages/pace-claims.h"
#include "report/pages/trend.h"
#include "stats/measures/namesakes.h"
#include "stats/plan/data-time.h"

#define MOST_NAMES 40
#define MOST_REPOS 9
#define MOST_GAPS 5

static const char *tell_reviews(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtSummary *summary = &context->now->summary;
    const char *text = "Only people other than the author review.";

    if (!context->analysis->settings->approval_comments)
        return pt_say_also(words, text,
                           "Any submitted review counts; by the settings, comments such as LGTM do not.");
    text = pt_say_also(words, text, "Any submitted review counts, as does a comment such as LGTM or ACK.");
    if (summary->approvals_by_text == 0)
        return text;
    return pt_say(words, "%s Such words gave %s.", text,
                  pt_say_out_of(words, summary->approvals_by_text, summary->approvals, "approval"));
}

static const char *tell_hours(const PtWords *words, const PtCalendarSettings *calendar)
{
    g_autoptr(GPtrArray) days = g_ptr_array_new();

    if (!calendar->has_hours)
        return "day and night";
    for (GDateWeekday day = G_DATE_MONDAY; day <= G_DATE_SUNDAY; day++)
        if (calendar->days & (1U << day))
            g_ptr_array_add(days, (gpointer)pt_say_weekday(day));
    return pt_say(words, "%s to %s %s time, %s%s", pt_say_time_of_day(words, calendar->start_seconds),
                  pt_say_time_of_day(words, calendar->end_seconds),
                  g_time_zone_get_identifier(calendar->zone),
                  calendar->days == PT_WEEKDAYS ? "Monday to Friday" : pt_say_list(words, days, G_MAXUINT),
                  calendar->has_holiday_file ? ", less the holidays of a calendar file"
                  : calendar->holidays->len > 0
                      ? pt_say(words, ", less %s", pt_say_count(words, calendar->holidays->len, "holiday"))
                      : "");
}

static const char *tell_clock(const PtPageContext *context)
{
    const PtWords *words = context->words;
    g_autoptr(GPtrArray) named = g_ptr_array_new();
    const char *text = pt_say(words, "The clock runs %s, and stops for drafts and while closed.",
                              tell_hours(words, words->calendar));

    if (words->calendar->has_hours)
        text = pt_say(words, "%s A working day is %s, and what begins and ends after hours takes 0 min.",
                      text, pt_say_duration(words, pt_words_get_span(words, PT_SPAN_DAY).seconds));
    else
        text = pt_say(words, "%s Dates are in %s.", text, g_time_zone_get_identifier(words->calendar->zone));
    PT_EACH (PtCalendarSettings, calendar, context->analysis->settings->calendars)
        g_ptr_array_add(named, (gpointer)pt_say(words, "%s (%s)", calendar->name,
                                                g_time_zone_get_identifier(calendar->zone)));
    if (named->len == 0 || !context->pulls)
        return text;
    return pt_say(words, "%s Members of %s have their responses timed in their own hours.", text,
                  pt_say_list(words, named, G_MAXUINT));
}

static const char *tell_scope(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtScope *scope = &context->now->scope;
    const PtTrainSettings *train = scope->train ? scope->train->settings : NULL;
    const char *text = NULL;

    if (context->period)
        return pt_say(words,
                      "What happened within the period, as things stood %s. A wait belongs where it began. "
                      "Labels and sizes are today’s.",
                      pt_context_at_end(context));
    if (scope->kind == PT_SCOPE_ALL)
        return pt_say(words, "%s in any state, as they stood %s.", words->nouns->capital_pulls,
                      pt_context_at_end(context));
    if (scope->kind == PT_SCOPE_MILESTONE)
        return pt_say(words, "%s in the milestone, in any state, as they stood %s.",
                      words->nouns->capital_pulls, pt_context_at_end(context));
    if (scope->kind == PT_SCOPE_UNRELEASED)
        text = pt_say(words, "%s merged into the default branch that no release of %s holds.",
                      words->nouns->capital_pulls,
                      context->analysis->question->train
                          ? pt_say(words, "the train %s", context->analysis->question->train)
                          : "the main train");
    else if (scope->release->train->whole)
        text = pt_say(words, "Merged %s that the second tag reaches and the first does not.",
                      words->nouns->pulls);
    else
        text =
            pt_say(words, "Merged %s that the tag reaches and no earlier release does.", words->nouns->pulls);
    if (train && *train->labels)
        text = pt_say(words, "%s The settings narrow it to %sthe label %s.", text,
                      *train->paths ? "its paths and " : "",
                      pt_say_any(context->words, (const char *const *)train->labels));
    return pt_say_also(words, text, "Open and abandoned ones are not in it.");
}

static const char *tell_tests(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtAnalysis *analysis = context->analysis;
    const PtScopeFigures *now = context->now, *before = context->before;
    g_autoptr(GPtrArray) parts = g_ptr_array_new();

    if (pt_pace_claim_can_compare(context, PT_PACE_WAIT))
        g_ptr_array_add(parts,
                        (gpointer)pt_say(words, "the wait (%s)", pt_say_p(words, analysis->wait_change.p)));
    if (context->period && pt_pace_claim_can_compare(context, PT_PACE_UNTIL_MERGE))
        g_ptr_array_add(
            parts, (gpointer)pt_say(words, "new work (%s)", pt_say_p(words, analysis->until_merge_change.p)));
    if (before && pt_context_knows_openings(now) && pt_context_knows_openings(before) &&
        pt_context_can_compare(&now->summary.to_merge, &before->summary.to_merge, analysis->to_merge_change))
        g_ptr_array_add(parts, (gpointer)pt_say(words, "the time to merge (%s)",
                                                pt_say_p(words, analysis->to_merge_change.p)));
    return parts->len > 0
               ? pt_say_unbroken(words, pt_say(words, "Tested: %s.", pt_say_list(words, parts, G_MAXUINT)))
               : NULL;
}

static const char *tell_statistics(const PtPageContext *context)
{
    if (context->now->summary.wait.n < PT_FEWEST && context->now->summary.to_merge.n < PT_FEWEST)
        return NULL;
    return pt_say_also(
        context->words,
        "A wait without a review counts for as long as it ran (Kaplan-Meier). A change is called "
        "faster or slower only if a log-rank test gives p < 0.05.",
        tell_tests(context));
}

static const char *tell_turns(const PtPageContext *context)
{
    if (!context->period || !context->now->summary.turns_known || context->now->pulls->len == 0)
        return NULL;
    return "A review that does not approve passes the turn to the author; a push, a reply or a new request "
           "passes it back. A question in a plain comment is not seen.";
}

static const char *tell_bots(const PtPageContext *context)
{
    g_autoptr(GPtrArray) logins = g_ptr_array_new();

    PT_EACH (PtPerson, bot, context->now->bots)
        g_ptr_array_add(logins, (gpointer)bot->login);
    if (logins->len == 0)
        return "No account here was taken for a bot.";
    return pt_say(
        context->words,
        "%s. Their %s count as merges and as load, but not in durations. Their reviews do not count.",
        pt_say_list(context->words, logins, MOST_NAMES), context->words->nouns->pulls);
}

static const char *tell_lacking(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtLackCounts *lacking = &context->now->lacking;
    const char *text = NULL;
    const struct {
        guint count;
        const char *what;
    } lacks[] = {
        {lacking->reviews, "reviews"},
        {lacking->timeline, "review requests, drafts and pushes"},
        {lacking->comments, "plain comments, and so any approval in them,"},
        {lacking->tail, "some reviews or comments"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(lacks); i++)
        if (lacks[i].count > 0)
            text = pt_say_also(
                words, text,
                pt_say(words, "The source lacks %s for %s.", lacks[i].what,
                       pt_say_out_of(words, lacks[i].count, context->now->pulls->len, words->nouns->pull)));
    if (context->now->summary.newcomers < 0)
        text = pt_say_also(
            words, text,
            pt_say(words, "Earlier %s may be missing, so who is new is not known.", words->nouns->pulls));
    return text;
}

static const char *tell_unseen(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtChanges *changes = context->analysis->changes;
    const char *text = NULL;

    if (changes && changes->folders.unknown)
        text = pt_say(words, "The source lacks the changed files of %s, which may be another train’s.",
                      pt_say_count(words, changes->folders.unknown, "merge"));
    if (!changes || !changes->unread_commits)
        return text;
    return pt_say_also(
        words, text,
        pt_say(
            words,
            "The source lacks %s, so backports, reverts, co-authors and work landed by hand may be missed.",
            changes->unread_commits == changes->commits
                ? "commit messages"
                : pt_say(words, "the messages of %s",
                         pt_say_out_of(words, changes->unread_commits, changes->commits, "commit"))));
}

static const char *tell_unplaced(const PtPageContext *context)
{
    const PtWords *words = context->words;
    PtScopeKind kind = context->now->scope.kind;
    gboolean cycle = kind == PT_SCOPE_RELEASE || kind == PT_SCOPE_UNRELEASED;
    guint count = context->analysis->unplaced_in_cycle;

    /* No figure of a milestone goes by release. */
    if (count == 0 || kind == PT_SCOPE_MILESTONE)
        return NULL;
    return pt_say(words, "%s%s cannot be placed in any release: the history lacks %s.%s",
                  pt_say_capital(words, pt_say_count(words, count, "merge")),
                  cycle             ? " from this cycle"
                  : context->period ? " from this period"
                                    : "",
                  count == 1 ? "its commit" : "their commits",
                  cycle ? "" : " That affects only counts by release.");
}

static const char *tell_gaps(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const char *text = NULL;
    guint told = 0, untold = 0;

    PT_EACH (PtRepo, repo, context->analysis->repos) {
        PT_EACH (char, gap, repo->gaps) {
            /* A gap may name a pull request. */
            if (told == MOST_GAPS || !context->pulls) {
                untold++;
                continue;
            }
            told++;
            text = pt_say_also(words, text,
                               pt_say(words, "%s%s%s%s", context->analysis->repos->len > 1 ? repo->name : "",
                                      context->analysis->repos->len > 1 ? ": " : "", gap,
                                      g_str_has_suffix(gap, ".") ? "" : "."));
        }
    }
    if (untold == 0)
        return text;
    return pt_say_also(
        words, text,
        pt_say(words, "%s of the source could not be read.",
               pt_say_capital(words, pt_say_count(words, untold, told > 0 ? "more part" : "part"))));
}

static const char *tell_early_ends(const PtPageContext *context)
{
    const PtWords *words = context->words;
    g_autoptr(GPtrArray) ends = g_ptr_array_new();

    PT_EACH (const PtRepo, repo, context->analysis->repos) {
        PtTime end = pt_data_time_get_early_end(context->analysis, repo);
        if (end != PT_TIME_NONE)
            g_ptr_array_add(
                ends, (gpointer)pt_say(words, "%s on %s", repo->name, pt_say_date(words, end, PT_DATE_FULL)));
    }
    if (ends->len == 0)
        return NULL;
    return pt_say(
        words, "The data ends for %s. With no sign of when it was saved, %s taken to have been quiet since.",
        pt_say_list(words, ends, MOST_NAMES), ends->len == 1 ? "that repository is" : "those are");
}

static const char *tell_namesakes(const PtPageContext *context)
{
    const PtWords *words = context->words;

    if (!pt_repos_span_hosts(context->analysis->repos))
        return NULL;
    g_autoptr(GPtrArray) people = pt_namesakes_list(context->analysis->current->pulls);
    g_autoptr(GPtrArray) logins = g_ptr_array_new();
    const char *rule = "They are on several hosts, and equal logins on those are taken for one person";
    PT_EACH (const PtPerson, person, people)
        g_ptr_array_add(logins, (gpointer)person->login);
    if (!people->len)
        return pt_say(words, "%s, unless the settings part them.", rule);
    return pt_say(words, "%s. That is assumed, not known, of %s.", rule,
                  context->people ? pt_say_list(words, logins, MOST_REPOS)
                                  : pt_say_count(words, people->len, "login"));
}

static const char *tell_repos(const PtPageContext *context)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (context->analysis->repos->len < 2)
        return NULL;
    PT_EACH (PtRepo, repo, context->analysis->repos)
        g_ptr_array_add(names, repo->name);
    return pt_say(context->words, "%s. A person counts once across them.",
                  pt_say_list(context->words, names, MOST_REPOS));
}

static void add_note(PtBlock *notes, const char *title, const char *text)
{
    if (text)
        pt_block_add_item(notes, title, text);
}

static const char *tell_privacy(const PtPageContext *context)
{
    if (!context->people)
        return pt_say(context->words, "Figures about single people and %s are left out.",
                      context->words->nouns->pulls);
    return context->pulls ? NULL
                          : pt_say(context->words, "People go by pseudonyms, and single %s are left out.",
                                   context->words->nouns->pulls);
}

static const char *tell_rounding(const PtPageContext *context)
{
    if (!context->anonymous)
        return NULL;
    return "Exact durations could be matched to public timestamps. So they are rounded, by up to a fifth or "
           "a minute, and withheld for single people and for fewer than five values. Counts, shares and "
           "tests use the exact ones, and counts may still tell who is who.";
}

void pt_add_method(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    PtBlock *notes = pt_section_add_block(section, PT_BLOCK_NOTES);

    add_note(notes, "Scope", pt_say_also(words, tell_scope(context), tell_privacy(context)));
    add_note(notes, "Anonymity", tell_rounding(context));
    add_note(notes, "Repositories",
             pt_say_also(words, pt_say_also(words, tell_repos(context), tell_namesakes(context)),
                         tell_early_ends(context)));
    add_note(notes, "Reviews", tell_reviews(context));
    add_note(notes, "Time", tell_clock(context));
    add_note(notes, "Turns", tell_turns(context));
    add_note(notes, "Medians and changes", tell_statistics(context));
    add_note(notes, "Taken for bots", tell_bots(context));
    add_note(notes, "Trend", pt_trend_tell_unfetched(context));
    add_note(notes, "Limits of the data",
             pt_say_also(words, pt_say_also(words, tell_lacking(context), tell_unplaced(context)),
                         pt_say_also(words, tell_unseen(context), tell_gaps(context))));
}
