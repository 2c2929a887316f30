#include "report/pages/masthead.h"

#include <string.h>

#include "base/shown.h"

static const char *const kickers[] = {
    [PT_SCOPE_RELEASE] = "Release report",     [PT_SCOPE_UNRELEASED] = "Unreleased work",
    [PT_SCOPE_MILESTONE] = "Milestone report", [PT_SCOPE_ALL] = "Review report",
    [PT_SCOPE_QUARTER] = "Quarterly review",   [PT_SCOPE_MONTH] = "Monthly review",
    [PT_SCOPE_YEAR] = "Annual review",         [PT_SCOPE_RANGE] = "Review report",
};

static const char *tell_days(const PtWords *words, const PtScope *scope, PtDateStyle style)
{
    const char *first = pt_say_date(words, scope->from, style),
               *last = pt_say_date(words, scope->to - 1, style);

    return g_str_equal(first, last) ? first : pt_say(words, "%s to %s", first, last);
}

/* The organization that all the repositories belong to, or NULL. */
static const char *find_owner(const PtPageContext *context)
{
    const GPtrArray *repos = context->analysis->repos;

    if (context->analysis->settings->organisation || repos->len == 0)
        return context->analysis->settings->organisation;
    const char *first = ((const PtRepo *)repos->pdata[0])->name;
    gsize length = strlen(first);

    /* A host or a group may stand before the owner, and subgroups after it. */
    PT_EACH (const PtRepo, repo, repos)
        while (length > 0 &&
               (first[length] != '/' || g_ascii_strncasecmp(first, repo->name, length + 1) != 0))
            length--;
    return length > 0 ? pt_arena_printf(context->arena, "%.*s", (int)length, first) : NULL;
}

const char *pt_masthead_tell_subject(const PtPageContext *context)
{
    const GPtrArray *repos = context->analysis->repos;
    const char *owner = find_owner(context);

    if (repos->len == 1)
        return pt_context_repo(context, repos->pdata[0]);
    return owner ? owner
                 : pt_say_capital(context->words, pt_say_count(context->words, repos->len, "repository"));
}

static const char *tell_title(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtScope *scope = &context->now->scope;
    const char *subject = pt_masthead_tell_subject(context), *name = pt_context_name(context, context->now);

    switch (scope->kind) {
    case PT_SCOPE_RELEASE:
        return g_str_has_prefix(name, subject) ? name : pt_say(words, "%s %s", subject, name);
    case PT_SCOPE_UNRELEASED:
        if (context->analysis->question->train && scope->train && *scope->train->name &&
            !g_str_equal(scope->train->name, subject))
            subject = pt_say(words, "%s %s", subject, scope->train->name);
        return pt_say(words, "%s, unreleased", subject);
    case PT_SCOPE_ALL:
        return pt_say(words, "%s, all time", subject);
    case PT_SCOPE_RANGE:
        return pt_say(words, "%s, %s", subject, tell_days(words, scope, PT_DATE_SHORT));
    default:
        return pt_say(words, "%s, %s", subject, name);
    }
}

const char *pt_masthead_tell_when(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtScope *scope = &context->now->scope;
    const char *as_of = pt_say_date(words, scope->as_of, PT_DATE_FULL);

    if (context->period && context->unfinished && context->analysis->undated)
        return pt_say(words, "%s, so far", tell_days(words, scope, PT_DATE_SHORT));
    if (context->period && context->unfinished)
        return pt_say(words, "%s, as far as %s", tell_days(words, scope, PT_DATE_SHORT),
                      pt_say_date(words, scope->as_of, PT_DATE_SHORT));
    if (context->period)
        return scope->kind == PT_SCOPE_RANGE ? NULL : tell_days(words, scope, PT_DATE_FULL);
    if (scope->kind != PT_SCOPE_RELEASE)
        return context->analysis->undated ? NULL : pt_say(words, "As of %s", as_of);
    if (scope->release->at == PT_TIME_NONE)
        return NULL;
    return pt_say(words, "Tagged %s", pt_say_date(words, scope->release->at, PT_DATE_FULL));
}

static const char *tell_baseline(const PtPageContext *context)
{
    const PtWords *words = context->words;

    if (!context->before)
        return NULL;
    const PtScope *scope = &context->before->scope;
    if (scope->kind == PT_SCOPE_RANGE)
        return pt_say(words, "Baseline: %s", tell_days(words, scope, PT_DATE_SHORT));
    if (scope->kind == PT_SCOPE_RELEASE && scope->release->at != PT_TIME_NONE)
        return pt_say(words, "Compared with %s (%s)", scope->name,
                      pt_say_date(words, scope->release->at, PT_DATE_FULL));
    return pt_say(words, "Compared with %s", pt_context_name(context, context->before));
}

