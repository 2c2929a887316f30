#include "report/rows.h"

#include "base/each.h"

json_t *pt_json_text(const char *text)
{
    json_t *string = text ? json_string(text) : NULL;

    return string ? string : json_null();
}

json_t *pt_json_amount(gint64 amount)
{
    return amount < 0 ? json_null() : json_integer(amount);
}

json_t *pt_json_time(PtTime time)
{
    g_autofree char *text = pt_time_format(time);

    return pt_json_text(text);
}

static void add_description(json_t *row, const PtFacts *facts)
{
    const PtPull *pull = facts->pull;
    g_autofree char *url = pt_repo_pull_url(facts->repo, pull->number);
    json_t *labels = json_array();

    PT_EACH (const char, label, pull->labels)
        json_array_append_new(labels, pt_json_text(label));
    json_object_set_new(row, "repo", pt_json_text(facts->repo->name));
    json_object_set_new(row, "number", json_integer(pull->number));
    json_object_set_new(row, "title", pt_json_text(pull->title));
    json_object_set_new(row, "url", pt_json_text(url));
    json_object_set_new(row, "author", pt_json_text(facts->author ? facts->author->login : NULL));
    json_object_set_new(row, "by_bot", json_boolean(pt_person_is_bot(facts->author)));
    json_object_set_new(row, "state", json_string(pt_state_names[facts->state]));
    json_object_set_new(row, "created_at", pt_json_time(pull->created_at));
    json_object_set_new(row, "ended_at",
                        pt_json_time(facts->state == PT_STATE_OPEN ? PT_TIME_NONE : facts->end_at));
    json_object_set_new(row, "base", pt_json_text(pull->base));
    json_object_set_new(row, "release", pt_json_text(facts->release));
    json_object_set_new(row, "milestone", pt_json_text(pull->milestone));
    json_object_set_new(row, "labels", labels);
    json_object_set_new(row, "additions", pt_json_amount(pull->additions));
    json_object_set_new(row, "deletions", pt_json_amount(pull->deletions));
    json_object_set_new(row, "changed_files", pt_json_amount(pull->changed_files));
}

json_t *pt_json_pull(const PtFacts *facts)
{
    json_t *row = json_object();
    json_t *stages = json_object();
    gboolean known = facts->outcome != PT_OUTCOME_UNKNOWN;
    gboolean known_to_end = known && !(facts->pull->lacks & PT_LACKS_TAIL);

    for (PtStage stage = 0; stage < PT_N_STAGES; stage++) {
        gboolean late = stage == PT_STAGE_REVIEW || stage == PT_STAGE_MERGE;
        json_object_set_new(stages, pt_stage_names[stage],
                            pt_json_amount(late && !known_to_end ? PT_UNKNOWN : facts->stages[stage]));
    }
    add_description(row, facts);
    json_object_set_new(row, "outcome", pt_json_text(known ? pt_outcome_names[facts->outcome] : NULL));
    json_object_set_new(row, "wait_seconds", pt_json_amount(facts->wait_seconds));
    json_object_set_new(row, "first_response_seconds", pt_json_amount(facts->first_response_seconds));
    json_object_set_new(row, "to_approval_seconds", pt_json_amount(facts->to_approval_seconds));
    json_object_set_new(row, "to_merge_seconds", pt_json_amount(facts->to_merge_seconds));
    json_object_set_new(row, "stages", stages);
    json_object_set_new(row, "reviewers", known_to_end ? json_integer(facts->reviewers) : json_null());
    json_object_set_new(row, "rounds", known_to_end ? json_integer(facts->rounds) : json_null());
    return row;
}
