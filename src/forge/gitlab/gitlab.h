/* The collector for GitLab: it lists by REST, and adds notes and sizes by GraphQL where the server allows. */
#pragma once

#include "forge/ops.h"

PtForge *pt_gitlab_open(const PtForgeOptions *options, GError **error);
