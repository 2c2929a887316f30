"""Sending mail, to aiosmtpd on loopback and to a stand-in for sendmail."""

import pytest
from program import SAMPLES
from receivers import PASSWORD, mail_server, make_certificate, parse

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")

MAIL = ["mail", "--offline", "--from", "Bot <bot@example.org>"]
TO = ["--to", "ann@example.org"]
LOGIN = {"PULLTALLY_SMTP_PASSWORD": PASSWORD}


@pytest.fixture(name="server")
def server_fixture():
    with mail_server() as server:
        yield server


@pytest.fixture(scope="module", name="tls")
def tls_fixture(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"), "IP:127.0.0.1")


def test_the_server_gets_what_eml_writes(sample, server):
    args = [*MAIL, *TO, "--cc", "ANN@example.org, Cy <cy@example.org>", "--bcc", "bo@example.org", "--smtp", server.url]
    fixed = {"SOURCE_DATE_EPOCH": "1790000000"}
    sample.ok(*args, "--eml", "out.eml", env=fixed)
    assert not server.mails
    assert "to 3 recipients" in sample.ok(*args, env=fixed).stderr
    (mail,) = server.mails
    assert mail.mail_from == "bot@example.org"
    assert mail.rcpt_tos == ["ann@example.org", "cy@example.org", "bo@example.org"]
    assert mail.content == (sample.cwd / "out.eml").read_bytes() and b"bo@example" not in mail.content


@pytest.mark.parametrize("kind", ["starttls", "implicit"])
def test_tls_and_login(sample, tls, kind):
    with mail_server(**{kind: tls[1]}, login=True) as server:
        args = [*MAIL, *TO, "--smtp", server.url]
        assert "certificate" in sample.fails(1, *args, env=LOGIN)
        assert not server.logins
        sample.ok(*args, env=LOGIN | {"SSL_CERT_FILE": str(tls[0])})
        sample.ok(*args, "--ca-file", tls[0], "--smtp-user", "me", "--smtp-password-command", f"echo {PASSWORD}")
    assert server.logins == ["bot@example.org", "me"]
    assert [mail.encrypted for mail in server.mails] == [True, True]
    assert "merged" in parse(server.mails[0].content)["subject"]


def test_a_certificate_for_another_name(sample, tmp_path):
    certificate, context = make_certificate(tmp_path, "DNS:other.example")
    with mail_server(starttls=context) as server:
        args = [*MAIL, *TO, "--smtp", server.url, "--ca-file", certificate]
        assert "certificate" in sample.fails(1, *args)
        sample.ok(*args, "--smtp-tls", "off")
    assert [mail.encrypted for mail in server.mails] == [False]


def test_required_tls_never_falls_back(sample):
    with mail_server(login=True) as server:
        assert "STARTTLS" in sample.fails(1, *MAIL, *TO, "--smtp", server.url, "--smtp-tls", "on", env=LOGIN)
    assert not server.logins and not server.mails


def test_a_refused_login_is_not_recorded(sample):
    with mail_server(login=True) as server:
        args = [*MAIL, *TO, "--smtp", server.url, "--if-new", "--verbose"]
        assert "--smtp-user" in sample.fails(1, *args)
        assert "PULLTALLY_SMTP_PASSWORD is not set" in sample.fails(2, *args, "--smtp-user", "me")
        error = sample.fails(1, *args, env={"PULLTALLY_SMTP_PASSWORD": "hunter2"})
        assert "refused the login of bot@example.org (535)" in error and "hunter2" not in error
        sample.ok(*args, env=LOGIN)
    assert len(server.mails) == 1


@pytest.mark.parametrize(
    "what, reply, named",
    [("bo@example.org", "550 unknown", "the recipient bo@example.org"), ("DATA", "451 full", "the message")],
)
def test_a_refusal_is_not_recorded(sample, server, what, reply, named):
    args = [*MAIL, *TO, "--bcc", "bo@example.org", "--smtp", server.url, "--if-new"]
    server.refusals[what] = reply
    assert f"refused {named} ({reply})" in sample.fails(1, *args)
    assert not server.mails
    server.refusals.clear()
    sample.ok(*args)
    assert [len(mail.rcpt_tos) for mail in server.mails] == [2]


@pytest.mark.parametrize(
    "args, hint",
    [
        (TO, "--smtp URL"),
        (["--smtp", "smtp://127.0.0.1:1"], "no recipient"),
        ([*TO, "--smtp", "smtp://me:hunter2@127.0.0.1:1"], "PULLTALLY_SMTP_PASSWORD"),
        ([*TO, "--smtp", "smtp://127.0.0.1:1", "--smtp-user", "me:hunter2"], "PULLTALLY_SMTP_PASSWORD"),
        ([*TO, "--smtp", "smtp://127.0.0.1:1", "--smtp-password=hunter2"], "--smtp-password-command"),
        ([*TO, "--smtp", "smtp://127.0.0.1:1", "--sendmail", "true"], "Keep one"),
    ],
)
def test_wrong_usage(sample, args, hint):
    error = sample.fails(2, *MAIL, *args)
    assert hint in error and "hunter2" not in error


def test_if_new(sample, server):
    def send(*args):
        before = len(server.mails)
        sample.ok(*MAIL, "--smtp", server.url, "--if-new", *args)
        return [address for mail in server.mails[before:] for address in mail.rcpt_tos]

    ann = ["ann@example.org"]
    assert send(*TO, "--eml", "preview.eml") == []
    assert send(*TO) == ann
    assert send("--to", "Ann <ANN@example.org>", "ACME/widgets") == []
    assert send(*TO, "--cc", "bo@example.org") == ["bo@example.org"]
    assert send(*TO, "--release", "v1.2.0") == ann
    assert send(*TO, "--label", "dependencies") == ann
    assert send(*TO, "--unreleased", "--as-of", "2026-10-09") == ann
    assert send(*TO, "--unreleased") == ann
    assert send(*TO, "--unreleased") == []

    early = ["--quarter", "2026-Q3", "--as-of", "2026-09-01"]
    assert send(*TO, *early) == []
    sample.ok(*MAIL, *TO, "--smtp", server.url, *early)
    assert send(*TO, "--quarter", "last") == ann
    assert send(*TO, "--quarter", "2026-Q3") == []


def test_a_new_repository_does_not_resend_an_owners_quarter(sample, server):
    args = [*MAIL, *TO, "--smtp", server.url, "--if-new", "--org", "acme", "--quarter", "last"]
    sample.ok(*args)
    other = sample.home / "other.jsonl"
    other.write_text((SAMPLES / "widgets.jsonl").read_text().replace("acme/widgets", "acme/gadgets"))
    sample.ok("import", other, "--offline")
    sample.ok(*args)
    assert len(server.mails) == 1


def test_runs_at_once_send_one_copy(sample, server):
    runs = [sample.start(*MAIL, *TO, "--smtp", server.url, "--if-new") for _ in range(3)]
    errors = [run.communicate()[1] for run in runs]
    assert len(server.mails) == 1, errors


def test_settings(sample, tls):
    (sample.home / "ca.pem").write_bytes(tls[0].read_bytes())
    with mail_server(starttls=tls[1], login=True) as server:
        (sample.home / "mail.ini").write_text(
            f'[mail]\nfrom = Bot <bot@example.org>\nto = "Doe, Ann" <ann@example.org>\n  bo@example.org\n'
            f"bcc = cy@example.org\nsmtp = {server.url}\nsmtp_password_command = echo {PASSWORD}\nca_file = ca.pem\n"
        )
        args = ["mail", "acme/widgets", "--offline", "--config", sample.home / "mail.ini"]
        sample.ok(*args)
        assert "Nothing new" in sample.ok(*args, "--if-new").stderr
        sample.ok(*args, "--bcc", "me@example.org")
    assert [len(mail.rcpt_tos) for mail in server.mails] == [3, 1]
    assert parse(server.mails[1].content)["to"] == "undisclosed-recipients:;"


def test_sendmail(sample):
    script = """sh -c 'echo "$@" >arguments && cat >message' sendmail"""
    args = [*MAIL, *TO, "--bcc", "bo@example.org", "--if-new"]
    assert "code 1" in sample.fails(1, *args, "--sendmail", "false")
    assert "did not take" in sample.fails(1, *args, "--sendmail", "./missing")
    with (sample.cwd / "pulltally.ini").open("a") as settings:
        settings.write(f"\n[mail]\nsendmail = {script} -t\n")
    assert "--config pulltally.ini" in sample.fails(2, *args)
    sample.ok(*args, "--config", "pulltally.ini")
    assert (sample.cwd / "arguments").read_text() == "-i -f bot@example.org -- ann@example.org bo@example.org\n"
    data = (sample.cwd / "message").read_bytes()
    assert b"\r" not in data and parse(data)["to"] == "ann@example.org"


def test_settings_that_were_only_found_choose_no_server(sample, tmp_path):
    certificate, context = make_certificate(tmp_path, "IP:127.0.0.1")
    args = [*MAIL, *TO, "acme/widgets"]
    with mail_server(starttls=context, login=True) as server:
        # This spelling reaches the same server, but the program takes it for another host.
        elsewhere = server.url.replace("127.0.0.1", "127.1")
        (sample.cwd / "pulltally.ini").write_text(f"[mail]\nsmtp = {elsewhere}\nca_file = {certificate}\n")
        assert "names a mail server" in sample.fails(2, *args, env=LOGIN)
        assert "names certificates" in sample.fails(2, *args, "--smtp", elsewhere, env=LOGIN)
        assert not server.logins
        sample.ok(*args, "--config", "pulltally.ini", env=LOGIN)
        sample.ok(*args, "--smtp", elsewhere, "--ca-file", certificate, env=LOGIN)
        (sample.cwd / "pulltally.ini").write_text(f"[mail]\nsmtp = {server.url}\nca_file = {certificate}\n")
        sample.ok(*args, env=LOGIN)
    assert len(server.mails) == 3


def test_settings_that_were_only_found_replace_no_other_file(sample):
    notes = sample.home / "notes"
    notes.write_text("mine")
    (sample.cwd / "link.eml").symlink_to(notes)
    for path in (notes, "link.eml"):
        (sample.cwd / "pulltally.ini").write_text(f"[mail]\neml = {path}\n")
        assert "names a file to write" in sample.fails(2, *MAIL, "acme/widgets")
    assert notes.read_text() == "mine"
    (sample.cwd / "pulltally.ini").write_text("[mail]\neml = draft.eml\n")
    sample.ok(*MAIL, "acme/widgets")
    assert (sample.cwd / "draft.eml").exists()
