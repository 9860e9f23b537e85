"""Cards with other faces or in other zones, and what players have besides life."""

import pytest
from playwright.async_api import expect

from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.turn.opening import Deck, add_card, new_game
from tests.support.player import PHONE, board
from tests.support.table import card, known_card

pytestmark = pytest.mark.asyncio(loop_scope="package")

FORESTS = ["Forest"] * 9


def sorcery(name, text):
    return f"{name} | {{G}} | Sorcery | {text}"


async def test_split_adventure_and_modal_cards(sit):
    heal = "Instant | You gain {} life."
    halves = card(
        f"Dew | {{G}} | {heal.format(1)} // Rain | {{1}}{{G}} | {heal.format(2)}", "split"
    )
    errand = "Errand | {G} | Sorcery - Adventure | You gain 4 life."
    page = card(f"Young Page | {{G}} | Creature - Human | 1/1 // {errand}", "adventure")
    grove = "Quiet Grove | Land | {T}: Add {G}."
    giant = card(f"Grove Giant | {{U}} | Creature - Giant | 7/7 // {grove}", "modal_dfc")
    ann = await sit(board({"hand": [halves, page, giant], "battlefield": FORESTS}, {}))
    await expect(ann.held("Dew // Rain").get_by_role("img")).to_have_count(3)
    await ann.use(ann.held("Dew // Rain"), "Cast Rain")
    await ann.pay()
    await expect(ann.life(0)).to_have_text("22")

    await expect(ann.held("Young Page")).to_contain_text("Errand")
    await ann.use(ann.held("Young Page"), "You gain 4 life")
    await ann.pay()
    await expect(ann.held("Young Page")).to_contain_text("exile")
    await ann.cast("Young Page")
    await ann.pay()
    await expect(ann.permanent("Young Page")).to_be_visible()

    await ann.use(ann.held("Grove Giant"), "Play Quiet Grove")
    await expect(ann.permanent("Quiet Grove")).to_be_visible()


async def test_a_face_down_card_is_known_only_to_its_controller(duel):
    lurker = "Shy Lurker | {U} | Creature - Beast | 5/5 | Morph {G}"
    ann, bob = await duel({"hand": [lurker], "battlefield": FORESTS}, {})
    await ann.use(ann.held("Shy Lurker"), "Cast Shy Lurker")
    await ann.pay()
    await expect(ann.permanent("Face down")).to_contain_text("Shy Lurker")
    await bob.permanent("Face down").hover()
    await expect(bob.peek).to_contain_text("2/2")
    assert "Lurker" not in await bob.page.content()
    await ann.use(ann.permanent("Face down"), "face up")
    await ann.pay()
    await expect(bob.permanent("Shy Lurker")).to_contain_text("5/5")


async def test_transforming_sagas_and_flashback(sit):
    grub = "Fat Grub | {G} | Creature - Insect | 0/1 | {G}: Transform this creature."
    moth = f"{grub} // Great Moth | Creature - Insect | 3/3 | Flying"
    saga = "Long Tale | {G} | Enchantment - Saga | I, II — You gain 1 life. | III — Draw a card."
    echo = sorcery("Far Echo", "You gain 5 life. | Flashback {G}")
    zones = {"hand": [saga, "Forest"], "battlefield": [moth, *FORESTS], "graveyard": [echo]}
    ann = await sit(board(zones, {}))
    await ann.use(ann.held("Far Echo"), "flashback")
    await ann.pay()
    await expect(ann.area(0).get_by_label("Exile: 1 card")).to_be_visible()
    await ann.use(ann.permanent("Fat Grub"), "Transform")
    await ann.pay()
    await ann.permanent("Great Moth").hover()
    await expect(ann.peek.locator(".card-name")).to_have_text(["Great Moth", "Fat Grub"])
    await ann.cast("Long Tale")
    await ann.pay()
    await expect(ann.permanent("Long Tale")).to_contain_text("1 lore")


async def test_counters_titles_emblems_and_dungeons(sit):
    text = (
        "You get {E}{E}. Each opponent gets a poison counter. You become the monarch. "
        'You get an emblem with "Creatures you control get +1/+1." Venture into the dungeon.'
    )
    hand = [sorcery("Grand Day", text), "Forest"]
    ann = await sit(board({"hand": hand, "battlefield": ["Forest"]}, {}))
    await ann.cast("Grand Day")
    await ann.pay()
    await ann.answer(ann.choices.get_by_role("button", name="Tomb of Annihilation").click())
    await expect(ann.area(0).locator(".tag")).to_have_text(["2 energy", "The monarch"])
    await expect(ann.area(1).locator(".tag")).to_have_text("1 poison")
    await expect(ann.permanent("Tomb of Annihilation")).to_contain_text("Trapped Entry")
    await ann.permanent("Emblem").hover()
    await expect(ann.peek).to_contain_text("+1/+1")


