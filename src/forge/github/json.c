#include "forge/github/json.h"

const char *pt_github_login(const json_t *actor)
{
    return pt_account_intern(pt_node_text(actor, "login"), pt_node_is(actor, "__typename", "Bot"));
}

const char *pt_github_account(const json_t *node, const char *path)
{
    return pt_github_login(pt_node_get(node, path));
}
