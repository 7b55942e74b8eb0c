ROUTES = "/account", "/account/sign-in", "/account/recover"


def walk(reader):
    reader.look("/account/recover")
    reader.look("/account/sign-in")
    reader.submit("Sign in", name="Nobody", password="not the password")
    reader.page.locator('[aria-invalid="true"], form [role="alert"]').first.wait_for()
    reader.look()

    reader.look("/account")
    reader.peek("Change name", "Change avatar", "Delete my account…")
    reader.names.append("Zelda")
    reader.submit("Create account", name="Zelda", password="correct horse")
    reader.button("I have saved it").wait_for()
    reader.look()
    reader.press("I have saved it")
    reader.peek("Change password", "New recovery code")