async def test_a_commander_its_damage_and_its_tax(sit):
    chief = "Swift Chief | {G} | Legendary Creature - Elf | 3/1 | Haste"
    lands = ["Forest", "Mountain"]
    ann = await sit(
        board({"command": [chief], "hand": ["Lightning Bolt"], "battlefield": lands}, {})
    )
    await ann.cast("Swift Chief")
    await ann.pay()
    await ann.pass_until("attack")
    await ann.press("All attack")
    await ann.key("Space")
    while await ann.next_decision() and await ann.life(1).text_content() == "20":
        await ann.key("Space")
    await expect(ann.area(1).locator(".tag")).to_contain_text("3 Swift Chief")
    await ann.cast("Lightning Bolt")
    await ann.answer(ann.permanent("Swift Chief").click())
    await ann.pay()
    await ann.asked("confirm")
    await ann.key("y")
    await expect(ann.held("Swift Chief")).to_contain_text("tax 2")


async def test_a_revealed_hand_is_shown_whole(sit):
    text = (
        "Target opponent reveals their hand. You choose a nonland card from it. "
        "That player discards that card."
    )
    own = {"hand": [sorcery("Pry", text), "Forest"], "battlefield": ["Forest"]}
    ann = await sit(board(own, {"hand": ["Craw Wurm", "Gray Ogre", "Mountain"]}))
    await ann.cast("Pry")
    await ann.pay()
    await expect(ann.choices.locator(".barred")).to_contain_text("Mountain")
    await ann.choices.get_by_role("button", name="Craw Wurm").click()
    await ann.press("Confirm")
    await expect(ann.area(1).get_by_label("Hand: 2 cards, 2 known")).to_be_visible()


async def test_the_monarchs_trigger_is_named_in_plain_words(sit):
    hand = [sorcery("Crowning", "You become the monarch."), "Forest"]
    ann = await sit(board({"hand": hand, "battlefield": ["Forest"]}, {}))
    await ann.cast("Crowning")
    await ann.pay()
    await ann.press("Full control")
    while await ann.next_decision() and not await ann.stack.count():
        await ann.key("Space")
    await expect(ann.prompt).to_contain_text("Respond to your “The monarch” ability?")


async def test_a_battle_is_attacked_by_its_controller_and_comes_back_transformed(sit):
    siege = card("Small Siege | {G} | Battle - Siege | 2 // Victor | Creature - Elf | 4/4")
    ram = "Ram | {G} | Creature - Goat | 2/2"
    ann = await sit(board({"hand": [siege], "battlefield": [ram, *FORESTS]}, {}))
    await ann.cast("Small Siege")
    await ann.pay()
    await ann.pass_until("attack")
    await ann.permanent("Small Siege").click()
    await ann.permanent("Ram").click()
    await ann.photograph("battle")
    await ann.key("Space")
    await ann.pass_until("confirm")
    await ann.key("y")
    await expect(ann.permanent("Victor")).to_be_visible()


async def test_a_controlled_players_cards_are_played_by_their_controller(sit):
    yoke = sorcery("Yoke", "You control target opponent during their next turn.")
    theirs = {"hand": [sorcery("Folly", "You lose 7 life.")], "battlefield": FORESTS}
    ann = await sit(board({"hand": [yoke], "battlefield": FORESTS}, theirs))
    await ann.cast("Yoke")
    await ann.pay()
    while await ann.next_decision() and not await ann.held("Folly").count():
        await ann.key("Space")
    await expect(ann.prompt).to_contain_text("For ")
    await ann.photograph("controlling")
    await ann.cast("Folly")
    await ann.pay()
    await ann.key("Space")
    await expect(ann.life(1)).to_have_text("13")


async def test_a_companion_is_revealed_and_then_taken(visit, server):
    rule = "Companion — Each nonland card in your starting deck has a different name."
    deck = Deck(
        (known_card("Forest"),) * 20, (card(f"Pal | {{G}} | Creature - Dog | 1/1 | {rule}"),)
    )

    def begin():
        game = new_game([deck, Deck(deck.main)], bytes(32), first=0, mulligans=False)
        for _ in range(3):
            add_card(game, known_card("Forest"), 0, BATTLEFIELD)
        return game

    server.board, ann = begin, await visit()
    await ann.press("Play against a bot")
    await ann.choices.get_by_role("button", name="Pal").click()
    await ann.key("Space")
    await expect(ann.area(0).get_by_label("Sideboard: 1 card")).to_be_visible()
    await ann.photograph("companion")
    await ann.use(ann.held("Pal"), "companion")
    await ann.pay()
    await expect(ann.area(0).get_by_label("Hand: 8 cards")).to_be_visible()


