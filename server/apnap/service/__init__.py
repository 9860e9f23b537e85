"""The server: connections, the lobby, matches and their owners, Redis and MQTT."""
