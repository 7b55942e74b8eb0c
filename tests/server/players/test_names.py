import pytest

from knockwood.bots.levels import LEVELS
from knockwood.game.errors import KnockwoodError
from knockwood.server.players.faces import AVATARS
from knockwood.server.players.names import checked_name, guest_name, name_key


@pytest.mark.parametrize("same", ["ZOË Ann", "zoe\u0308 ann", "Ｚｏë_Ａnn", " Zoë\u200b  Ann "])
def test_names_are_the_same_whatever_their_case_form_or_spacing(same):
    assert name_key(same) == name_key("Zoë Ann")


@pytest.mark.parametrize(
    "name", ["Abbot", "O’Neil", "Мария", "李明", "Botany", "Gin Master", "प्रिया"]
)
def test_ordinary_names_are_allowed(name):
    assert checked_name(name) == name.replace("’", "'")


def test_a_guest_may_keep_their_generated_name():
    for name in (guest_name(avatar) for avatar in AVATARS for _ in range(100)):
        assert checked_name(name) == name


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((level.name, "name.reserved") for level in LEVELS.values()),
        *((level.id.upper(), "name.reserved") for level in LEVELS.values()),
        ("GinBot", "name.reserved"),
        ("gin b0t 2", "name.reserved"),
        ("Másté_r", "name.reserved"),
        ("Gin ВОТ", "name.scripts"),
        ("Mаster", "name.scripts"),
        ("Deleted player", "name.reserved"),
        ("<b>x</b>", "name.characters"),
        ("Ann 🤖", "name.characters"),
        ("a", "name.length"),
        ("\u3164\u3164\u3164", "name.length"),
        ("x" * 21, "name.length"),
    ],
)
def test_misleading_or_unusable_names_are_refused(name, code):
    with pytest.raises(KnockwoodError) as refusal:
        checked_name(name)
    assert refusal.value.code == code
