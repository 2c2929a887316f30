/* What one plan leaves for the next about the same repositories: their releases, their people, and pull
 * requests as replayed up to some time. It serves one plan at a time, which must be freed before the next
 * begins. The repositories must have all their pull requests, and outlive it. */
#pragma once

#include "stats/replay/replayed.h"
#include "stats/select/releases.h"

typedef struct PtMemo PtMemo;

PtMemo *pt_memo_new(void);
void pt_memo_free(PtMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PtMemo, pt_memo_free)

/* Begins a plan. Forgets everything if @repos (PtRepo) or @settings are others than the last one's. */
void pt_memo_begin(PtMemo *memo, const GPtrArray *repos, const PtSettings *settings);

/* Lends those of repository number @index; NULL if a tag among @named, which ends in NULL, is no release. */
PtReleases *pt_memo_get_releases(PtMemo *memo, guint index, const char *const *named);
/* pt_releases_read_pulls() on those, but it lends the result. */
PtBelonging *pt_memo_read_pulls(PtMemo *memo, guint index);

/* Lends the rules that its replays follow. NULL once it has met a login in two spellings: which is shown
 * depends on which came first, so a plan that has used these rules must then be made again. */
const PtRules *pt_memo_get_rules(const PtMemo *memo);
/* pt_replay_pull() by those rules. The struct belongs to @arena; what it points to is shared. */
PtReplayedPull *pt_memo_replay(PtMemo *memo, PtArena *arena, const PtRepo *repo, const PtPull *pull,
                               PtTime as_of);
