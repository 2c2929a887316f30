/* Gitea's objects as ours. Nothing here does I/O. */
#pragma once

#include <jansson.h>

#include "model/repo.h"

/* Returns the interned account of the user at @path of @node; NULL for a deleted one. */
const char *pt_gitea_account(const json_t *node, const char *path);
/* The same for the user @user itself. */
const char *pt_gitea_login(const json_t *user);

/* Each server numbers its own, so ids are kept with the host. Returns NULL if @node has none. */
char *pt_gitea_format_id(const json_t *node, const char *host);

/* Appends to @accounts (PtAccountLogin) every user anywhere in @json. */
void pt_gitea_list_accounts(json_t *json, const char *host, PtTime seen_at, GArray *accounts);

/* Reads a pull request from the list or from its own address, without events; NULL if @node is none.
 * One from before @moved_at, which may be PT_TIME_NONE, is shown as the work of whoever migrated it. It gets
 * no author or size, and PT_LACKS_LISTS. */
PtPull *pt_gitea_parse_pull(const json_t *node, PtTime moved_at);

/* Tells whether @title starts with @prefix, as the server compares them. */
gboolean pt_gitea_has_prefix(const char *title, const char *prefix);
/* What marks a draft, unless a server is set up otherwise. Ends in NULL. */
extern const char *const pt_gitea_draft_prefixes[];

/* Adds a commit to @history. FALSE if it is known already, or unreadable. */
gboolean pt_gitea_parse_commit(const json_t *node, PtHistory *history);
void pt_gitea_parse_marks(const json_t *node, const PtRepoId *repo, PtHistory *history);

/* Returns the interned paths of a list of files, or NULL unless it has all @total, which may be unknown. */
GPtrArray *pt_gitea_parse_paths(const json_t *files, gint64 total);
