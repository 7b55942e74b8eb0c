ROUTES = "/", "/me", "/practice-record"


def walk(reader):
    reader.look("/")
    reader.peek("Settings")
    reader.press("Play a bot")
    reader.page.locator("summary").click()
    reader.each_option()
    reader.page.keyboard.press("Escape")
    reader.call("POST", "/rooms", {})
    reader.text("Waiting for your friend").wait_for()
    for route in *ROUTES, "/nowhere":
        reader.look(route)
