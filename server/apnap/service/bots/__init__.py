"""The bots that the server plays itself."""
