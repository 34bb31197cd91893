"""Turning a PostgreSQL URL, as a provider prints it, into what asyncpg takes.

asyncpg sends any option that it does not know to the server, which refuses it, or to a pooler, which may
ignore it. So every option about safety is settled here. No message quotes a value: it may be a secret.
"""

import os
import re
import ssl
from pathlib import Path
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from bot.store.database import StoreError, quoted

UNREADABLE = "the URL cannot be read: check its port and its options"
NAME_THE_AUTHORITY = "download your provider's CA certificate, and add sslrootcert=FILE to the URL"
# From the least safe to the safest.
SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")

# Options that only tune another driver, or label the URL.
WITHOUT_EFFECT = re.compile(
    r"keepalives(_idle|_interval|_count)?|tcp_user_timeout|load_balance_hosts|fallback_application_name"
    r"|client_encoding|sslcompression|uselibpqcompat|connection_limit|(pool|socket)_timeout"
    r"|(prepared_)?statement_cache_size|supa|workaround"
)
ABOUT_SAFETY = re.compile(r"ssl|tls|gss|require|channel_?binding|hostaddr", re.IGNORECASE)
# asyncpg reads these only when it sets up the encryption itself. Each has a variable that stands in for it.
TLS_DETAILS = {
    "sslcert": "PGSSLCERT",
    "sslkey": "PGSSLKEY",
    "sslcrl": "PGSSLCRL",
    "ssl_min_protocol_version": "PGSSLMINPROTOCOLVERSION",
    "ssl_max_protocol_version": "PGSSLMAXPROTOCOLVERSION",
}
KNOWN_TO_ASYNCPG = {"sslmode", "sslrootcert", "sslpassword", "sslnegotiation", "gsslib", *TLS_DETAILS}
VARIABLES = {"sslmode": "PGSSLMODE", "sslrootcert": "PGSSLROOTCERT"} | TLS_DETAILS
# The least `sslmode` that gives what another driver's option asks for. Channel binding proves who the server
# is. asyncpg has none, so the server's certificate must prove it.
LEAST_MODES = {
    "channel_binding": {"require": "verify-full", "prefer": "disable", "disable": "disable"},
    "channelBinding": {"require": "verify-full", "prefer": "disable", "disable": "disable"},
    "ssl": {"true": "require", "1": "require", "false": "disable", "0": "disable"}
    | {m: m for m in SSL_MODES},
    "requiressl": {"1": "require", "0": "disable"},
    "sslaccept": {"strict": "verify-full", "accept_invalid_certs": "disable"},
    "gssencmode": {"prefer": "disable", "disable": "disable"},
    "sslsni": {"1": "disable"},
}


class Target(NamedTuple):
    url: str
    # None leaves the encryption to asyncpg, as the URL describes it.
    tls: ssl.SSLContext | None
    names_a_pooler: bool
    connect_seconds: int | None


def read_url(url: str) -> Target:
    address, _, query = url.partition("?")
    if "#" in address:
        raise StoreError("the URL is ambiguous: in a name or password, write # as %23")
    options = _options(query)
    # A service file goes before the variables, so asyncpg must then read them itself.
    variables = {"channel_binding": "PGCHANNELBINDING"} | ({} if "service" in options else VARIABLES)
    options = {name: value for name, key in variables.items() if (value := os.environ.get(key))} | options
    names_a_pooler = options.pop("pgbouncer", "false") != "false"
    if not re.fullmatch(r"[0-9]{1,6}", seconds := options.pop("connect_timeout", "0")):
        raise StoreError("connect_timeout must be a whole number of seconds")
    # A pooler refuses a search path, and the usual one needs none.
    if (schema := options.pop("schema", "public")) != "public":
        options["search_path"] = quoted(schema)
    _settle_mode(options)
    tls = _system_trust(options)
    if not tls and options.get("sslmode") in ("require", "verify-ca", "verify-full"):
        for name in ("sslrootcert", "sslcert", "sslcrl"):
            if name in options and not _exists(Path(options[name])):
                raise StoreError(f"there is no file where {name} points")
    kept = {name: value for name, value in options.items() if not WITHOUT_EFFECT.fullmatch(name)}
    return Target(f"{address}?{urlencode(kept)}", tls, names_a_pooler, int(seconds) or None)


def _options(query: str) -> dict[str, str]:
    try:
        options = dict(parse_qsl(query.strip("&"), strict_parsing=True))
    except ValueError:
        raise StoreError(UNREADABLE) from None
    for name, value in options.items():
        if "password" not in name and re.search(r"[?;]\w+=", value):
            raise StoreError("the URL's options run together: after the first ?, join them with &")
    return options


def _settle_mode(options: dict[str, str]) -> None:
    """Replace every way of asking for safety with one `sslmode` that is no weaker than any of them."""
    if options.get("sslmode") == "no-verify":
        options["sslmode"] = "require"
    if (stated := options.get("sslmode", "prefer").replace("_", "-")) not in SSL_MODES:
        raise StoreError(f"sslmode must be one of {', '.join(SSL_MODES)}")
    asked = {"sslrootcert": "verify-full"} if options.get("sslrootcert") == "system" else {}
    for name in [name for name in options if ABOUT_SAFETY.match(name) and name not in KNOWN_TO_ASYNCPG]:
        if least := LEAST_MODES.get(name, {}).get(options.pop(name)):
            asked[name] = least
        elif not WITHOUT_EFFECT.fullmatch(name):
            raise StoreError(
                f"the bot cannot honour {name} as the URL sets it: use sslmode=verify-full in its place"
            )
    for name, least in asked.items():
        if SSL_MODES.index(least) > SSL_MODES.index(stated):
            if stated == "disable":
                raise StoreError(f"sslmode=disable and {name} contradict each other: take one out")
            options["sslmode"] = stated = least


def _system_trust(options: dict[str, str]) -> ssl.SSLContext | None:
    """The system's authorities, for a server that must be verified when the host has named no authority."""
    if (mode := options.get("sslmode")) not in ("verify-ca", "verify-full"):
        return None
    if options.get("sslrootcert") != "system" and (
        options.keys() & {"sslrootcert", "service"} or _is_at_home("root.crt")
    ):
        return None
    # Anyone can get a certificate from a public authority, so it proves nothing unless its name is checked.
    if mode == "verify-ca":
        raise StoreError(f"sslmode=verify-ca needs an authority: {NAME_THE_AUTHORITY}")
    if _is_at_home("postgresql.crt") or _is_at_home("root.crl") or options.keys() & TLS_DETAILS.keys():
        raise StoreError(f"the other TLS settings need an authority beside them: {NAME_THE_AUTHORITY}")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    return context


def _is_at_home(name: str) -> bool:
    try:
        return _exists(Path.home() / ".postgresql" / name)
    except RuntimeError:
        # This user has no home.
        return False


def _exists(file: Path) -> bool:
    try:
        return file.exists()
    except OSError as error:
        raise StoreError(f"a certificate's file cannot be looked for: {error.strerror}") from None