static const char *tell_filter(const PtWords *words, const char *what, const char *const *names)
{
    if (!names || !*names)
        return NULL;
    return pt_say(words, "%s %s", what, pt_say_any(words, names));
}

static const char *tell_folders(const PtWords *words, const PtFolderFigures *figures)
{
    const guint most = 3;
    const char *text = NULL;

    if (figures->folders->len > 0)
        text = pt_say(words, "Only changes in %s, which leaves out %s",
                      pt_say_list(words, figures->folders, most),
                      pt_say_count(words, figures->left_out, "merge"));
    else if (figures->left_out > 0)
        text =
            pt_say(words, "Without %s that changed only %s", pt_say_count(words, figures->left_out, "merge"),
                   pt_say_list(words, figures->others, most));
    if (figures->unknown == 0 || (!text && figures->others->len == 0))
        return text;
    return pt_say(words, "%s%s %s with unknown files", text ? text : "Includes", text ? "; includes" : "",
                  pt_say_count(words, figures->unknown, "merge"));
}

static const char *join(const PtWords *words, const char *const *parts, guint count)
{
    const char *text = NULL;

    for (guint i = 0; i < count; i++)
        if (parts[i])
            text = text ? pt_say(words, "%s · %s", text, parts[i]) : parts[i];
    return text;
}

const char *pt_masthead_tell_narrowing(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const PtQuestion *question = context->analysis->question;
    const PtChanges *changes = context->analysis->changes;
    const char *const parts[] = {
        changes ? tell_folders(words, &changes->folders) : NULL,
        tell_filter(words, "Only with the label", question->labels),
        tell_filter(words, "None with the label", question->excluded_labels),
        tell_filter(words, "Only by members of", question->teams),
        tell_filter(words, "Only into", question->bases),
    };

    return join(words, parts, G_N_ELEMENTS(parts));
}

static const char *tell_subtitle(const PtPageContext *context)
{
    const PtWords *words = context->words;
    const char *const parts[] = {
        pt_masthead_tell_when(context),
        tell_baseline(context),
        words->calendar->has_hours ? "Durations in working hours" : NULL,
        context->anonymous ? "Durations rounded" : NULL,
        pt_masthead_tell_narrowing(context),
    };

    return join(words, parts, G_N_ELEMENTS(parts));
}

/* Nothing after a period's end counts in it, so its report does not change with the day on which it is made.
 */
static const char *tell_as_of(const PtPageContext *context)
{
    const PtWords *words = context->words;

    if (context->period && !context->unfinished)
        return pt_say(words, "Data to the end of %s",
                      pt_say_date(words, context->now->scope.to - 1, PT_DATE_FULL));
    if (context->analysis->undated)
        return NULL;
    return pt_say(words, "Data as of %s", pt_say_date(words, context->analysis->data_at, PT_DATE_MINUTE));
}

void pt_masthead_fill(const PtPageContext *context, PtDocument *document, const char *kicker)
{
    const PtWords *words = context->words;
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    PT_EACH (PtRepo, repo, context->analysis->repos)
        g_ptr_array_add(names, repo->name);
    document->kicker = kicker ? kicker : kickers[context->now->scope.kind];
    document->source = names->len > 2 && find_owner(context)
                           ? pt_say_count(words, names->len, "repository")
                           : pt_say_list(words, names, names->len > 2 ? 1 : 2);
    document->organisation = context->analysis->settings->organisation;
    document->has_accent = context->analysis->settings->accent != PT_UNKNOWN;
    document->accent = (guint32)context->analysis->settings->accent;
    document->title = tell_title(context);
    document->subtitle = tell_subtitle(context);

    const char *const footer[] = {document->kicker, tell_as_of(context),
                                  words->calendar->has_hours ? "Working hours" : NULL};

    document->footer = join(words, footer, G_N_ELEMENTS(footer));
}

void pt_masthead_retitle(PtDocument *document, const char *title)
{
    document->subtitle =
        document->subtitle ? pt_shown_printf(document->arena, "%s · %s", document->title, document->subtitle)
                           : document->title;
    document->title = title;
}
