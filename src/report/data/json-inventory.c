#include "report/data/json-inventory.h"

#include "base/each.h"
#include "base/json.h"
#include "report/data/rows.h"

#define JSON_VERSION 1

static json_t *release_json(const PtListedRelease *listed)
{
    const PtRelease *release = listed->release;
    g_autofree char *sha = pt_oid_format(&release->tag->oid);

    return json_pack("{so so so sI}", "tag", pt_json_text(release->tag->name), "sha", pt_json_text(sha), "at",
                     pt_json_time(release->at), "merged", (json_int_t)listed->merged);
}

static json_t *train_json(const PtListedTrain *listed)
{
    json_t *releases = json_array();

    PT_EACH_VALUE (const PtListedRelease, release, listed->releases)
        json_array_append_new(releases, release_json(release));
    return json_pack("{so sb so so so so}", "name", pt_json_text(listed->train->name), "main",
                     listed->is_main, "former_names", pt_json_texts(listed->train->former_names), "folders",
                     pt_json_texts(listed->train->folders), "unreleased", pt_json_amount(listed->unreleased),
                     "releases", releases);
}

static json_t *passed_json(const PtInventory *inventory)
{
    static const char *const reasons[PT_N_PASSED] = {
        [PT_PASSED_EARLY] = "early",           [PT_PASSED_MARKED] = "marked",
        [PT_PASSED_NO_VERSION] = "no_version", [PT_PASSED_FLOATING] = "floating",
        [PT_PASSED_UNMATCHED] = "unmatched",   [PT_PASSED_NO_COMMIT] = "no_commit"};
    json_t *list = json_array();

    for (PtPassedReason reason = 0; reason < PT_N_PASSED; reason++) {
        const GPtrArray *passed = pt_releases_get_passed(inventory->releases, reason);
        PT_EACH (const PtRelease, release, passed) {
            if (release->at < inventory->as_of)
                json_array_append_new(list, json_pack("{so ss}", "tag", pt_json_text(release->tag->name),
                                                      "reason", reasons[reason]));
        }
    }
    return list;
}

static json_t *milestone_json(const PtListedMilestone *milestone)
{
    json_t *row = json_pack("{so so}", "title", pt_json_text(milestone->title), "due_at",
                            pt_json_time(milestone->due_at));

    for (guint state = 0; state < G_N_ELEMENTS(milestone->pulls); state++)
        pt_json_put_amount(row, pt_state_names[state], milestone->pulls[state]);
    return row;
}

static json_t *repo_json(const PtInventory *inventory)
{
    json_t *trains = json_array(), *milestones = json_array();

    PT_EACH_VALUE (const PtListedTrain, train, inventory->trains)
        json_array_append_new(trains, train_json(train));
    PT_EACH (const PtListedMilestone, milestone, inventory->milestones)
        json_array_append_new(milestones, milestone_json(milestone));
    return json_pack("{so so so sI so so}", "name", pt_json_text(inventory->repo->name), "as_of",
                     pt_json_time(MIN(inventory->repo->as_of, inventory->as_of)), "trains", trains,
                     "unplaced", (json_int_t)inventory->unplaced, "other_tags", passed_json(inventory),
                     "milestones", milestones);
}

char *pt_json_inventories(const GPtrArray *inventories)
{
    json_t *repos = json_array();
    json_auto_t *root = json_pack("{si so}", "version", JSON_VERSION, "repos", repos);
    GString *out = g_string_new(NULL);

    PT_EACH (const PtInventory, inventory, inventories)
        json_array_append_new(repos, repo_json(inventory));
    pt_json_append_line(out, root, JSON_INDENT(2));
    return g_string_free(out, FALSE);
}
