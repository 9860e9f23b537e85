"""Leases, routing and the mesh between nodes, for anything that is `Hosted`."""
