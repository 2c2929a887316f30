#include <string.h>

#include "import/formats/archive-format.h"
#include "import/formats/pulls.h"
#include "import/formats/readers.h"

const char *const pt_archive_lack_names[] = {"timeline", "reviews", "comments", "tail", "details", NULL};

static const char *read_account(PtRecord *record, const json_t *object, const char *key)
{
    return pt_account_intern(pt_field_text(record, object, key), FALSE);
}

/* With no host or forge beside it, `repo` may start with the host, or be an address. */
static void read_repo(const json_t *json, PtRecord *record)
{
    const char *name = pt_field_text(record, json, "repo");
    const char *host = pt_field_text(record, json, "host");
    const char *forge = pt_field_text(record, json, "forge");
    PtRepoId *id = &record->repo;

    if (name && (host || forge) && pt_repo_path_is_valid(name) &&
        !(host && g_str_has_prefix(name, host) && name[strlen(host)] == '/'))
        *id = pt_repo_id_make(NULL, name);
    pt_record_set_repo(record, name);
    if (name && !id->path)
        pt_record_fail(record, "'repo' is not OWNER/NAME");
    if (host && (!*host || host[strspn(host, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ".-_:")]))
        pt_record_fail(record, "'host' is not a host name");
    if (host)
        *id = pt_repo_id_make(host, id->path);
    if (forge && !pt_forge_kind_parse(forge, &id->forge))
        pt_record_fail(record, "'forge' is '%.40s', not github, gitlab, gitea or forgejo", forge);
    else if (!id->host && id->forge == PT_FORGE_GITLAB)
        id->host = g_intern_static_string("gitlab.com");
    else if (!id->host && id->forge != PT_FORGE_GITHUB)
        pt_field_require(record, json, "host");
}

static void read_head(const json_t *json, PtRecord *record)
{
    gint64 version = pt_field_count(record, json, "version");

    if (version > PT_ARCHIVE_VERSION)
        pt_record_fail(record,
                       "the archive has version %" G_GINT64_FORMAT
                       ", which needs a newer pulltally: this one reads version %d",
                       version, PT_ARCHIVE_VERSION);
    read_repo(json, record);
    record->forge_id = g_intern_string(pt_field_text(record, json, "forge_id"));
    record->at = pt_field_time(record, json, "as_of");
    record->as_of_guessed = pt_field_flag(record, json, "as_of_guessed");
    record->lacks_pulls = pt_field_flag(record, json, "partial");
    record->texts = pt_field_texts(record, json, "gaps");
}

static void read_login(const json_t *json, PtRecord *record)
{
    pt_field_require(record, json, "id");
    pt_field_require(record, json, "login");
    pt_record_note_account(record, read_account(record, json, "login"), pt_field_text(record, json, "id"));
    record->at = pt_field_time(record, json, "seen_at");
}

/* Returns NULL if they are not given. */
static GPtrArray *read_paths(const json_t *json, PtRecord *record)
{
    if (!pt_field_list(record, json, "paths"))
        return NULL;
    g_auto(GStrv) texts = pt_field_texts(record, json, "paths");
    GPtrArray *paths = g_ptr_array_new();

    for (GStrv text = texts; *text; text++) {
        if (**text)
            g_ptr_array_add(paths, (gpointer)g_intern_string(*text));
    }
    return paths;
}

static void read_mark(const json_t *json, PtRecord *record)
{
    int kind = pt_word_find(pt_mark_kind_names, pt_field_text(record, json, "kind"));
    PtMark mark = {.kind = (PtMarkKind)kind};

    pt_field_require(record, json, "kind");
    if (kind < 0)
        return;
    if (kind == PT_MARK_PICKED_FROM || kind == PT_MARK_REVERTS) {
        pt_field_require(record, json, "oid");
        mark.oid = pt_field_oid(record, json, "oid");
    } else if (kind >= PT_MARK_CO_AUTHOR && kind <= PT_MARK_ASSISTED) {
        pt_field_require(record, json, "name");
        mark.text = kind == PT_MARK_CO_AUTHOR ? read_account(record, json, "name")
                                              : g_intern_string(pt_field_text(record, json, "name"));
    } else {
        pt_field_require(record, json, "number");
        mark.number = pt_field_count(record, json, "number");
    }
    if (mark.number > 0 || mark.oid.length || mark.text)
        g_array_append_val(record->marks, mark);
}

