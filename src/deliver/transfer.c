#include "deliver/transfer.h"

#include "base/error.h"
#include "base/host.h"

#define CONNECT_SECONDS 30L
#define TOTAL_SECONDS 300L

static const char *get_variable(const char *name)
{
    const char *value = g_getenv(name);

    return value && *value ? value : NULL;
}

CURL *pt_transfer_new(const char *url, const char *host, const char *ca_file)
{
    CURL *curl = curl_easy_init();
    const char *const bundles[] = {get_variable("CURL_CA_BUNDLE"), get_variable("SSL_CERT_FILE"), ca_file};

    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(curl, CURLOPT_CONNECTTIMEOUT, CONNECT_SECONDS);
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, TOTAL_SECONDS);
    if (pt_host_is_loopback(host))
        curl_easy_setopt(curl, CURLOPT_NOPROXY, "*");
    for (guint i = 0; i < G_N_ELEMENTS(bundles); i++)
        if (bundles[i])
            curl_easy_setopt(curl, CURLOPT_CAINFO, bundles[i]);
    if (get_variable("SSL_CERT_DIR"))
        curl_easy_setopt(curl, CURLOPT_CAPATH, get_variable("SSL_CERT_DIR"));
    return curl;
}

gboolean pt_transfer_fail(CURLcode code, const char *peer, GError **error)
{
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        return pt_fail(error, PT_ERROR_NETWORK,
                       "the certificate of %s is not trusted, has expired or is for another name. For a "
                       "private authority, give its certificate with --ca-file",
                       peer);
    if (code == CURLE_SSL_CACERT_BADFILE)
        return pt_fail(error, PT_ERROR_USAGE,
                       "cannot read the certificates to trust. Give --ca-file or SSL_CERT_FILE a PEM file");
    return pt_fail(error, PT_ERROR_NETWORK,
                   "cannot send to %s: %s. Check its address and port, and try again", peer,
                   curl_easy_strerror(code));
}
