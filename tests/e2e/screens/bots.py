from tests.support.accounts import ANN
from tests.support.online_bot import online_bot

ROUTES = "/bots", "/my-bots"


def walk(reader, other):
    for phone in reader, other:
        phone.names += "Olive", "Deep Knock"
    for route in ROUTES:
        reader.look(route)
    reader.call("POST", "/account", {**ANN, "name": "Olive"})
    reader.page.reload()
    reader.look()
    reader.field("Bot’s name").fill("Deep Knock")
    reader.press("Create bot")
    token = reader.page.locator("code").first.inner_text()
    reader.press("I have saved it")
    reader.peek("New token", "Revoke token", "Delete")
    (own,) = reader.call("GET", "/me/bots")
    pages = [f"/{screen}/{own['player']['id']}" for screen in ("player", "challenge")]
    other.look(pages[1])
    with online_bot(reader.url, token, "simple") as bot:
        bot.says(" Rating ")
        for route in "/bots", *pages:
            other.look(route)
