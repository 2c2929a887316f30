"""The manual and the help: their commands run, their links lead somewhere, and they leave nothing out."""

import itertools
import re
import shlex
import shutil
import subprocess
import tarfile
from string import Template
from types import SimpleNamespace

import pytest
from dumps import backed_up, rest_pull, write
from pages import PAGES, find_commands, read_anchors, read_code, read_links
from program import ROOT, SAMPLES, Program
from receivers import PASSWORD, mail_server, make_certificate, webhook_server
from standin import StandIn, write_archive
from syncing import made_up_repository

pytestmark = pytest.mark.filterwarnings("ignore:Requiring AUTH while not requiring TLS")

DOCS = ROOT / "docs"
COMMANDS = re.findall(r"&(\w+)_command,", (ROOT / "src/cli/commands.c").read_text())
NOT_RUN = {"pulltally COMMAND [REPO...] [SCOPE] [flags]": "It is the form of every command."}
OTHER_REPOS = ["acme/gadgets", "acme/sdk-c"]
WORKFLOW = {"GITHUB_REPOSITORY": "acme/widgets", "GITHUB_REF_NAME": "v1.11.0"}
DELIVERY = "[mail]\nfrom = bot@example.org\nto = dev@example.org\n[chat]\nservice = slack\n"
INI_BLOCKS = [(page.name, code) for page in PAGES for code in read_code(page, "ini")]


def list_scripts():
    """Each piece of code that holds commands, once. A command's name alone is a mention, not a command."""
    skipped = {f"pulltally {command}" for command in COMMANDS} | set(NOT_RUN)
    scripts = {}
    for page in PAGES:
        for code in read_code(page):
            lines = tuple(line for line in find_commands(code) if line not in skipped)
            if lines:
                scripts.setdefault(lines, pytest.param(lines, id=f"{page.name}: {lines[0][:60]}"))
    return scripts


SCRIPTS = list_scripts()


@pytest.fixture(scope="module", name="servers")
def servers_fixture(tmp_path_factory):
    """A stand-in, a mail server and a webhook, and a home whose store has been synced from the stand-in."""
    program = Program(tmp_path_factory.mktemp("docs"))
    records = [record for name in OTHER_REPOS for record in made_up_repository(25, name)]
    others = write_archive(program.home / "others.jsonl", records)
    sample = SAMPLES / "widgets.jsonl"
    with StandIn(sample, others) as github, mail_server(login=True) as mail, webhook_server() as hook:
        program.ok("sync", "acme/widgets", *OTHER_REPOS, "--api-url", github.api_url, env=github.env)
        make_named_files(program)
        yield SimpleNamespace(github=github, mail=mail, hook=hook, home=program.home, files=program.cwd)


def make_named_files(program):
    """Makes the files and programs that the examples take for granted."""
    settings = (SAMPLES / "pulltally.ini").read_text() + DELIVERY
    write(program, program.home / "config" / "pulltally.ini", settings.encode())
    write(program, program.home / ".smtp-password", PASSWORD.encode())
    write(program, program.home / "bin" / "pass", b"#!/bin/sh\necho secret\n").chmod(0o755)
    for _, code in INI_BLOCKS:
        if name := re.match(r"# (\w+\.ini)\n", code):
            write(program, name[1], code.encode())
    (program.cwd / "samples").symlink_to(SAMPLES)
    shutil.copy(SAMPLES / "widgets.jsonl", program.cwd)
    make_certificate(program.home, "DNS:localhost")[0].rename(program.cwd / "acme-root.pem")
    shutil.copy(SAMPLES / "commentary.md", program.cwd / "words.md")
    write(program, "pulls.json", [rest_pull()])
    write(program, "reviews.json", [])
    with tarfile.open(program.home / "backup.tar", "w") as backup:
        backup.add(write(program, program.home / "1.json", backed_up()), "pulls/1.json")
    subprocess.run(["zstd", "-q", program.home / "backup.tar", "-o", program.cwd / "backup.tar.zst"], check=True)
    for clone in (program.cwd, program.home / "src" / "widgets"):
        commit = ["-c", "user.name=Ann", "-c", "user.email=ann@example.org", "commit", "-qm", "Start", "--allow-empty"]
        subprocess.run(["git", "init", "-qb", "main", clone], env=program.env, check=True)
        subprocess.run(["git", "-C", clone, *commit], env=program.env, check=True)


