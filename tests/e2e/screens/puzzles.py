from knockwood.coach.puzzles import shipped_puzzles
from tests.e2e.puzzle_page import PuzzlePage
from tests.support.study import badly_played

ROUTES = (
    "/puzzles",
    "/puzzles/daily",
    "/puzzles/:theme",
    "/puzzles/:theme/:id",
    "/puzzles/mistakes",
    "/puzzles/mistakes/next",
    "/puzzles/mistakes/:source/:id",
    "/progress",
)


def walk(reader):
    table = PuzzlePage(reader.page)
    for route in "/puzzles", "/puzzles/mistakes", "/progress", "/puzzles/daily", "/puzzles/knock":
        reader.look(route)
    puzzle = next(iter(shipped_puzzles().values()))
    reader.look(f"/puzzles/mixed/{puzzle.id}")
    reader.peek("History")
    table.play(str(next(move for move in puzzle.view().legal if move != puzzle.answer)))
    reader.look()

    matches = [reader.call("POST", "/me/matches/offline", badly_played()) for _ in range(5)]
    reader.look("/progress")
    reader.text("Your biggest leak").wait_for()
    reader.look()
    for route in "", "/next", f"/match/{matches[0]['id']}":
        reader.look(f"/puzzles/mistakes{route}")
