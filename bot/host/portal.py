"""Checking the developer portal: what its Add App button grants, and what verification needs."""

from collections.abc import Iterator

import discord
from yarl import URL

from bot.host.finding import Finding, Verdict
from bot.ui.permissions import invite_link

WHERE = "on the developer portal's Installation page"
MOST_SERVERS_UNVERIFIED = 100


def examine_installs(application: discord.AppInfo) -> Iterator[Finding]:
    yield _server_install(application)
    if application.user_integration_config:
        yield Finding("install", "a person can add it to their own account")
    else:
        yield Finding("install", f"for games in group chats, turn on User Install {WHERE}", Verdict.NOTE)


def examine_verification(application: discord.AppInfo, is_verified: bool) -> Iterator[Finding]:
    links = {
        "Privacy Policy URL": application.privacy_policy_url,
        "Terms of Service URL": application.terms_of_service_url,
    }
    for name, link in links.items():
        if not link:
            words = f"verification needs a {name}: set it on the developer portal's General Information page"
            yield Finding("portal", words, Verdict.NOTE)
    if not is_verified:
        servers = application.approximate_guild_count
        room = "no more" if servers >= MOST_SERVERS_UNVERIFIED else f"at most {MOST_SERVERS_UNVERIFIED}"
        words = f"until Discord verifies it, the bot can join {room} servers: it is in about {servers:,}"
        yield Finding("servers", words, Verdict.NOTE)


def _server_install(application: discord.AppInfo) -> Finding:
    server = application.guild_integration_config
    if not server and application.user_integration_config:
        return Finding(
            "install", f"no server can add the bot: turn on Guild Install {WHERE}", Verdict.PROBLEM
        )
    if application.bot_require_code_grant:
        words = "no link can add the bot: turn off Requires OAuth2 Code Grant on the portal's Bot page"
        return Finding("install", words, Verdict.PROBLEM)
    granted = (server and server.oauth2_install_params) or application.install_params
    if application.custom_install_url or not granted:
        return Finding("install", "the portal offers no install link of Discord's own: use the invite link")
    needed = discord.Permissions(int(URL(invite_link(application.id)).query["permissions"]))
    missing = [] if "bot" in granted.scopes else ["the bot scope"]
    lacking = (
        discord.Permissions.none() if granted.permissions.administrator else needed & ~granted.permissions
    )
    missing += [_as_the_portal_says(name) for name, is_lacking in lacking if is_lacking]
    if missing:
        words = f"under Guild Install {WHERE}, add {', '.join(missing)}"
        return Finding("install", words, Verdict.PROBLEM)
    return Finding("install", "a server that adds it gets the bot, with the permissions that it needs")


def _as_the_portal_says(permission: str) -> str:
    return "View Channels" if permission == "read_messages" else permission.replace("_", " ").title()
