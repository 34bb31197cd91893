"""The messages of one scene, made plainer each time that a view fails or Discord turns one down."""

import logging
from collections.abc import Callable, Sequence

from bot.display.model import PostedPicture
from bot.service import metrics
from bot.service.scenes import Scene
from bot.ui.sending.errors import BLOCKED, INVALID_MESSAGE, MISSING_PERMISSIONS, code_of, is_upload_refused
from bot.ui.sending.payloads import Payload, payload_of
from bot.views.content import content_of, in_words
from bot.views.message import Message

log = logging.getLogger(__name__)


class NoViewLeft(Exception):
    pass


class Views:
    """The ways to write one message, the fullest first."""

    def __init__(
        self, views: Sequence[Callable[[], Message]], without_pictures: Callable[[Message], Message]
    ):
        self._views = list(views)
        self._without_pictures = without_pictures
        self._has_pictures = self._may_keep_a_picture = True
        self._payload: Payload | None = None

    async def payload(self, posted: PostedPicture | None = None) -> Payload:
        """Whatever goes wrong in a view, the table must still get its buttons."""
        if self._payload and (posted or not self._payload.keeps_its_picture):
            return self._payload
        while self._views:
            try:
                message = self._views[0]()
                message = message if self._has_pictures else self._without_pictures(message)
                self._payload = await payload_of(message, posted if self._may_keep_a_picture else None)
            except Exception:
                log.exception("A view failed, so a plainer one is tried")
                metrics.FAILED_VIEWS.inc()
                del self._views[0]
            else:
                return self._payload
        raise NoViewLeft

    def give_way(self, error: Exception) -> bool:
        """Whether a plainer message may get past this error. If so, that is the next payload."""
        sent, code = self._payload, code_of(error)
        if not sent:
            return False
        if code == INVALID_MESSAGE and sent.keeps_its_picture:
            # Someone may have removed the picture from the message.
            self._may_keep_a_picture = False
        elif sent.attachment and (is_upload_refused(error) or code == MISSING_PERMISSIONS):
            self._has_pictures = False
        elif code in (INVALID_MESSAGE, *BLOCKED) and len(self._views) > 1:
            if code == INVALID_MESSAGE:
                log.error("Discord refused a view, so a plainer one is tried", exc_info=error)
                metrics.FAILED_VIEWS.inc()
            del self._views[0]
        else:
            return False
        self._payload = None
        return True


class Messages:
    def __init__(self, scene: Scene, is_nameless: bool) -> None:
        self.is_nameless = is_nameless
        self.content = content = content_of(scene, is_nameless)
        self.live = Views(content.live, lambda message: in_words(message, scene.display.language))
        self.history = Views(content.history, lambda message: message._replace(pictures=()))
