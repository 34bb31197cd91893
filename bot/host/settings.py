"""What the host can set, in the environment or in `.env`."""

import os
import re
from typing import Annotated, Literal, Self
from urllib.parse import unquote

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)

from bot.host import environment
from bot.host.environment import BadSettings
from bot.store.shards import Shards
from bot.views.pages.help import HostLinks

TOKEN = "DISCORD_TOKEN"
# Enough for 25 million servers.
MOST_SHARDS = 10_000
# Neither holds a character that would end its markup in a message.
LINK = r"https?://[\w\[][^\s<>`\"\ufffd]*"
EMAIL = r"[\w.%+'-]+@[\w-]+(\.[\w-]+)+"
LONGEST_LINK = 300


class Settings(BaseModel):
    """Each description finishes the sentence "It must be..."."""

    # Pydantic's own engine needs 13 MB for these patterns.
    model_config = ConfigDict(hide_input_in_errors=True, regex_engine="python-re")

    discord_token: SecretStr = Field(default=SecretStr(""), validation_alias=TOKEN)
    database: str = Field(default="hotels.db", repr=False, description="a path or a postgresql:// URL")
    shard_count: int = Field(
        default=1, ge=1, le=MOST_SHARDS, description=f"a whole number from 1 to {MOST_SHARDS}"
    )
    shard_ids: tuple[Annotated[int, Field(ge=0)], ...] = Field(
        default=(), description="shard numbers or ranges, as in 0,1 or 4-7"
    )
    log_format: Literal["text", "json"] = Field(default="text", description="text or json")
    metrics_port: int | None = Field(default=None, ge=1, le=65_535, description="a port from 1 to 65535")
    metrics_host: str = Field(
        default="127.0.0.1",
        pattern=r"^([\w-]{1,63}(\.[\w-]{1,63})*|[0-9a-fA-F]*:[0-9a-fA-F]*:[0-9a-fA-F:.]*)\Z",
        description="an address with no port, as in 127.0.0.1 or 0.0.0.0",
    )
    privacy_url: str | None = Field(
        default=None,
        max_length=LONGEST_LINK,
        pattern=rf"^{LINK}\Z",
        description=f"a link that starts with https://, of up to {LONGEST_LINK} characters",
    )
    contact: str | None = Field(
        default=None,
        max_length=LONGEST_LINK,
        pattern=rf"^({LINK}|{EMAIL})\Z",
        description=f"an email address or an https:// link, of up to {LONGEST_LINK} characters",
    )

    @model_validator(mode="before")
    @classmethod
    def _fill_in_from_the_environment(cls, given: dict[str, object]) -> dict[str, object]:
        return {KEYS[name]: value for name, value in environment.values().items() if name in KEYS} | given

    @field_validator("database", mode="before")
    @classmethod
    def _accept_paths(cls, value: object) -> object:
        return os.fspath(value) if isinstance(value, os.PathLike) else value

    @field_validator("database")
    @classmethod
    def _refuse_mangled_paths(cls, value: str) -> str:
        """Either would quietly open a new, empty database."""
        if "\ufffd" in value:
            raise ValueError("has letters that cannot be read: save .env as UTF-8")
        if re.search(r"[\x00-\x1f]", value):
            raise ValueError(r"has a control character, as \n or \t is in double quotes: use single quotes")
        return value

    @field_validator("log_format", mode="before")
    @classmethod
    def _accept_capitals(cls, value: object) -> object:
        return value.lower() if isinstance(value, str) else value

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_ranges(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        ids: list[int] = []
        for part in re.findall(r"[^,\s]+", re.sub(r"\s*-\s*", "-", value.strip("[]"))) or [value]:
            ends = re.fullmatch(r"([0-9]{1,5})(?:-([0-9]{1,5}))?", part)
            if not ends or not (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
                # As it stands, it fails the field's own check.
                return value
            ids += span
        return ids

    @model_validator(mode="after")
    def _fit_the_shards_together(self) -> Self:
        if self.shard_ids and "shard_count" not in self.model_fields_set:
            raise ValueError("HOTELS_SHARD_IDS needs HOTELS_SHARD_COUNT, the number of shards in all")
        if (highest := max(self.shard_ids, default=0)) >= self.shard_count:
            raise ValueError(
                f"HOTELS_SHARD_IDS names shard {highest}, but with HOTELS_SHARD_COUNT={self.shard_count}"
                f" they run from 0 to {self.shard_count - 1}"
            )
        return self

    @property
    def token(self) -> str:
        return re.sub(r"^bot\s+", "", self.discord_token.get_secret_value().strip(), flags=re.IGNORECASE)

    @property
    def shards(self) -> Shards:
        return Shards(tuple(sorted(set(self.shard_ids)) or range(self.shard_count)), self.shard_count)

    @property
    def links(self) -> HostLinks:
        return HostLinks(self.privacy_url, self.contact)

    @property
    def secrets(self) -> set[str]:
        """What no log or message may hold."""
        passwords = re.findall(r"://[^:/@]*:(.*)@", self.database)
        passwords += re.findall(r"password=([^&]*)", self.database)
        return {self.token, *passwords, *map(unquote, passwords), os.environ.get("PGPASSWORD", "")} - {""}


def _name(key: str) -> str:
    return key if key == TOKEN else environment.PREFIX + key.upper()


# Each setting's name, and the keyword that sets it.
KEYS = {_name(key): key for key in (str(f.validation_alias or n) for n, f in Settings.model_fields.items())}


def read_settings() -> tuple[Settings, list[str]]:
    """The settings, and a line for each slip that leaves one unset."""
    try:
        slips = list(environment.slips(KEYS))
        return Settings(), slips
    except OSError as error:
        raise BadSettings(f"cannot read .env: {error.strerror}") from None
    except ValidationError as error:
        raise BadSettings("; ".join([*_explained(error), *slips])) from None


def _explained(error: ValidationError) -> list[str]:
    lines = []
    for fault in error.errors():
        key = str(fault["loc"][0]) if fault["loc"] else ""
        if fault["type"] == "value_error":
            lines.append(f"{_name(key) if key else ''} {fault['ctx']['error']}".strip())
        else:
            lines.append(f"{_name(key)} must be {Settings.model_fields[key].description}")
    return lines