def split_command(line, home):
    """Returns the variables that `line` sets and the program's arguments, without any pipe or redirection."""
    lexer = shlex.shlex(Template(line).safe_substitute(WORKFLOW), posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    words = list(itertools.takewhile(lambda word: word not in ("|", ">", ">>"), lexer))
    start = next(index for index, word in enumerate(words) if word.endswith("pulltally"))
    args = [word.replace("~/", f"{home}/") for word in words[start + 1 :]]
    return dict(word.split("=", 1) for word in words[:start]), args


def aim_at_loopback(args, servers):
    assert not {"--proxy", "--sendmail", "--webhook-command"} & set(args), "this could leave the machine"
    aims = {"--api-url": servers.github.api_url}
    if args[0] == "mail" and "--eml" not in args:
        aims["--smtp"] = servers.mail.url
    kept = [arg for before, arg in zip([None, *args], args) if before not in aims and arg.partition("=")[0] not in aims]
    return kept + [word for aim in aims.items() for word in aim]


def run_script(program, servers, lines):
    shutil.copytree(servers.home, program.home, dirs_exist_ok=True)
    shutil.copytree(servers.files, program.cwd, dirs_exist_ok=True, symlinks=True)
    program.env |= servers.github.env | {"PATH": f"{program.home}/bin:{program.env['PATH']}"}
    secrets = {"PULLTALLY_SMTP_PASSWORD": PASSWORD, "PULLTALLY_WEBHOOK_URL": servers.hook.url}
    for line in lines:
        variables, args = split_command(line, program.home)
        delivered = len(servers.mail.mails + servers.hook.posts)
        result = program.run(*aim_at_loopback(args, servers), env=variables | secrets, errors="replace")
        assert result.returncode == 0 or "target was not met" in result.stderr, f"{line}\n{result.stderr}"
        sends = args[0] in ("mail", "chat") or "--chat" in args
        sends = sends and not {"--eml", "--payload"} & set(args)
        assert len(servers.mail.mails + servers.hook.posts) == delivered + sends, line


@pytest.mark.parametrize("lines", SCRIPTS.values())
def test_commands_in_the_manual_run(pulltally, servers, lines):
    run_script(pulltally, servers, lines)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_examples_in_the_help_run(pulltally, servers, command):
    lines = re.findall(r"^  \$ (.*)", pulltally.ok("help", *command.split(), "--offline").stdout, re.M)
    assert lines
    run_script(pulltally, servers, [line for line in lines if (line,) not in SCRIPTS])


def test_what_is_not_run_is_still_in_the_manual():
    assert set(NOT_RUN) <= {line for page in PAGES for code in read_code(page) for line in find_commands(code)}


@pytest.mark.parametrize("code", [pytest.param(code, id=name) for name, code in INI_BLOCKS])
def test_ini_blocks_parse(sample, code):
    flag = "--layout" if "[section " in code else "--config"
    sample.ok("report", "acme/widgets", flag, write(sample, "block.ini", code.encode()), "-o", "r.json", "--offline")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for link in read_links(page):
        if "://" not in link:
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            assert target.exists() and target.is_relative_to(ROOT), link
            assert not anchor or anchor in read_anchors(target), link


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} - set(read_links(ROOT / "README.md")) == set()


def test_the_commands_page_has_every_command_and_exactly_the_flags(pulltally):
    code = read_code(DOCS / "commands.md")
    assert COMMANDS == pulltally.list_commands()
    assert set(COMMANDS) - {span.split()[0] for span in code} == set()
    helps = "".join(pulltally.ok("help", command, "--offline").stdout for command in COMMANDS)
    flags = set(re.findall(r"^  (?:-\w,|   ) (--[\w-]+)", helps, re.M))
    assert set(re.findall(r"--\w[\w-]*", " ".join(code))) - {"--name"} == flags


def test_the_settings_page_has_exactly_the_keys():
    schema = re.findall(r'^ +\{"(\w+)( NAME)?", "(\w+)",', (ROOT / "src/settings/schema.c").read_text(), re.M)
    rows = re.findall(r"^\| (?:`\[(\w+)( \S+)?\]` )?\| (`.*)", (DOCS / "settings.md").read_text(), re.M)
    documented, section = {("report", False, "organization")}, None
    for heading, named, cells in rows:
        section = (heading, bool(named)) if heading else section
        documented |= {(*section, key) for key in re.findall(r"`(\w+)`", cells.partition("|")[0])}
    assert documented == {(heading, bool(named), key) for heading, named, key in schema}


def test_the_gallery_shows_every_chart(pulltally):
    names = [line.split()[0] for line in pulltally.ok("chart", "--list", "--offline").stdout.splitlines()]
    assert set(names) <= set(read_code(DOCS / "charts.md"))
    pictures = {link for link in read_links(DOCS / "charts.md") if link.endswith(".png")}
    assert pictures == {f"images/{name}.png" for name in names}


def test_every_json_key_and_csv_column_is_described(sample):
    assert set(sample.json("--quarter", "last")) - set(read_code(DOCS / "formats.md")) == set()
    header = sample.ok("report", "-o", "-", "--format", "csv", "--offline").stdout.splitlines()[0]
    assert set(header.split(",")) - set(read_code(DOCS / "formats.md")) == set()
