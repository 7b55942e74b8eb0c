import socket

from knockwood.server.app.listening import listen


def test_small_messages_are_not_held_back_to_be_sent_together():
    with listen("127.0.0.1", 0) as listener, socket.create_connection(listener.getsockname()):
        accepted, _ = listener.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_python_without_the_names_of_linuxs_options_can_listen(monkeypatch):
    monkeypatch.delattr(socket, "TCP_NOTSENT_LOWAT", raising=False)
    monkeypatch.delattr(socket, "TCP_USER_TIMEOUT", raising=False)
    with listen("127.0.0.1", 0) as listener:
        assert listener.getsockname()[1]
