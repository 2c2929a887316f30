#include "report/listings/explain-timeline.h"

#include "base/each.h"

typedef struct {
    const PtWords *words;
    const PtAnalysis *analysis;
    const PtReplayedPull *replayed;
    PtBlock *table;
    gboolean running;
    PtTurn turn; /* After the line being told. */
} Telling;

const char *pt_explain_time(const PtWords *words, PtTime time)
{
    g_autoptr(GDateTime) local = pt_time_in_zone(time, words->calendar->zone);
    g_autofree char *digits = g_date_time_format(local, "%F %R");

    return pt_say(words, "%.3s %s", pt_say_weekday((GDateWeekday)g_date_time_get_day_of_week(local)), digits);
}

const char *pt_explain_name(const PtPerson *person)
{
    return person ? person->name : "a deleted account";
}

static gboolean runs_at(const PtReplayedPull *replayed, PtTime time)
{
    return time < replayed->end_at && !pt_replayed_find_pause(replayed, time);
}

static const char *name_turn(const Telling *telling, PtTime at)
{
    const PtPause *pause = pt_replayed_find_pause(telling->replayed, at);

    return pause && telling->turn != PT_TURN_NONE ? pt_stage_names[pause->stage]
                                                  : pt_turn_names[telling->turn];
}

static void add_line(Telling *telling, PtTime at, const char *what, const char *meaning, PtTone tone)
{
    const PtReplayedPull *replayed = telling->replayed;
    gint64 on_clock =
        pt_replayed_ready_time(replayed, telling->analysis->rules->clock, replayed->pull->created_at, at);
    PtRow *row = pt_block_add_row(telling->table);

    pt_row_add_cell(row, pt_explain_time(telling->words, at), PT_TONE_MUTED);
    pt_row_add_cell(row, at > replayed->end_at ? NULL : pt_say_duration(telling->words, on_clock),
                    PT_TONE_NORMAL);
    pt_row_add_cell(row, what, tone);
    pt_row_add_cell(row, meaning, tone);
    if (replayed->turns.known)
        pt_row_add_cell(row, name_turn(telling, at), PT_TONE_NORMAL);
}

static const char *describe_review(const PtWords *words, const PtEvent *event)
{
    static const char *const verbs[] = {[PT_VERDICT_COMMENTED] = "reviewed",
                                        [PT_VERDICT_APPROVED] = "approved",
                                        [PT_VERDICT_CHANGES_REQUESTED] = "asked for changes"};

    return pt_say(words, "%s%s%s", verbs[event->verdict],
                  event->approves && event->verdict == PT_VERDICT_COMMENTED ? ", in approving words" : "",
                  event->dismissed ? " (later dismissed)" : "");
}

static const char *describe(const Telling *telling, const PtMoment *moment)
{
    static const char *const deeds[] = {
        [PT_EVENT_COMMENT] = "commented",           [PT_EVENT_REQUESTED] = "asked",
        [PT_EVENT_UNREQUESTED] = "stopped asking",  [PT_EVENT_LABELED] = "added the label",
        [PT_EVENT_UNLABELED] = "removed the label", [PT_EVENT_READY] = "marked it ready",
        [PT_EVENT_DRAFT] = "made it a draft",       [PT_EVENT_CLOSED] = "closed it",
        [PT_EVENT_REOPENED] = "reopened it",        [PT_EVENT_PUSH] = "pushed"};
    const PtWords *words = telling->words;
    const PtEvent *event = moment->event;
    const char *actor = pt_explain_name(moment->actor);

    switch (event->kind) {
    case PT_EVENT_REVIEW:
        return pt_say(words, "%s %s", actor, describe_review(words, event));
    case PT_EVENT_COMMENT:
        return pt_say(words, "%s commented%s", actor, event->approves ? ", in approving words" : "");
    case PT_EVENT_REQUESTED:
    case PT_EVENT_UNREQUESTED:
    case PT_EVENT_LABELED:
    case PT_EVENT_UNLABELED:
        return pt_say(words, "%s %s %s", actor, deeds[event->kind],
                      event->subject ? event->subject : "(not known)");
    default:
        return event->kind == PT_EVENT_PUSH && !moment->actor
                   ? "a commit was made"
                   : pt_say(words, "%s %s", actor, deeds[event->kind]);
    }
}

static const char *meaning_of_review(const Telling *telling, const PtMoment *moment)
{
    const PtReplayedPull *replayed = telling->replayed;
    const char *noun = moment->role == PT_ROLE_APPROVAL ? "an approval" : "a review";

    if (moment == replayed->first_review)
        return pt_say(telling->words, "the first review%s: the wait ends",
                      moment->role == PT_ROLE_APPROVAL ? ", and an approval" : "");
    if (replayed->ready_at == PT_TIME_NONE || moment->at < replayed->ready_at)
        return pt_say(telling->words, "%s of the draft, which ends no wait", noun);
    return noun;
}

static gint by_opening(gconstpointer a, gconstpointer b)
{
    return PT_COMPARE(((const PtRequest *)a)->opening, ((const PtRequest *)b)->opening);
}

