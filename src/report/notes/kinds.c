#include "report/notes/kinds.h"

#include <string.h>

#include "base/each.h"
#include "base/text.h"

/* Words stand between spaces. The names say no more than the heading; the hints do. */
static const struct {
    const char *heading, *names, *hints;
} kinds[PT_N_KINDS] = {
    [PT_KIND_BREAKING] = {"Breaking changes", " breaking ", " incompatible semver-major "},
    [PT_KIND_SECURITY] = {"Security", " security sec ", " vulnerability cve side-channel "},
    [PT_KIND_FEATURE] = {"Features", " feat feature features enh enhancement enhancements fea ",
                         " semver-minor "},
    [PT_KIND_FIX] = {"Fixes", " fix fixes bug bugs bugfix bugfixes hotfix ", " regression crash defect "},
    [PT_KIND_PERFORMANCE] = {"Performance", " perf performance ", " optimization optimisation "},
    [PT_KIND_DEPRECATION] = {"Deprecations and removals", " depr deprecation deprecations ",
                             " deprecate deprecated "},
    [PT_KIND_OTHER] = {"Other changes", "", ""},
    [PT_KIND_DOCS] = {"Documentation", " doc docs documentation ",
                      " readme example examples typo changelog "},
    [PT_KIND_BUILD] = {"Build", " build bld ",
                       " cmake autotools meson bazel gradle makefile msvc guix nix depends packaging "},
    [PT_KIND_TESTS] = {"Tests and CI", " test tests testing tst ci ",
                       " qa e2e fuzz fuzzing bench benchmark benchmarks coverage flaky github-actions "},
    [PT_KIND_REFACTORING] = {"Refactoring", " refactor refactoring ",
                             " cleanup style scripted-diff move-only moveonly clang-tidy iwyu "},
    [PT_KIND_CHORE] = {"Maintenance", " chore chores maint maintenance mnt ",
                       " dep deps deps-dev dependencies dependency lint pre-commit dev infra internal "
                       "housekeeping "},
};

/* A label with one of these asks for a thing or denies it: "needs tests", "non-breaking". */
#define DENIALS " no non not need needs missing require requires required skip wanted without "

/* What a title's own words tell where nothing marks it. The first that matches decides. */
static const struct {
    PtChangeKind kind;
    const char *pattern;
} phrases[] = {
    {PT_KIND_SECURITY, "\\b(CVE-\\d{4}-\\d+|GHSA(-\\w{4}){3})"},
    {PT_KIND_CHORE,
     "^(bump|prep(are|arations?)?|release)\\b.*(\\bversions?\\b|\\brelease\\b|\\d\\.\\d|rc\\d)|"
     "\\bversion bump|^v?\\d+(\\.\\d+)+\\S*$|^version packages|^(bump|pre-commit)\\b|"
     "\\bfinal changes\\b|\\btranslations? update|^update translations|"
     "\\b(dependabot|renovate|linter|linting|ruff|mypy|eslint|lock ?files?)\\b"},
    {PT_KIND_DEPRECATION, "^(drop|remove|purge) support\\b|^drop \\w+ ?\\d"},
    {PT_KIND_FEATURE, "^add(s|ed)? (?!test|ci )\\S+ +support\\b"},
    {PT_KIND_DOCS, "\\b(docs?|documentation|docstrings?|readme|changelog|release.notes?|typos?|spelling)\\b|"
                   "^document\\b"},
    {PT_KIND_TESTS, "\\b(tests?|testing|test_\\w+|pytest|CI|coverage|flaky|github actions?)\\b"},
    {PT_KIND_REFACTORING, "\\b(refactor(s|ing)?|clean.?ups?)\\b"},
    {PT_KIND_DEPRECATION, "^deprecat|\\bdeprecation\\b"},
    {PT_KIND_FIX, "^(fix(e[sd])?|correct|prevent|restore)\\b"},
    {PT_KIND_FEATURE,
     "^(add(s|ed|ing)?|implement(s|ed)?|introduces?|supports?|allows?|exposes?|new)\\b(?! missing)|"
     "^(?!drop|remove|disable|purge)\\w+ support\\b"},
    {PT_KIND_PERFORMANCE, "^(optimi[sz]e|speed.?up)\\b|\\b(faster|performance)\\b"},
};

/* What a second clause adds is seldom what the change is about: "Enable pruning and add a test". */
#define ASIDE                                                                                                \
    "( and | & | \\+ |[,;] )(add |fix |update |improve |related )*(an? |the |some "                          \
    ")?(tests?|docs?|documentation)\\b.*"

