"""The client's calls about the server's cards, and about building decks of them."""

from __future__ import annotations

from typing import cast

from apnap_protocol import building
from apnap_sdk.connection import Connection


class Building(Connection):
    async def search_cards(self, query: str, offset: int = 0, limit: int = 50) -> building.Cards:
        """A page of the cards that a search in Scryfall's syntax finds."""
        return cast(building.Cards, await self.request(building.SearchCards(query, offset, limit)))

    async def rulings(self, name: str) -> list[building.Ruling]:
        return cast(building.Rulings, await self.request(building.GetRulings(name))).rulings

    async def misfits(self, format_name: str) -> building.Misfits:
        """Which built-in and saved decks cannot be played in the format, and why."""
        return cast(building.Misfits, await self.request(building.FitDecks(format_name)))

    async def export_deck(
        self, deck: str, format_name: str = "freeform", title: str = ""
    ) -> building.DeckExport:
        """As Arena's text, as Magic Online's, and as a link to put after a server's `/#/`."""
        request = building.ExportDeck(deck, format_name, title)
        return cast(building.DeckExport, await self.request(request))

    async def open_deck_link(self, link: str) -> building.SharedDeck:
        return cast(building.SharedDeck, await self.request(building.OpenDeckLink(link)))

    async def card_pool(self, key: str = "") -> building.CardPool:
        return cast(building.CardPool, await self.request(building.GetCardPool(key)))

    async def fetch_cards(self, key: str = "") -> building.CardPool:
        """For whoever runs a server with no card data. It does not wait for the download."""
        return cast(building.CardPool, await self.request(building.FetchCards(key)))
