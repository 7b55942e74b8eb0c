from tests.support.study import answer, send_answers

NOT_EXPORTED: set[str] = set()
NOT_MERGED: set[str] = set()


async def make_rows(site, guest):
    await send_answers(guest, answer())