static const struct {
    PtChangeKind kind;
    const char *pattern;
} places[] = {
    {PT_KIND_DOCS, "(^|/)(docs?|examples?)/|\\.(md|rst|adoc)$"},
    {PT_KIND_TESTS, "(^|/)(tests?|__tests__|testdata|benchmarks?)/|^(\\.github|\\.?ci)/|(^|/)test_[^/]*$|"
                    "[._]tests?\\.\\w+$"},
    {PT_KIND_BUILD, "(^|/)(CMakeLists\\.txt|Makefile[^/]*|configure\\.ac)$|\\.(cmake|mk|m4)$"},
    {PT_KIND_CHORE, "(^|/)\\.[^/]+$|[.-]lock(\\.\\w+)?$|\\.toml$"},
};

typedef struct {
    GRegex *phrases[G_N_ELEMENTS(phrases)], *places[G_N_ELEMENTS(places)], *aside;
    GHashTable *words; /* Each name's and hint's PtChangeKind. */
} Patterns;

static GRegex *compile(const char *pattern)
{
    return g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);
}

static void add_words(GHashTable *table, const char *list, PtChangeKind kind)
{
    g_auto(GStrv) words = g_strsplit(list, " ", -1);

    for (GStrv word = words; *word; word++)
        if (**word && !g_hash_table_contains(table, *word))
            g_hash_table_insert(table, g_strdup(*word), GUINT_TO_POINTER(kind));
}

static const Patterns *get_patterns(void)
{
    static Patterns patterns;
    static gsize ready;

    if (g_once_init_enter(&ready)) {
        for (guint i = 0; i < G_N_ELEMENTS(phrases); i++)
            patterns.phrases[i] = compile(phrases[i].pattern);
        for (guint i = 0; i < G_N_ELEMENTS(places); i++)
            patterns.places[i] = compile(places[i].pattern);
        patterns.aside = compile(ASIDE);
        patterns.words = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);
        for (PtChangeKind kind = 0; kind < PT_N_KINDS; kind++) {
            add_words(patterns.words, kinds[kind].names, kind);
            add_words(patterns.words, kinds[kind].hints, kind);
        }
        g_once_init_leave(&ready, 1);
    }
    return &patterns;
}

const char *pt_kind_get_heading(PtChangeKind kind)
{
    return kinds[kind].heading;
}

static gboolean lists(const char *list, const char *word)
{
    gsize length = strlen(word);

    for (const char *end; *list && (end = strchr(list + 1, ' ')); list = end)
        if ((gsize)(end - list) == length + 1 && g_ascii_strncasecmp(list + 1, word, length) == 0)
            return TRUE;
    return FALSE;
}

gboolean pt_kind_repeats(PtChangeKind kind, const char *prefix)
{
    return lists(kinds[kind].names, prefix);
}

PtChangeKind pt_kind_of_tag(const char *tag)
{
    gpointer kind = NULL;

    if (g_str_has_prefix(tag, "breaking change"))
        return PT_KIND_BREAKING;
    if (g_hash_table_lookup_extended(get_patterns()->words, tag, NULL, &kind))
        return GPOINTER_TO_UINT(kind);
    if (g_str_has_suffix(tag, "tests"))
        return PT_KIND_TESTS;
    return g_str_equal(tag, "release") ? PT_KIND_CHORE : PT_KIND_OTHER;
}

/* Of two kinds the one whose heading comes first, unless that is no kind at all. */
static PtChangeKind prefer(PtChangeKind a, PtChangeKind b)
{
    return a == PT_KIND_OTHER ? b : b == PT_KIND_OTHER ? a : MIN(a, b);
}

PtChangeKind pt_kind_of_label(const char *label)
{
    g_autofree char *lower = g_ascii_strdown(label, -1);
    g_auto(GStrv) words = g_strsplit(g_strcanon(lower, G_CSET_a_2_z G_CSET_DIGITS, ' '), " ", -1);
    PtChangeKind kind = PT_KIND_OTHER;
    const char *last = "";

    for (GStrv word = words; *word; word++) {
        if (!**word)
            continue;
        if (lists(DENIALS, *word))
            return PT_KIND_OTHER;
        g_autofree char *pair = g_strconcat(last, "-", *word, NULL);
        /* "release note" and "release blocker" are no kinds. */
        if (!g_str_equal(*word, "release") || g_strv_length(words) == 1)
            kind = prefer(kind, prefer(pt_kind_of_tag(*word), pt_kind_of_tag(pair)));
        last = *word;
    }
    return kind;
}

