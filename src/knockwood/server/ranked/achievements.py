"""One-time rewards, all earned in ranked matches."""

from dataclasses import dataclass
from typing import Final

from knockwood.bots.levels import LEVELS

STREAKS: Final = {3: 100, 5: 200, 10: 500}


@dataclass(frozen=True)
class Achievement:
    id: str
    name: str
    description: str
    face: str
    reward: int


_LISTED: Final = [
    Achievement("gin", "Gin!", "Go gin.", "cocktail-glass", 100),
    Achievement("undercut", "Turned Tables", "Undercut a knock.", "scissors", 100),
    Achievement("shutout", "Shutout", "Reach the target before they score.", "locked", 250),
    *(
        Achievement(f"streak-{wins}", f"{wins} in a Row", f"Win {wins} running.", "fire", reward)
        for wins, reward in STREAKS.items()
    ),
    *(
        Achievement(
            f"beat-{level.id}",
            f"Beat the {level.name}",
            f"Beat the {level.id} bot{', or a stronger one' if rung < len(LEVELS) else ''}.",
            level.face,
            100 * rung,
        )
        for rung, level in enumerate(LEVELS.values(), 1)
    ),
]
ACHIEVEMENTS: Final = {achievement.id: achievement for achievement in _LISTED}


def achieved(
    gins: int, undercuts: int, shutout: bool, streak: int, beaten_bot: str | None
) -> list[Achievement]:
    feats = {"gin": gins, "undercut": undercuts, "shutout": shutout}
    ids = [name for name, done in feats.items() if done]
    ids += [f"streak-{wins}" for wins in STREAKS if streak >= wins]
    if beaten_bot:
        # Ranked play seats the bot nearest in rating, so a strong player never meets the weak ones.
        ladder = list(LEVELS)
        ids += [f"beat-{level}" for level in ladder[: ladder.index(beaten_bot) + 1]]
    return [ACHIEVEMENTS[name] for name in ids]
