#include "report/pages/evidence/reviewing.h"

#include <math.h>

#include "stats/measures/asked.h"

#define EACH_REVIEWER "The figure counts each reviewer’s review apart"
#define EACH_REQUEST "The figure counts requests, which can repeat"

static const struct {
    const char *key, *heading;
    const char *unit, *column, *why; /* For a figure that counts some pull request more than once. */
} kinds[] = {
    [PT_TRAIL_ANY_PART] = {"reviewer", .heading = "Reviewed by, or asked of,"},
    [PT_TRAIL_REVIEWED] = {"reviewed", "Reviewed by", "review", "Reviews", EACH_REVIEWER},
    [PT_TRAIL_BOT_WRITTEN] = {"bot-written", "Bots’ work reviewed by", "review", "Reviews", EACH_REVIEWER},
    [PT_TRAIL_GIVEN] = {"given", "People’s work reviewed by", "review", "Reviews", EACH_REVIEWER},
    [PT_TRAIL_RECEIVED] = {"received", "Reviews of work", "review", "Reviews", EACH_REVIEWER},
    [PT_TRAIL_APPROVED] = {"approved", "Approved by", "approval", "Approvals",
                           "The figure counts each reviewer’s approval apart"},
    [PT_TRAIL_FIRST] = {"first", "First reviewed by", "review", "Reviews", EACH_REVIEWER},
    [PT_TRAIL_ROUNDS] = {"rounds", "Rounds of review by", "round", "Rounds",
                         "The figure counts a round for a review, and one more for each return after a push"},
    [PT_TRAIL_ANY_REQUEST] = {"requests", .heading = "All requests to"},
    [PT_TRAIL_ASKED] = {"asked", "People’s requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_ANSWERED] = {"answered", "Answered requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_WITHDRAWN] = {"withdrawn", "Withdrawn requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_LAPSED] = {"lapsed", "Lapsed requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_PENDING] = {"pending", "Pending requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_BY_BOTS] = {"by-bots", "Bots’ requests to", "request", "Answered", EACH_REQUEST},
    [PT_TRAIL_UNDONE] = {"undone", "Undone requests to", "request", "Requests", EACH_REQUEST},
    [PT_TRAIL_RESPONSE] = {"response", "Time to answer requests to", "request", .column = "Response"},
};

/* The parts that several people or teams had in one pull request, added up. */
typedef struct {
    const PtReplayedPull *replayed;
    PtReviewer sum;
} Sum;

static void take_parts(GArray *taken, const PtWhose *whose, const GArray *parts)
{
    if (parts)
        PT_EACH_VALUE (const PtPart, part, parts)
            if (pt_whose_keeps(whose, part->replayed))
                g_array_append_val(taken, *part);
}

static GArray *list_parts(const PtWhose *whose, const PtParts *parts)
{
    GArray *taken = g_array_new(FALSE, FALSE, sizeof(PtPart));

    if (whose->teams)
        PT_EACH (const char, team, whose->teams)
            take_parts(taken, whose, g_hash_table_lookup(parts->by_team, team));
    else if (whose->people)
        PT_EACH (const PtPerson, person, whose->people)
            take_parts(taken, whose, g_hash_table_lookup(parts->by_person, person));
    else
        take_parts(taken, whose, parts->of_people);
    return taken;
}

static GArray *sum_by_pull(const GArray *parts)
{
    g_autoptr(GHashTable) places = g_hash_table_new(NULL, NULL); /* From 1. */
    GArray *sums = g_array_new(FALSE, FALSE, sizeof(Sum));

    PT_EACH_VALUE (const PtPart, part, parts) {
        guint place = GPOINTER_TO_UINT(g_hash_table_lookup(places, part->replayed));

        if (!place) {
            place = g_array_append_vals(sums, &(Sum){.replayed = part->replayed}, 1)->len;
            g_hash_table_insert(places, (gpointer)part->replayed, GUINT_TO_POINTER(place));
        }
        PtReviewer *sum = &g_array_index(sums, Sum, place - 1).sum;
        if (part->reviewer)
            pt_reviewer_add(sum, part->reviewer);
        else
            pt_asked_add(&sum->kinds, part->kinds);
    }
    return sums;
}

static guint weigh(PtTrailKind kind, const PtReviewer *sum)
{
    switch (kind) {
    case PT_TRAIL_REVIEWED:
    case PT_TRAIL_RECEIVED:
        return sum->pulls_reviewed;
    case PT_TRAIL_BOT_WRITTEN:
        return sum->bot_pulls_reviewed;
    case PT_TRAIL_GIVEN:
        return sum->pulls_reviewed - sum->bot_pulls_reviewed;
    case PT_TRAIL_APPROVED:
        return sum->pulls_approved;
    case PT_TRAIL_FIRST:
        return sum->first_to_review;
    case PT_TRAIL_ROUNDS:
        return sum->rounds;
    case PT_TRAIL_ASKED:
        return sum->kinds.direct.opened;
    case PT_TRAIL_BY_BOTS:
        return sum->kinds.by_bots;
    case PT_TRAIL_UNDONE:
        return sum->kinds.fleeting;
    default:
        return sum->kinds.direct.ended[kind - PT_TRAIL_ANSWERED];
    }
}

static const char *tell_amount(const PtWords *words, guint total, const char *unit, guint pulls)
{
    return pt_say(words, "%s on %s", pt_say_count(words, total, unit), pt_say_pulls(words, pulls));
}

static void find_counts(const PtWords *words, PtTrailKind kind, const GArray *sums, PtFound *found)
{
    guint total = 0, answered = 0;

    PT_EACH_VALUE (const Sum, each, sums) {
        guint weight = weigh(kind, &each->sum);

        if (weight == 0)
            continue;
        const char *remark = pt_say_number(words, weight);
        if (kind == PT_TRAIL_BY_BOTS)
            remark = pt_say(words, "%u of %s", each->sum.kinds.by_bots_answered, remark);
        pt_found_add(found, each->replayed, remark, weight);
        total += weight;
        answered += each->sum.kinds.by_bots_answered;
    }
    if (total != found->pulls->len) {
        found->amount = tell_amount(words, total, kinds[kind].unit, found->pulls->len);
        found->remark_title = kinds[kind].column;
        found->text =
            pt_say(words, "%s. The column “%s” adds up to it.", kinds[kind].why, found->remark_title);
    }
    if (kind == PT_TRAIL_BY_BOTS) {
        found->remark_title = kinds[kind].column;
        found->text = pt_say_also(
            words, pt_say(words, "Answered: %s.", pt_say_out_of(words, answered, total, "request")),
            found->text);
    }
}

static void note_count(const PtWords *words, GPtrArray *notes, guint count, const char *text)
{
    if (count > 0)
        g_ptr_array_add(notes, (gpointer)(count > 1 ? pt_say(words, "%s ×%u", text, count) : text));
}

static const char *tell_part(const PtWords *words, const PtReviewer *sum, gboolean reviews)
{
    static const char *const ends[PT_N_REQUEST_ENDS] = {"request answered", "request withdrawn",
                                                        "request lapsed", "request pending"};
    g_autoptr(GPtrArray) notes = g_ptr_array_new();

    if (reviews) {
        note_count(words, notes, sum->first_to_review, "reviewed first");
        note_count(words, notes, sum->pulls_reviewed - sum->first_to_review, "reviewed");
        note_count(words, notes, sum->pulls_approved, "approved");
    }
    for (PtRequestEnd end = 0; end < PT_N_REQUEST_ENDS; end++)
        note_count(words, notes, sum->kinds.direct.ended[end], ends[end]);
    note_count(words, notes, sum->kinds.by_bots, "asked by a bot");
    note_count(words, notes, sum->kinds.fleeting, "request undone");
    if (notes->len == 0)
        return NULL;
    g_ptr_array_add(notes, NULL);

    g_autofree char *joined = g_strjoinv(", ", (char **)notes->pdata);
    return pt_say(words, "%c%s", g_ascii_toupper(*joined), joined + 1);
}

static void find_parts(const PtWords *words, const GArray *sums, gboolean reviews, PtFound *found)
{
    found->remark_title = "Their part";
    PT_EACH_VALUE (const Sum, each, sums) {
        const char *remark = tell_part(words, &each->sum, reviews);

        if (remark)
            pt_found_add(found, each->replayed, remark, NAN);
    }
}

static void find_responses(const PtPageContext *context, const GArray *parts, PtFound *found)
{
    g_autoptr(GHashTable) pulls = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const PtPart, part, parts) {
        PT_EACH_VALUE (const PtObservation, seen, part->kinds->direct.response.observations) {
            pt_found_add_duration(context, found, part->replayed, *seen);
            g_hash_table_add(pulls, (gpointer)part->replayed);
        }
    }
    found->remark_title = kinds[PT_TRAIL_RESPONSE].column;
    found->amount = tell_amount(context->words, found->pulls->len, "request", g_hash_table_size(pulls));
    found->text = pt_say_also(context->words, "A row for each request.",
                              pt_found_tell_median(context, found, "an answer"));
}

void pt_follow_reviewing(const PtPageContext *context, const PtTrail *trail, const PtParts *parts,
                         PtFound *found)
{
    g_autoptr(GArray) taken = list_parts(&trail->whose, parts);
    g_autoptr(GArray) sums = sum_by_pull(taken);

    found->key = kinds[trail->kind].key;
    found->heading = pt_say(context->words, "%s %s %s", kinds[trail->kind].heading, trail->whose.name,
                            pt_context_in(context, trail->whose.figures));
    if (trail->kind == PT_TRAIL_RESPONSE)
        find_responses(context, taken, found);
    else if (trail->kind == PT_TRAIL_ANY_PART || trail->kind == PT_TRAIL_ANY_REQUEST)
        find_parts(context->words, sums, trail->kind == PT_TRAIL_ANY_PART, found);
    else
        find_counts(context->words, trail->kind, sums, found);
}
