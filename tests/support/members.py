"""What a person at a browser does with an account."""

from playwright.async_api import expect

from tests.support.accounts import PASSWORD


async def submit(player, verb, fields):
    """Fill in the dialog that is open, and press its main button."""
    dialog = player.page.get_by_role("dialog").last
    for label, text in fields.items():
        await dialog.get_by_label(label, exact=True).fill(text)
    await player.press(verb)


async def take_secret(player, label):
    dialog = player.page.get_by_role("dialog", name=f"Keep this {label}")
    secret = await dialog.get_by_label(label, exact=False).input_value()
    await player.press("I have kept it")
    return secret


async def is_account(player, name):
    await expect(player.page.get_by_title("Your account")).to_have_text(name)


async def register(player, name):
    """Returns the recovery code."""
    await player.press("Register")
    await submit(player, "Create the account", {"Name": name, "Password": PASSWORD})
    code = await take_secret(player, "recovery code")
    await is_account(player, name)
    return code


async def sign_in(player, name, password=PASSWORD):
    await player.press("Sign in")
    await submit(player, "Sign in", {"Name": name, "Password": password})
    await is_account(player, name)


async def follow(player, *links):
    for name in links:
        await player.page.get_by_role("link", name=name).first.click()


def row(player, panel, text):
    return player.page.get_by_label(panel, exact=True).locator("li", has_text=text)


async def press_in(part, name):
    await part.get_by_role("button", name=name, exact=True).click()
