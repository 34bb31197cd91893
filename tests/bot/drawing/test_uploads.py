import gc
import weakref

from bot.ui.delivery.outgoing import outgoing
from bot.ui.views.message import Attachment, worded


async def test_a_sent_file_is_freed_without_the_garbage_collector():
    message = await outgoing(worded("A picture")._replace(attachment=Attachment("board.jpg", b"picture")))
    [file] = message.files()
    buffer = weakref.ref(file.fp)
    gc.disable()
    try:
        file.close()
        del file
        assert buffer() is None
    finally:
        gc.enable()
