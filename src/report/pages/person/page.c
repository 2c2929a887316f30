#include "report/pages/person/page.h"

#include "base/embed.h"
#include "report/pages/blocks.h"
#include "report/pages/person/voice.h"

PT_EMBED(pt_person_layout, "reports/person.ini");

#define KICKER "Personal review"

static const char *tell_own_clock(const PtPageContext *context)
{
    const PtCalendarSettings *calendar = pt_person_on_own_clock(context)->words->calendar;

    if (calendar == context->words->calendar)
        return NULL;
    return pt_say(
        context->words,
        "Their responses and their own turns are timed by the calendar %s (%s), and all else by the "
        "main one.",
        calendar->name, g_time_zone_get_identifier(calendar->zone));
}

static const char *tell_logins(const PtPageContext *context)
{
    const PtPerson *person = context->analysis->person;

    PT_EACH (const PtPersonSettings, joined, context->analysis->settings->persons) {
        g_autoptr(GPtrArray) logins = g_ptr_array_new();

        for (GStrv login = joined->logins; *login; login++)
            g_ptr_array_add(logins, *login);
        if (logins->len > 1 && g_ascii_strcasecmp(joined->id, person->login) == 0)
            return pt_say(context->words, "It joins the logins %s.",
                          pt_say_list(context->words, logins, G_MAXUINT));
    }
    return NULL;
}

void pt_add_person_method(const PtPageContext *context, PtSection *section)
{
    const PtWords *words = context->words;
    const char *text =
        pt_say(words,
               "It holds no score and no rank. Counts say nothing of how hard or how useful the "
               "work was, and whatever happened outside %s is not here.",
               words->nouns->pulls);

    PtAnalysis analysis = *context->analysis;
    PtPageContext narrowed = *context;

    /* The page tests no change, and that of a period counts nothing by release. */
    analysis.previous = narrowed.before = NULL;
    if (context->period)
        analysis.unplaced = analysis.unplaced_in_cycle = 0;
    narrowed.analysis = &analysis;
    pt_add_method(&narrowed, section);
    PtBlock *notes = section->blocks->pdata[section->blocks->len - 1];
    pt_block_add_item(
        notes, "This page",
        pt_say_also(words, pt_say_also(words, text, tell_logins(context)), tell_own_clock(context)));
    g_ptr_array_insert(notes->items, 0, g_ptr_array_steal_index(notes->items, notes->items->len - 1));
}

static const char *tell_title(const PtPageContext *context)
{
    PtScopeKind kind = context->now->scope.kind;
    const char *scope = kind == PT_SCOPE_ALL          ? "all time"
                        : kind == PT_SCOPE_UNRELEASED ? "unreleased"
                                                      : pt_context_name(context, context->now);

    if (kind == PT_SCOPE_RANGE)
        scope = pt_say(context->words, "%s to %s",
                       pt_say_date(context->words, context->now->scope.from, PT_DATE_SHORT),
                       pt_say_date(context->words, context->now->scope.to - 1, PT_DATE_SHORT));
    return pt_say(context->words, "%s, %s", pt_person_name(context), scope);
}

const PtLayout *pt_person_get_layout(PtArena *arena)
{
    return pt_layout_parse(arena, pt_person_layout, "built-in", NULL);
}

PtDocument *pt_person_compose(PtArena *arena, const PtAnalysis *analysis, const PtLayout *layout)
{
    const PtPageContext *context = pt_context_new(arena, analysis);
    PtLayout titled = *(layout ? layout : pt_person_get_layout(arena));

    titled.title = titled.title ? titled.title : KICKER;
    PtDocument *document = pt_report_compose_by(arena, analysis, &titled);
    document->title = tell_title(context);
    return document;
}
