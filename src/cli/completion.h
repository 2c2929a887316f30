/* Shell completions, written from the tables of commands and flags. */
#pragma once

#include "command.h"

/* What a shell offers for a flag's value or a command's arguments. At most one member is set. */
typedef struct {
    char *words; /* Separated by spaces, and in need of no quoting. */
    gboolean files, folders;
} Offer;

void offer_clear(Offer *offer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Offer, offer_clear)

Offer offer_for_value(const Command *command, const Flag *flag);
/* Words are for the first argument only; files are for all. */
Offer offer_for_arguments(const Command *command);

/* Each prints its shell's script on standard output. */
void completion_print_bash(void);
void completion_print_zsh(void);
void completion_print_fish(void);
