ROUTES = (
    *("/match/:id", "/practice/:id", "/review/:source/:id"),
    *("/replay/:source/:id/:hand/:step", "/retry/:source/:id/:hand/:step"),
)


def walk(reader):
    reader.look("/practice/unknown")
    reader.look("/")
    reader.press("Play a bot")
    reader.page.locator("summary").click()
    reader.find("spinbutton", "Play to").fill("1")
    reader.button("Deal").click()

    seen = set()
    while (asked := reader.wait_to_be_asked()) != "nothing":
        if asked not in seen:
            seen.add(asked)
            reader.look()
            if asked == "discard":
                reader.press("Hint")
                reader.peek("Menu")
        reader.answer(asked)
    reader.look()
    reader.peek("Score sheet", "Deals verified")

    reader.find("link", "Review").click()
    reader.button("Download").wait_for()
    reader.look()
    reader.peek("Share")
    review = reader.page.evaluate("location.hash").removeprefix("#/review")
    for screen in "replay", "retry":
        reader.look(f"/{screen}{review}/1/2")
