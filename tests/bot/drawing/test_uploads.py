import gc
import tracemalloc
import weakref

from aiohttp import FormData

from bot.ui.sending.outgoing import outgoing
from bot.views.message import Attachment, worded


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


async def test_an_upload_holds_no_second_copy_of_its_picture():
    content = bytes(range(256)) * 4_000
    message = await outgoing(worded("A picture")._replace(attachment=Attachment("board.jpg", content)))
    tracemalloc.start()
    try:
        [file] = message.files()
        body = FormData({"file": file.fp})()
        held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert held < len(content) / 2
    assert content in await body.as_bytes()
