/* A clone's commits, with the marks of their messages and the paths that they change. */
#pragma once

#include "import/git/run.h"
#include "import/request.h"

/* Adds the commits of all branches and tags to the history of @repo, with their marks. */
gboolean pt_git_read_commits(const char *folder, PtRepo *repo, GError **error);

/* Passes on those commits in batches, each with its paths as far as the clone has the trees. */
gboolean pt_git_pass_commits(const PtImport *import, const char *folder, const PtRepo *repo, GError **error);

/* Takes one field of what rev-list prints in this format. Adds its commit to @repo, with its marks, unless
 * @known has it. Returns the index of what it added, or PT_NO_COMMIT. git ends a message at a NUL, so none
 * can pass for the start of another commit. */
#define PT_GIT_COMMIT_FORMAT "--format=%x00%ct %H %P%n%B%x00"
guint pt_git_parse_commit(char *field, const PtHistory *known, PtRepo *repo);

/* Streams the raw differences of @pairs, whose lines each hold a commit and the parent to compare it with. */
gboolean pt_git_compare(const char *folder, const GString *pairs, PtGitFieldFunc take, void *data,
                        GError **error);

/* Reads a count of seconds since 1970, or gives PT_TIME_NONE. */
PtTime pt_git_read_time(const char *seconds);
