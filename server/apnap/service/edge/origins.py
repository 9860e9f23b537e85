"""Where connections come from. Quotas go by this, since anyone can make new identities."""

import ipaddress

from apnap.service.accounts.tokens import hashed

SUBSCRIBER_BITS = 64
"""One home has all the IPv6 addresses that share so long a prefix."""


class Origin:
    """One address, with its open connections to this node. `id` is what may be stored."""

    __slots__ = ("connections", "id")

    def __init__(self, address: str) -> None:
        self.id = hashed(address)[:16]
        self.connections = 0


def subscriber(address: str) -> str:
    """The same text for all the addresses that count as one."""
    try:
        ip = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(ip.ipv4_mapped or ipaddress.IPv6Network((int(ip), SUBSCRIBER_BITS), strict=False))
