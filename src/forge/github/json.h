/* Reading GitHub's JSON. These take NULL, and values of the wrong type, for absent ones. */
#pragma once

#include "forge/rest/json.h"
#include "model/pull.h"

/* Reads an actor's __typename and login into an interned account. */
const char *pt_github_login(const json_t *actor);
/* The same for the actor at @path. */
const char *pt_github_account(const json_t *node, const char *path);
