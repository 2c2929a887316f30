/* Builds the file at @path into the program, as the bytes from `name` to `name_end`. A NUL follows them. */
#pragma once

#include <glib.h>

#define PT_EMBED(name, path)                                                                                 \
    __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" path "\"\n" #name "_end:\n.byte 0\n.popsection"); \
    extern const char name[] G_GNUC_INTERNAL, name##_end[] G_GNUC_INTERNAL
