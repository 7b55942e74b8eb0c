"""What bench/stalls.py sends: each part tries its inputs on some routes, and reports the worst."""

import asyncio
import re
from contextlib import suppress
from functools import partial

from bench.stalls_inputs import HEADERS, RECORDS, TEXTS, compact, dawdled_record, json_bodies
from knockwood.coach.review import MOST_MOVES
from knockwood.server.app import create_app
from knockwood.server.live.audience import MOST_SPECTATORS
from knockwood.server.runtime.line import MOST_MESSAGE_BYTES
from knockwood.server.runtime.rate_limits import Limit
from knockwood.server.settings import Settings
from knockwood.server.web.guards import MOST_BODY_BYTES, MOST_HEADER_BYTES, MOST_URL_BYTES
from knockwood.table.length import MOST_COMMANDS
from tests.support.floods import FRAMES, REQUESTS, answer_until_closed
from tests.support.long_matches import as_saved, resigned_after
from tests.support.site import deal

# Room for what goes around the input: field names, a path, the other headers.
_SPARE_BYTES = 600


def _with_long_ids(template, size):
    return re.sub(r"\{\w+\}", "a" * (size // template.count("{")), template)


async def routes(bench):
    document = create_app(Settings()).openapi()
    schemas = document["components"]["schemas"]
    for template, operations in document["paths"].items():
        for method, operation in operations.items():
            target, path = f"{method.upper()} {template}", re.sub(r"\{\w+\}", "x", template)
            paths = {"many parameters": lambda size, path=path: f"{path}?{'a&' * (size // 2)}"}
            if "{" in template:
                paths["a long id"] = partial(_with_long_ids, template)
            inputs = {name: bench.request(method, make) for name, make in paths.items()}
            limit = MOST_URL_BYTES
            if content := operation.get("requestBody", {}).get("content"):
                name = next(iter(content.values()))["schema"].get("$ref", "").rpartition("/")[2]
                bodies = json_bodies(schemas[name]["properties"] if name else ["commands"])
                at_path = partial(bench.request, method, lambda _, path=path: path)
                inputs, limit = {k: at_path(body) for k, body in bodies.items()}, MOST_BODY_BYTES
            await bench.report(target, inputs, limit - _SPARE_BYTES)


async def headers(bench):
    for method, path in ("GET", "/"), ("POST", "/api/v1/practice"), ("GET", "/api/openapi.json"):
        body = (lambda _: "{}") if method == "POST" else None
        at_path = partial(bench.request, method, lambda _, path=path: path, body)
        inputs = {name: at_path(header) for name, header in HEADERS.items()}
        await bench.report(f"Headers of {path}", inputs, MOST_HEADER_BYTES - _SPARE_BYTES)


async def records(bench):
    def posted(route, body):
        return bench.request("POST", lambda _: f"/api/v1/{route}", body)

    def in_json(make, **fields):
        # JSON spends two bytes on a line's end.
        return lambda size: compact(
            {"record": make(size if "\r" not in make(900) else size // 2), **fields}
        )

    limit = MOST_BODY_BYTES * 9 // 10
    files = {name: posted("records/outline", make) for name, make in RECORDS.items()}
    await bench.report("A record's outline", files, limit)
    worst = {name: RECORDS[name] for name in ("carriage returns", "void hands", "endless takes")}
    for route, fields in ("replay", {"seat": 0}), ("retry", {"step": 2, "moves": []}):
        inputs = {
            k: posted(f"records/{route}", in_json(v, hand=1, **fields)) for k, v in worst.items()
        }
        await bench.report(f"A record's {route}", inputs, limit)
    review = posted("records/review", lambda moves: compact({"record": dawdled_record(moves)}))
    await bench.report("A record's review", {"void hands": review}, MOST_MOVES)
    upload = posted("me/matches/offline", lambda size: compact(as_saved(resigned_after(size))))
    await bench.report("An upload", {"void hands": upload}, MOST_COMMANDS)


async def long_matches(bench):
    async def stored(size):
        guest = await bench.site.guest()
        match = await guest.call("POST", "/me/matches/offline", as_saved(resigned_after(size)))
        return guest, match["id"]

    def fetched(path):
        async def prepare(size):
            guest, match = await stored(size)
            return partial(guest.http.get, path.format(match))

        return prepare

    async def reopened(size):
        guest, match = await stored(size)
        return partial(guest.sit, match)

    for target, prepare in {
        "Opening a match": reopened,
        "Downloading its record": fetched("/matches/{}/record"),
        "Downloading your data": fetched("/account/data"),
    }.items():
        await bench.report(target, {"void hands": prepare}, MOST_COMMANDS)


async def rooms(bench):
    async def qr_code(size):
        guest = await bench.site.guest()
        code = (await guest.call("POST", "/rooms", {}))["code"]
        cookie = "; ".join(f"{name}={value}" for name, value in guest.http.cookies.items())
        headers = {"Host": "a" * size, "Cookie": cookie}
        return partial(guest.http.get, f"/rooms/{code}/qr.svg", headers=headers)

    async def listed(size):
        guest = await bench.site.guest()
        for _ in range(size):
            await guest.call("POST", "/rooms", {})
        return partial(guest.call, "GET", "/me/rooms")

    await bench.report("A room's QR code", {"a long host": qr_code}, 260)
    await bench.report("Your rooms", {"many": listed}, Limit.NEW_MATCHES_PER_PLAYER.rate.amount)


async def sockets(bench):
    def flood(make):
        async def prepare(size):
            seat, frame = await (await bench.site.guest()).practise(), make(size)
            await deal(seat)

            async def send():
                for _ in range(50):
                    await seat.socket.send(frame)
                for _ in range(50):
                    await seat.receive("refused")
                await seat.socket.close()

            return send

        return prepare

    def command(make):
        return lambda size: compact(
            {"type": "command", "id": "a", "seq": 99, "command": make(size // 40)}
        )

    frames = {name: command(make) for name, make in TEXTS.items()}
    frames["unknown keys"] = lambda size: compact(
        {"type": "ping", **dict.fromkeys(range(size // 12), 0)}
    )
    frames["nesting"] = lambda size: "[" * size
    inputs = {name: flood(make) for name, make in frames.items()}
    await bench.report("Fifty socket messages", inputs, MOST_MESSAGE_BYTES)

    async def crowd(size):
        _, seats = await bench.site.room_pair()
        mover, _ = await deal(*seats)
        guests = [await bench.site.guest() for _ in range(1 + size // 30)]

        async def come_and_go():
            coming = (guests[number // 30].sit(mover.match) for number in range(size))
            watching = await asyncio.gather(*coming)
            assert (await mover.command("pass"))["type"] == "accepted"
            await asyncio.gather(*(each.socket.close() for each in watching))

        return come_and_go

    await bench.report("Spectators", {"all at once": crowd}, MOST_SPECTATORS)


async def floods(bench):
    async def briefly(work):
        """A flood that is under the limits is not closed."""
        with suppress(TimeoutError):
            await asyncio.wait_for(work, 0.5)

    def request(make):
        async def prepare(size):
            flood = make(size)
            return lambda: briefly(answer_until_closed(bench.site.settings.port, flood))

        return prepare

    def frames(make):
        async def prepare(size):
            socket, flood = (await (await bench.site.guest()).practise()).socket, make(size)

            async def send():
                socket.transport.write(flood)
                await briefly(socket.wait_closed())

            return send

        return prepare

    for target, kinds, wrap in ("HTTP's pieces", REQUESTS, request), ("Frames", FRAMES, frames):
        await bench.report(target, {k: wrap(make) for k, make in kinds.items()}, MOST_BODY_BYTES)


PARTS = {
    part.__name__: part for part in (routes, headers, records, long_matches, rooms, sockets, floods)
}
