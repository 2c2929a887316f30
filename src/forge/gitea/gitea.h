/* Gitea, and Forgejo, which shares its API. */
#pragma once

#include "forge/ops.h"

PtForge *pt_gitea_open(const PtForgeOptions *options, GError **error);
