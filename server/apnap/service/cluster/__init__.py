"""Many nodes as one service: leases, routing and the mesh between nodes."""
