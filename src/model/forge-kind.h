/* The kinds of forge, and each one's own words and addresses. */
#pragma once

#include <glib.h>

/* The store keeps these numbers: add to the end only. */
typedef enum {
    PT_FORGE_GITHUB,
    PT_FORGE_GITLAB,
    PT_FORGE_GITEA, /* Forgejo too. */
    PT_N_FORGES,
} PtForgeKind;

/* What a forge calls a proposed change. */
typedef struct {
    const char *pull, *pulls;                 /* "pull request", "pull requests" */
    const char *capital_pull, *capital_pulls; /* The same, to start a sentence. */
    const char *brief;                        /* The plural, to head a narrow column. */
    const char *sign;                         /* What stands before its number. */
} PtNouns;

typedef struct {
    const char *key;             /* As archives spell it: "github". */
    const char *name;            /* "GitHub" */
    const char *pull_page;       /* Between the repository's path and the number, in a page's address. */
    const char *comparison_page; /* The same, before two tags. */
    PtNouns nouns;
} PtForgeTraits;

const PtForgeTraits *pt_forge_kind_get_traits(PtForgeKind kind);
const PtNouns *pt_forge_kind_get_nouns(PtForgeKind kind);

/* Reads a key, in any letter case. "forgejo" means Gitea. */
gboolean pt_forge_kind_parse(const char *key, PtForgeKind *kind);

/* Tells whether @host, which may be NULL, is a public one whose forge is known, and if so sets @kind. */
gboolean pt_forge_kind_of_host(const char *host, PtForgeKind *kind);

static inline const char *pt_nouns_for_count(const PtNouns *nouns, guint64 count)
{
    return count == 1 ? nouns->pull : nouns->pulls;
}
