"""Where clients meet the server: the listening socket, sessions, pages and throttles."""
