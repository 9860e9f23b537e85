"""Which hosts are this machine."""

import ipaddress


def is_this_machine(host: str | None) -> bool:
    """Whether connecting to a URL's host stays here, so that no proxy could stand in between.

    That includes 0.0.0.0 and `::`, which a server that listens everywhere may give as its address.
    """
    name = (host or "").lower().removesuffix(".")
    try:
        address = ipaddress.ip_address(name.removeprefix("::ffff:"))
    except ValueError:
        return name.rpartition(".")[2] == "localhost"  # RFC 6761, 6.3
    return address.is_loopback or address.is_unspecified