async def test_melding_and_mutating(sit):
    field = ["Graf Rats", "Midnight Scavengers", "Gray Ogre", *["Plains"] * 3]
    ann = await sit(board({"hand": ["Vulpikeet", "Forest"], "battlefield": field}, {}))
    await ann.use(ann.held("Vulpikeet"), "mutate")
    await ann.answer(ann.permanent("Gray Ogre").click())
    await ann.pay()
    await expect(ann.prompt).to_contain_text("on top of Gray Ogre, or under it?")
    await ann.answer(ann.choices.locator(".option").first.click())
    await ann.pass_until("attack")
    await expect(ann.permanent("Vulpikeet")).to_contain_text("4/4")  # a counter, and the Host's +1
    await expect(ann.permanent("Chittering Host")).to_contain_text("5/6")
    await ann.photograph("merged")
    for name, part in [("Vulpikeet", "Gray Ogre"), ("Chittering Host", "Graf Rats")]:
        await ann.permanent(name).hover()
        await expect(ann.peek.locator(".facts").first).to_contain_text(part)


async def test_day_and_night_and_rad_counters(sit):
    hand = ["Tavern Ruffian", sorcery("Fallout", "You get two rad counters."), "Forest"]
    zones = {"hand": hand, "battlefield": ["Forest", *["Mountain"] * 4]}
    ann = await sit(board({**zones, "library": ["Craw Wurm"] * 9}, {}), size=PHONE, touch=True)
    for name in ("Fallout", "Tavern Ruffian"):
        await ann.cast(name)
        await ann.pay()
    time = ann.page.locator(".steps .tag")
    await expect(time).to_have_text("day")
    await expect(ann.area(0).locator(".tag")).to_have_text("2 rad")
    await ann.photograph("day")
    while await ann.next_decision() and await ann.life(0).text_content() == "20":
        await ann.key("Space")
    await expect(time).to_have_text("night")
    await expect(time).to_be_in_viewport(ratio=1)
    await expect(ann.permanent("Tavern Smasher")).to_be_visible()
    await expect(ann.life(0)).to_have_text("18")
    await expect(ann.area(0).locator(".tag")).to_have_count(0)


async def test_a_restarted_game_begins_with_mulligans_and_a_clear_table(sit):
    start = board({"battlefield": ["Gray Ogre"]}, {"battlefield": ["Forest"]})

    def make():
        game = start()
        add_card(game, known_card("Karn Liberated"), 0, BATTLEFIELD).counters = {"loyalty": 15}
        return game

    ann = await sit(make)
    await ann.use(ann.permanent("Karn Liberated"), "Restart the game")
    await ann.asked("mulligan")
    await expect(ann.choices.locator(".card")).to_have_count(7)
    await expect(ann.page.locator(".tile")).to_have_count(0)
    await expect(ann.log).to_contain_text("restarts the game")
    await ann.answer(ann.press("Keep"))
    await ann.asked("priority")
    await ann.photograph("restarted")
    await expect(ann.page.locator(".hand .card")).to_have_count(7)


async def test_piles_bids_and_secret_votes(duel):
    top = ["Craw Wurm", "Gray Ogre", "Serra Angel", "Lightning Bolt", "Mountain"]
    hand = ["Fact or Fiction", "Illicit Auction", "Truth or Consequences", "Forest"]
    own = {"hand": hand, "battlefield": ["Island", "Mountain"] * 8, "library": FORESTS + top}
    ann, bob = await duel(own, {"battlefield": ["Hill Giant"]})
    await ann.cast("Fact or Fiction")
    await ann.pay()
    for name in top[:2]:
        await bob.choices.get_by_role("button", name=name).click()
    await bob.answer(bob.press("Confirm"))
    await expect(ann.prompt).to_contain_text("Choose one pile to put into")
    piles = ann.choices.locator(".option")
    await expect(piles.last.locator(".card")).to_have_count(3)
    await ann.photograph("piles")
    size = ann.page.viewport_size
    await ann.resize(PHONE)
    await ann.assert_fits()
    await ann.photograph("piles-phone")
    await ann.resize(size)
    await ann.answer(piles.first.click())
    await expect(ann.held("Craw Wurm")).to_be_visible()

    await ann.cast("Illicit Auction")
    await ann.pay()
    for player, bid in [(bob, "2"), (ann, "3"), (bob, "3")]:
        await player.asked("number")
        await player.photograph("bid")
        await player.choices.get_by_label("Amount").fill(bid)
        await player.answer(player.press("Confirm"))
    await expect(ann.permanent("Hill Giant")).to_be_visible()
    await expect(ann.life(0)).to_have_text("17")

    await ann.cast("Truth or Consequences")
    await ann.pay()
    await ann.answer(ann.choices.get_by_role("button", name="consequences").click())
    await expect(bob.prompt).to_contain_text("Vote in secret")
    await expect(bob.log).not_to_contain_text("votes")
    await bob.photograph("vote")
    await bob.answer(bob.choices.get_by_role("button", name="truth").click())
    await expect(bob.log).to_contain_text("Ann votes for consequences")
    await expect(bob.life(1)).to_have_text("17")
