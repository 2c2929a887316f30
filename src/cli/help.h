#pragma once

#include "command.h"

/* Prints the help of @command, or that of the program for NULL. */
void help_print(const Command *command);
