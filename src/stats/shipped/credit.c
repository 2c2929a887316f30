#include "stats/shipped/credit.h"

#include "base/each.h"
#include "base/text.h"

PtChanges *pt_changes_new(PtArena *arena)
{
    PtChanges *changes = pt_arena_new0(arena, PtChanges);

    *changes = (PtChanges){.all = pt_arena_list(arena),
                           .backports = pt_arena_list(arena),
                           .credited = pt_arena_list(arena),
                           .thanked = pt_arena_list(arena),
                           .folders = {.folders = pt_arena_list(arena), .others = pt_arena_list(arena)}};
    return changes;
}

static const PtPerson *find_author(PtPeople *people, const PtReplayedPull *replayed)
{
    const PtPerson *prompter = pt_people_get_in(people, replayed->repo, replayed->pull->prompter);

    return prompter && !prompter->bot && pt_person_is_bot(replayed->author) ? prompter : replayed->author;
}

static gboolean goes_by(const PtPerson *person, const char *name)
{
    return person &&
           (pt_text_equal_caseless(person->login, name) || pt_text_equal_caseless(person->name, name));
}

static void read_mark(PtShippedChange *change, PtPeople *people, const PtMark *mark, GHashTable *seen)
{
    if (mark->kind == PT_MARK_ASSISTED) {
        change->assisted = TRUE;
    } else if (mark->kind == PT_MARK_CO_AUTHOR) {
        const PtPerson *person = pt_people_get_in(people, change->replayed->repo, mark->text);
        if (person && !person->bot && person != change->author && g_hash_table_add(seen, (gpointer)person))
            g_ptr_array_add(change->co_authors, (gpointer)person);
    } else if (mark->kind == PT_MARK_CO_AUTHOR_BY_NAME && !g_str_has_suffix(mark->text, "[bot]") &&
               !goes_by(change->author, mark->text) && g_hash_table_add(seen, (gpointer)mark->text)) {
        g_ptr_array_add(change->co_author_names, (gpointer)mark->text);
    }
}

static void read_marks(PtShippedChange *change, PtPeople *people, const GArray *commits)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    PT_EACH_VALUE (const guint, commit, commits) {
        const GArray *marks = pt_history_get_marks(change->replayed->repo->history, *commit);
        for (guint i = 0; marks && i < marks->len; i++)
            read_mark(change, people, &g_array_index(marks, PtMark, i), seen);
    }
    g_ptr_array_sort(change->co_authors, pt_person_order);
    g_ptr_array_sort(change->co_author_names, pt_text_order_caseless);
}

PtShippedChange *pt_changes_add(PtChanges *changes, PtArena *arena, PtPeople *people,
                                const PtReplayedPull *replayed, const GArray *commits)
{
    PtShippedChange *change = pt_arena_new0(arena, PtShippedChange);

    *change = (PtShippedChange){.replayed = replayed,
                                .author = find_author(people, replayed),
                                .co_authors = pt_arena_list(arena),
                                .co_author_names = pt_arena_list(arena)};
    read_marks(change, people, commits);
    g_ptr_array_add(changes->all, change);
    return change;
}

static void credit(PtChanges *changes, GHashTable *seen, const PtPerson *person)
{
    if (person && !person->bot && g_hash_table_add(seen, (gpointer)person))
        g_ptr_array_add(changes->credited, (gpointer)person);
}

static void thank(PtChanges *changes)
{
    g_autoptr(GHashTable) names = g_hash_table_new(pt_text_hash_caseless, pt_text_equal_caseless);

    PT_EACH (const PtPerson, person, changes->credited) {
        g_hash_table_add(names, (gpointer)person->login);
        g_hash_table_add(names, (gpointer)person->name);
    }
    PT_EACH (const PtShippedChange, change, changes->all) {
        PT_EACH (char, name, change->co_author_names) {
            if (!change->cancelled && g_hash_table_add(names, name))
                g_ptr_array_add(changes->thanked, name);
        }
    }
    g_ptr_array_sort(changes->thanked, pt_text_order_caseless);
}

void pt_changes_credit(PtChanges *changes, PtPeople *people)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    PT_EACH (const PtShippedChange, change, changes->all) {
        if (change->cancelled)
            continue;
        changes->shipped++;
        changes->backported += change->backported ? 1 : 0;
        changes->assisted += change->assisted ? 1 : 0;
        credit(changes, seen, change->author);
        PT_EACH (const PtPerson, person, change->co_authors)
            credit(changes, seen, person);
    }
    PT_EACH (const PtReplayedPull, backport, changes->backports)
        credit(changes, seen, find_author(people, backport));
    g_ptr_array_sort(changes->credited, pt_person_order);
    thank(changes);
}

void pt_changes_hide_names(PtChanges *changes)
{
    PT_EACH (PtShippedChange, change, changes->all) {
        g_ptr_array_set_size(change->co_author_names, 0);
        g_ptr_array_sort(change->co_authors, pt_person_order);
    }
    g_ptr_array_set_size(changes->thanked, 0);
    g_ptr_array_sort(changes->credited, pt_person_order);
}
