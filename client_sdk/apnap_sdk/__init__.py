"""Write bots and clients for Apnap. A bot is a `Bot` with one method, `choose`."""

from apnap_protocol.decisions import Kind
from apnap_protocol.drafts import DraftSettings
from apnap_protocol.messages import Code
from apnap_protocol.tables import Flow, Passing, Settings
from apnap_protocol.tournaments import Score, Stage, Structure, TournamentSettings
from apnap_protocol.views import Face, Gist, Summary
from apnap_sdk.bot import Bot, BotError
from apnap_sdk.bots import make_bot
from apnap_sdk.client import Client
from apnap_sdk.connection import ServerError, Unreachable
from apnap_sdk.decision import Answer, Decision, Option
from apnap_sdk.fitting import fits
from apnap_sdk.view import Card, Player, View

__all__ = [
    "Answer",
    "Bot",
    "BotError",
    "Card",
    "Client",
    "Code",
    "Decision",
    "DraftSettings",
    "Face",
    "Flow",
    "Gist",
    "Kind",
    "Option",
    "Passing",
    "Player",
    "Score",
    "ServerError",
    "Settings",
    "Stage",
    "Structure",
    "Summary",
    "TournamentSettings",
    "Unreachable",
    "View",
    "fits",
    "make_bot",
]
