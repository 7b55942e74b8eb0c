import hashlib
import hmac
from collections import Counter
from pathlib import Path

from knockwood import Rules
from knockwood.game.shuffle import Shuffle, commitment, pledge

SECRET = bytes(range(32))


def deck_as_the_docs_describe(secret, first, second, label):
    deck = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"]
    messages = [f"knockwood/1 {first} {second} {label} {block}" for block in range(8)]
    stream = b"".join(hmac.new(secret, text.encode(), "sha256").digest() for text in messages)
    words = [int.from_bytes(stream[at : at + 2], "big") for at in range(0, len(stream), 2)]
    for size in range(52, 1, -1):
        while words[0] >= 65536 - 65536 % size:
            words.pop(0)
        other = words.pop(0) % size
        deck[size - 1], deck[other] = deck[other], deck[size - 1]
    return deck


def test_the_shuffle_follows_its_written_description():
    shuffle = Shuffle(SECRET, (b"\x11" * 32, b""))
    # Enough deals that some of them reject a word.
    for number in range(1, 400):
        described = deck_as_the_docs_describe(SECRET, "11" * 32, "-", f"deal {number}")
        assert list(map(str, shuffle.deal(number))) == described
    cut = deck_as_the_docs_describe(SECRET, "11" * 32, "-", "cut 1")[:2]
    assert list(map(str, shuffle.cut(1))) == cut


def test_the_commitment_follows_its_written_description():
    text = f'knockwood/1 commitment\n{SECRET.hex()}\nmatch\n{{"big_gin":true,"target":50}}\na\nb'
    made = commitment(SECRET, "match", Rules(target=50, big_gin=True), ["a", "b"])
    assert made == hashlib.sha256(text.encode()).hexdigest()


def test_the_published_vectors_are_true():
    first, second = b"\x11" * 32, b"\x22" * 32
    both, message = Shuffle(SECRET, (first, second)), f"{first.hex()} {second.hex()} deal 1 0"
    decks = both.cut(1), both.deal(1), Shuffle(SECRET, (first, b"")).deal(31)
    page = (Path(__file__).parents[2] / "docs" / "shuffle.md").read_text(encoding="utf-8")
    for vector in (
        commitment(SECRET, "match", Rules(target=50, big_gin=True), ["south", "north"]),
        pledge(first),
        hmac.digest(SECRET, f"knockwood/1 {message}".encode(), "sha256").hex(),
        *(" ".join(map(str, deck)) for deck in decks),
    ):
        assert f"`{vector}`" in page


def test_each_card_is_as_likely_in_each_position():
    deals, shuffle = 5200, Shuffle(SECRET)
    seen = Counter(placed for number in range(deals) for placed in enumerate(shuffle.deal(number)))
    expected = deals / 52
    chi_squared = sum((times - expected) ** 2 / expected for times in seen.values())
    # The mean for a fair shuffle is 52 * 51, with a standard deviation of about 74.
    assert len(seen) == 52 * 52
    assert abs(chi_squared - 52 * 51) < 4 * 74
