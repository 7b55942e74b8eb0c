"""The short cuts agree with the library."""

import pytest
from websockets.frames import Frame, Opcode

from knockwood.server.runtime.frames import lone_payload, text_frame


@pytest.mark.parametrize("size", [0, 1, 125, 126, 127, 8192, 65535, 65536])
def test_a_frame_of_any_size(size):
    frame = Frame(Opcode.TEXT, (b"gin rummy" * size)[:size])
    assert text_frame(frame.data) == frame.serialize(mask=False)

    sent = frame.serialize(mask=True)
    assert lone_payload(sent) == (frame.data if size < 65536 else None)
    for not_lone in sent[:1], sent[:-1], sent + sent[:1], sent + sent, text_frame(frame.data):
        assert lone_payload(not_lone) is None
