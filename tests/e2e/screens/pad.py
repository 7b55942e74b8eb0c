ROUTES = "/pad", "/pad/new", "/pad/:id", "/pad/:id/setup", "/pad/:like/again"


def walk(reader):
    def tap(*keys):
        for key in keys:
            reader.dialog.get_by_role("button", name=key, exact=True).click()
        reader.look()

    reader.names += ["Maximiliane", "Bo"]
    for route in "/pad/unknown", "/pad", "/pad/new":
        reader.look(route)
    reader.press("Start")
    reader.find("combobox", "First player").fill("Maximiliane")
    reader.find("combobox", "Second player").fill("Bo")
    reader.find("radio", "Oklahoma").check()
    reader.page.locator("summary").click()
    reader.find("switch", "Hollywood scoring").check()
    reader.button("Start").click()
    reader.peek("Note the upcard", "Nobody: a void hand")

    for _ in range(3):
        reader.page.get_by_role("button", name="Bo", exact=True).click()
        tap("7")
        reader.press("Spades")
        tap("9")
        reader.press("Tap in the cards")
        reader.press("Enter the counts")
        tap("1", "9", "0")
        reader.press("Score")
        reader.dialog.wait_for(state="detached")
    reader.find("link", "Play again").wait_for()
    reader.look()
    reader.peek("Correct hand 1", "Share", "Delete")
    sheet = reader.page.evaluate("location.hash.slice(1)")
    for route in f"{sheet}/setup", f"{sheet}/again", "/pad":
        reader.look(route)
