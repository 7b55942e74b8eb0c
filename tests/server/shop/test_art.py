"""The catalogue and the client's art agree. A face with no picture fails the client's build."""

import re
from pathlib import Path

import pytest

from knockwood.server.ranked.achievements import ACHIEVEMENTS
from knockwood.server.shop.items import ITEMS

ROOT = Path(__file__).parents[3]
ART = ROOT / "web/src/shop/art"
PICTURED = [item for item in ITEMS.values() if item.slot in ("avatar", "stickers")]
THEMED = [item for item in ITEMS.values() if item.price and item not in PICTURED]


def test_every_theme_is_for_sale():
    assert {folder.name for folder in ART.iterdir()} == {item.id for item in THEMED}


@pytest.mark.parametrize("item", THEMED, ids=lambda item: item.id)
def test_an_item_has_a_theme_with_all_its_pictures(item):
    theme = (ART / item.id / "theme.css").read_text()
    assert f'[data-{item.slot}="{item.id}"]' in theme
    pictures = {picture.name for picture in (ART / item.id).glob("*.svg")}
    assert set(re.findall(r'url\("\./(.+?)"\)', theme)) == pictures


@pytest.mark.parametrize("item", PICTURED, ids=lambda item: item.id)
def test_an_avatar_has_one_face_and_a_pack_has_several(item):
    assert len(item.faces) == 1 if item.slot == "avatar" else len(item.faces) > 1


def test_every_achievement_has_a_face_that_the_client_exports():
    listed = (ROOT / "src/knockwood/table/faces.json").read_text()
    feats = [feat for feat in ACHIEVEMENTS.values() if not feat.id.startswith("beat-")]
    assert [feat.face for feat in feats if f'"{feat.face}"' not in listed] == []
