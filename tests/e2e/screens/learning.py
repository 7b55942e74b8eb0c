ROUTES = "/learn", "/learn/guide", "/learn/lesson", "/learn/lesson/:step", "/learn/watch"


def walk(reader):
    reader.look("/learn")
    reader.look("/learn/guide")
    reader.page.locator("details").evaluate_all("all => all.forEach((one) => (one.open = true))")
    reader.look()
    for route in "/learn/lesson", "/learn/watch", "/learn/lesson/3":
        reader.look(route)
