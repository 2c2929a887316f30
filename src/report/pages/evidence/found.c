#include "report/pages/evidence/found.h"

#include "base/text.h"

void pt_found_add(PtFound *found, const PtReplayedPull *replayed, const char *remark, double value)
{
    g_array_append_vals(found->pulls, &(PtFoundPull){replayed, remark, value}, 1);
}

void pt_found_add_duration(const PtPageContext *context, PtFound *found, const PtReplayedPull *replayed,
                           PtObservation observation)
{
    const char *text = pt_say_duration(context->words, observation.seconds);

    pt_found_add(found, replayed, observation.censored ? pt_say(context->words, "%s*", text) : text,
                 (double)observation.seconds);
}

const char *pt_found_tell_median(const PtPageContext *context, const PtFound *found, const char *unfinished)
{
    const char *text =
        pt_say(context->words, "The median is taken over the column “%s”.", found->remark_title);

    PT_EACH_VALUE (const PtFoundPull, pull, found->pulls)
        if (g_str_has_suffix(pull->remark, "*"))
            return pt_say(context->words,
                          "%s * marks one without %s: it counts as at least that long, so the median can lie "
                          "above the middle value.",
                          text, unfinished);
    return text;
}

gboolean pt_whose_keeps(const PtWhose *whose, const PtReplayedPull *replayed)
{
    if (whose->authors &&
        g_ptr_array_find((GPtrArray *)whose->authors, replayed->author, NULL) == whose->other_authors)
        return FALSE;
    return !whose->label || g_ptr_array_find_with_equal_func(replayed->pull->labels, whose->label,
                                                             pt_text_equal_caseless, NULL);
}
