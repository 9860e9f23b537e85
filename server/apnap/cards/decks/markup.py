"""XML lists: MTGO's .dek and Cockatrice's .cod."""

from xml.etree import ElementTree

from apnap.cards.decks.lines import Find, heading
from apnap.cards.decks.lists import DeckList, Section
from apnap.cards.errors import DeckError


def read_xml(text: str, find: Find) -> DeckList:
    if "<!DOCTYPE" in text.upper():  # entities can swell without limit, and no deck has any
        raise DeckError("this is a web page or other document, not a deck list")
    try:
        root = ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise DeckError(f"the XML is damaged: {error}") from error
    deck = DeckList((root.findtext("deckname") or "").strip())
    if root.tag == "Deck":
        for card in root.iter("Cards"):
            side = card.get("Sideboard", "").lower() == "true"
            section = Section.SIDEBOARD if side else Section.MAIN
            _add(deck, card.get("Quantity", ""), card.get("Name", ""), section, find)
    elif root.tag == "cockatrice_deck":
        for zone in root.findall("zone"):
            section = heading(zone.get("name", "")) or Section.SKIPPED
            for card in zone.findall("card"):
                if section is Section.SKIPPED:
                    deck.note_skipped(f'"{zone.get("name")}"', card.get("name", ""))
                else:
                    _add(deck, card.get("number", "1"), card.get("name", ""), section, find)
    else:
        raise DeckError(f"XML that begins with <{root.tag}> is not an MTGO or Cockatrice deck")
    return deck


def _add(deck: DeckList, count: str, name: str, section: Section, find: Find) -> None:
    deck.add(count.strip(), find(name) or name.strip(), section)
