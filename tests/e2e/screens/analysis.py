ROUTES = "/analysis", "/analysis/:text", "/play-on/:text"

_ELEVEN = "v1.hand-4S5S6S9H9D9C2DTHJHQC7D"


def walk(reader):
    for route in "/analysis/v2", "/analysis/v1.hand-4S", "/analysis":
        reader.look(route)
    reader.press("See an example")
    reader.each_option()
    reader.peek("You just took", "Stock, score and rules", "Share this position", "New position")
    reader.press("They picked up")
    for option in reader.dialog.get_by_role("radio").all():
        option.check()
        reader.look()
    reader.press("Done")
    reader.look(f"/analysis/{_ELEVEN}.oklahoma-true.hollywood-true")
    reader.press("First upcard")
    reader.dialog.get_by_role("listitem").first.click()
    reader.look(f"/play-on/{_ELEVEN}.stock-20")
