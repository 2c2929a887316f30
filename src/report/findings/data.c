#include "report/findings.h"

PtWeight pt_find_missing_reviews(const PtStory *story, PtItem *finding)
{
    const PtFigures *now = story->now;

    if (now->lacking.reviews == 0)
        return PT_WEIGHT_NONE;
    finding->title = pt_say(story->words, "The source lacks the reviews of %s",
                            pt_say_part(story->words, now->lacking.reviews, now->pulls->len, "pull request"));
    finding->text = "Whether, when and by whom those were reviewed is not known.";
    return PT_WEIGHT_CAVEAT;
}

PtWeight pt_find_little_data(const PtStory *story, PtItem *finding)
{
    const PtWords *words = story->words;
    const PtDistribution *wait = &story->now->summary.wait;

    if (wait->n == 0 || wait->n >= PT_FEWEST)
        return PT_WEIGHT_NONE;
    finding->title =
        pt_say(words, "%s for a first review %s too few for a median",
               pt_say_capital(words, pt_say_count(words, wait->n, "wait")), wait->n == 1 ? "is" : "are");
    finding->text = pt_say(words, "%s %s. Charts that need more data are left out.",
                           wait->n == 1 ? "It lasted" : "They lasted", pt_story_values(story, wait));
    return PT_WEIGHT_CAVEAT;
}