static const char *meaning_of_request(const Telling *telling, const PtMoment *moment)
{
    if (pt_person_is_bot(telling->replayed->author))
        return pt_say(telling->words, "ignored: a bot wrote the %s", telling->words->nouns->pull);
    const GArray *requests = telling->replayed->requests;
    if (requests->len && bsearch(&(PtRequest){.opening = moment}, requests->data, requests->len,
                                 sizeof(PtRequest), by_opening))
        return "a request opens";
    return "ignored: asked already, or a bot or the author";
}

static const char *meaning_of_change(Telling *telling, const PtMoment *moment)
{
    gboolean was_running = telling->running;

    switch (moment->event->kind) {
    case PT_EVENT_REQUESTED:
        return meaning_of_request(telling, moment);
    case PT_EVENT_READY:
    case PT_EVENT_DRAFT:
    case PT_EVENT_CLOSED:
    case PT_EVENT_REOPENED:
        telling->running = runs_at(telling->replayed, moment->at);
        if (telling->running == was_running)
            return NULL;
        return telling->running ? "the clock runs" : "the clock stops";
    default:
        return NULL;
    }
}

static const char *meaning_of(Telling *telling, const PtMoment *moment)
{
    switch (moment->role) {
    case PT_ROLE_REVIEW:
    case PT_ROLE_APPROVAL:
        return meaning_of_review(telling, moment);
    case PT_ROLE_REPLY:
        if (telling->replayed->outcome == PT_OUTCOME_UNKNOWN)
            return "not counted: the source lacks some reviews";
        return moment->event->approves ? "a reply only, as approval_comments is off"
                                       : "a reply, but no review";
    case PT_ROLE_BY_AUTHOR:
        return moment->actor ? "ignored: by the author" : "ignored: it may be the author's";
    case PT_ROLE_BY_BOT:
        return "ignored: by a bot";
    case PT_ROLE_AFTER_END:
        return "ignored: after the end";
    default:
        return meaning_of_change(telling, moment);
    }
}

static void add_moment(Telling *telling, const PtMoment *moment)
{
    const char *what = describe(telling, moment);
    PtTone tone = moment->role >= PT_ROLE_BY_AUTHOR ? PT_TONE_MUTED : PT_TONE_NORMAL;

    if (moment->event->at < moment->at)
        what = pt_say(telling->words, "%s before the opening", what);
    telling->turn = moment->turn;
    add_line(telling, moment->at, what, meaning_of(telling, moment),
             moment == telling->replayed->first_review ? PT_TONE_FOCUS : tone);
}

static void add_end(Telling *telling)
{
    const PtReplayedPull *replayed = telling->replayed;
    const PtPerson *merger =
        pt_people_get_in(telling->analysis->rules->people, replayed->repo, replayed->pull->merged_by);
    const char *what = replayed->state == PT_STATE_MERGED ? "it was merged" : "it was closed without a merge";

    telling->turn = replayed->standing ? replayed->standing->turn : PT_TURN_NONE;
    if (replayed->state == PT_STATE_MERGED && merger)
        what = pt_say(telling->words, "%s merged it", merger->name);
    if (replayed->state == PT_STATE_OPEN)
        add_line(telling, replayed->end_at, "it is still open", "as-of: nothing later counts",
                 PT_TONE_STRONG);
    else
        add_line(telling, replayed->end_at, what, "the end", PT_TONE_STRONG);
}

void pt_explain_timeline(PtSection *section, const PtWords *words, const PtAnalysis *analysis,
                         const PtReplayedPull *replayed)
{
    PtTime created_at = replayed->pull->created_at;
    Telling telling = {words,
                       analysis,
                       replayed,
                       pt_section_add_block(section, PT_BLOCK_TABLE),
                       replayed->ready_at == created_at,
                       PT_TURN_REVIEWERS};

    telling.table->title = "What happened";
    pt_block_add_column(telling.table, (PtColumn){.title = "When"});
    pt_block_add_column(telling.table, (PtColumn){.title = "Clock", .numeric = TRUE});
    pt_block_add_column(telling.table, (PtColumn){.title = "Event"});
    pt_block_add_column(telling.table, (PtColumn){.title = "Counts as"});
    if (replayed->turns.known)
        pt_block_add_column(telling.table, (PtColumn){.title = "Turn"});

    add_line(&telling, created_at,
             pt_say(words, "%s opened it%s", pt_explain_name(replayed->author),
                    telling.running ? "" : " as a draft"),
             telling.running ? "the clock starts" : "the clock has not started", PT_TONE_STRONG);
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        gboolean is_the_end = moment->event->kind == PT_EVENT_CLOSED && moment->at == replayed->end_at;
        if (moment->role != PT_ROLE_AFTER_END && !is_the_end)
            add_moment(&telling, moment);
    }
    add_end(&telling);
    PT_EACH_VALUE (const PtMoment, moment, replayed->moments) {
        /* A forge logs a merge as a closing too, sometimes a second later. */
        if (moment->role == PT_ROLE_AFTER_END && moment->event->kind != PT_EVENT_CLOSED)
            add_moment(&telling, moment);
    }
}