static void read_commit_sides(const json_t *json, PtRecord *record)
{
    const json_t *marks = pt_field_list(record, json, "marks");

    record->paths = read_paths(json, record);
    record->text = g_strdup(pt_field_long_text(record, json, "message"));
    if (marks)
        record->marks = g_array_new(FALSE, FALSE, sizeof(PtMark));
    PT_EACH_JSON (mark, marks)
        read_mark(mark, record);
}

static void read_file(const json_t *json, PtRecord *record)
{
    pt_field_require(record, json, "path");
    record->name = g_strdup(pt_field_text(record, json, "path"));
    record->text = g_strdup(pt_field_long_text(record, json, "text"));
}

static void read_commit(const json_t *json, PtRecord *record)
{
    g_auto(GStrv) parents = pt_field_texts(record, json, "parents");

    pt_field_require(record, json, "sha");
    record->oid = pt_field_oid(record, json, "sha");
    record->at = pt_field_time(record, json, "at");
    record->parents = g_array_new(FALSE, FALSE, sizeof(PtOid));
    for (GStrv hex = parents; *hex; hex++) {
        PtOid parent;
        if (!pt_oid_parse(&parent, *hex))
            pt_record_fail(record, "a parent is '%.70s', not a commit id of 40 or 64 hex digits", *hex);
        g_array_append_val(record->parents, parent);
    }
    read_commit_sides(json, record);
}

static void read_ref(const json_t *json, PtRecord *record)
{
    pt_field_require(record, json, "name");
    pt_field_require(record, json, "sha");
    record->name = g_strdup(pt_field_text(record, json, "name"));
    record->oid = pt_field_oid(record, json, "sha");
    record->at = pt_field_time(record, json, "at");
}

static void read_branch(const json_t *json, PtRecord *record)
{
    if (pt_field_flag(record, json, "default"))
        read_ref(json, record);
}

static void read_milestone(const json_t *json, PtRecord *record)
{
    pt_field_require(record, json, "title");
    record->milestone.title = g_intern_string(pt_field_text(record, json, "title"));
    record->milestone.due_at = pt_field_time(record, json, "due_at");
    record->milestone.closed_at = pt_field_time(record, json, "closed_at");
}

static void read_team(const json_t *json, PtRecord *record)
{
    pt_field_require(record, json, "name");
    record->name = g_strdup(pt_field_text(record, json, "name"));
    record->texts = pt_field_texts(record, json, "members");
}

static void read_event(const json_t *json, PtRecord *record)
{
    int kind = pt_word_find(pt_event_kind_names, pt_field_text(record, json, "kind"));

    pt_field_require(record, json, "kind");
    if (kind < 0) {
        pt_record_skip_event(record, record->fault ? "" : pt_field_text(record, json, "kind"));
        return;
    }
    pt_field_require(record, json, "at");
    PtEvent event = {.at = pt_field_time(record, json, "at"), .kind = (guint8)kind};
    event.actor = read_account(record, json, "actor");
    if (kind == PT_EVENT_REVIEW) {
        const char *word = pt_field_text(record, json, "verdict");
        int verdict = word ? pt_word_find(pt_verdict_names, word) : PT_VERDICT_COMMENTED;
        if (verdict < 0)
            pt_record_fail(record, "'verdict' is '%.40s', not approved, changes_requested or commented",
                           word);
        event.verdict = (guint8)verdict;
        event.dismissed = (guint8)pt_field_flag(record, json, "dismissed");
    }
    if (kind == PT_EVENT_REVIEW || kind == PT_EVENT_COMMENT)
        event.approves = (guint8)pt_field_flag(record, json, "approves");
    else if (kind == PT_EVENT_REQUESTED || kind == PT_EVENT_UNREQUESTED)
        event.subject = read_account(record, json, "subject");
    else if (kind == PT_EVENT_LABELED || kind == PT_EVENT_UNLABELED)
        event.subject = g_intern_string(pt_field_text(record, json, "label"));
    pt_record_add_event(record, event);
}