/* Upkeep wins, as in "fix(ci):". */
static PtChangeKind kind_by_tags(const PtTitle *title)
{
    PtChangeKind found = PT_KIND_OTHER;

    PT_EACH (const char, tag, title->tags) {
        PtChangeKind kind = pt_kind_of_tag(tag);

        if (kind <= PT_KIND_SECURITY)
            return kind;
        if (found == PT_KIND_OTHER || (pt_kind_is_upkeep(kind) && !pt_kind_is_upkeep(found)))
            found = kind;
    }
    return found;
}

/* With @only_security, it tries no other phrase. */
static PtChangeKind kind_by_words(const PtTitle *title, gboolean only_security)
{
    const Patterns *patterns = get_patterns();
    g_autofree char *gist = g_regex_replace_literal(patterns->aside, title->body, -1, 0, "", 0, NULL);

    for (guint i = 0; gist && i < G_N_ELEMENTS(phrases); i++)
        if ((!only_security || phrases[i].kind == PT_KIND_SECURITY) &&
            g_regex_match(patterns->phrases[i], gist, 0, NULL))
            return phrases[i].kind;
    return PT_KIND_OTHER;
}

static PtChangeKind kind_of_path(const char *path)
{
    for (guint i = 0; i < G_N_ELEMENTS(places); i++)
        if (g_regex_match(get_patterns()->places[i], path, 0, NULL))
            return places[i].kind;
    return PT_KIND_OTHER;
}

/* Upkeep of the commonest kind, if every file is upkeep. */
static PtChangeKind kind_by_paths(const GPtrArray *paths)
{
    guint counts[PT_N_KINDS] = {0};
    PtChangeKind commonest = PT_KIND_OTHER;

    for (guint i = 0; paths && i < paths->len; i++) {
        PtChangeKind kind = kind_of_path(paths->pdata[i]);

        if (kind == PT_KIND_OTHER)
            return kind;
        if (++counts[kind] > counts[commonest])
            commonest = kind;
    }
    return commonest;
}

PtChangeKind pt_kind_of_pull(const PtPull *pull, const PtTitle *title, const GPtrArray *paths)
{
    PtChangeKind tagged = kind_by_tags(title), labelled = PT_KIND_OTHER;
    gboolean other_labels = FALSE, documents = FALSE;

    PT_EACH (const char, label, pull->labels) {
        PtChangeKind kind = pt_kind_of_label(label);

        labelled = prefer(labelled, kind);
        other_labels |= kind == PT_KIND_OTHER;
        documents |= kind == PT_KIND_DOCS;
    }
    if (title->breaking)
        return PT_KIND_BREAKING;
    /* The phrases are slow to try, and below they overrule only these tags. */
    gboolean open =
        tagged == PT_KIND_OTHER || tagged == PT_KIND_CHORE || (tagged == PT_KIND_FIX && documents);
    PtChangeKind worded = kind_by_words(title, !open);
    if (MIN(tagged, labelled) <= PT_KIND_SECURITY || worded == PT_KIND_SECURITY)
        return MIN(MIN(tagged, labelled), PT_KIND_SECURITY);
    if (tagged == PT_KIND_FIX && (labelled == PT_KIND_DOCS || (documents && worded == PT_KIND_DOCS)))
        return PT_KIND_DOCS;
    /* A chore to the project, but news to whoever relied on it. */
    if (tagged == PT_KIND_CHORE && worded == PT_KIND_DEPRECATION)
        return worded;
    /* "revert: feat: ..." takes a feature away. */
    if (!pt_kind_is_upkeep(tagged) && !pt_kind_is_upkeep(labelled) && pt_title_reverts(title))
        return labelled == PT_KIND_FIX ? labelled : PT_KIND_OTHER;
    if (tagged != PT_KIND_OTHER)
        return tagged;
    /* Among other labels, "build" or "tests" may only say what else a feature or a fix touched. */
    if (pt_kind_is_upkeep(labelled) && other_labels && worded < PT_KIND_OTHER)
        return worded;
    if (labelled != PT_KIND_OTHER)
        return labelled;
    PtChangeKind placed = kind_by_paths(paths);
    return placed != PT_KIND_OTHER && !pt_kind_is_upkeep(worded) ? placed : worded;
}