static guint read_lacks(const json_t *json, PtRecord *record)
{
    g_auto(GStrv) words = pt_field_texts(record, json, "lacks");
    guint lacks = 0;

    for (GStrv word = words; *word; word++) {
        int bit = pt_word_find(pt_archive_lack_names, *word);
        lacks |= bit < 0 ? 0 : 1U << bit;
    }
    if (!pt_field_flag(record, json, "timeline") && json_is_false(json_object_get(json, "timeline")))
        lacks |= PT_LACKS_TIMELINE;
    return lacks;
}

static void read_pull(const json_t *json, PtRecord *record)
{
    PtPull *pull = pt_record_start_pull(record, json);
    g_auto(GStrv) labels = pt_field_texts(record, json, "labels");
    const json_t *events = pt_field_list(record, json, "events");

    pt_field_require(record, json, "created_at");
    pull->author = read_account(record, json, "author");
    pull->draft = pt_field_flag(record, json, "draft");
    pull->created_at = pt_field_time(record, json, "created_at");
    pull->closed_at = pt_field_time(record, json, "closed_at");
    pull->updated_at = pt_field_time(record, json, "updated_at");
    pull->merged_by = read_account(record, json, "merged_by");
    pull->merge_oid = pt_field_oid(record, json, "merge_sha");
    pull->base = g_intern_string(pt_field_text(record, json, "base"));
    pull->head = g_intern_string(pt_field_text(record, json, "head"));
    pull->prompter = read_account(record, json, "prompter");
    pull->paths = read_paths(json, record);
    pull->asked |= json_object_get(json, "head") ? PT_ASKED_ORIGIN : 0U;
    pull->milestone = g_intern_string(pt_field_text(record, json, "milestone"));
    pull->additions = pt_field_count(record, json, "additions");
    pull->deletions = pt_field_count(record, json, "deletions");
    pull->changed_files = pt_field_count(record, json, "changed_files");
    pull->lacks = read_lacks(json, record);
    for (GStrv label = labels; *label; label++)
        pt_record_add_label(record, *label);
    PT_EACH_JSON (event, events)
        read_event(event, record);
}

gboolean pt_read_archive(const json_t *json, PtRecord *record)
{
    static const struct {
        const char *type;
        PtRecordKind kind;
        void (*read)(const json_t *json, PtRecord *record);
    } types[] = {
        {"commit", PT_RECORD_COMMIT, read_commit},
        {"pull", PT_RECORD_PULL, read_pull},
        {"tag", PT_RECORD_TAG, read_ref},
        {"branch", PT_RECORD_BRANCH, read_branch},
        {"milestone", PT_RECORD_MILESTONE, read_milestone},
        {"team", PT_RECORD_TEAM, read_team},
        {"account", PT_RECORD_ACCOUNT, read_login},
        {"file", PT_RECORD_FILE, read_file},
        {"archive", PT_RECORD_ARCHIVE, read_head},
    };
    const char *type = record->type;

    for (gsize i = 0; type && i < G_N_ELEMENTS(types); i++) {
        if (pt_word_find((const char *const[]){types[i].type, NULL}, type) == 0) {
            record->kind = types[i].kind;
            types[i].read(json, record);
            return TRUE;
        }
    }
    return FALSE;
}
