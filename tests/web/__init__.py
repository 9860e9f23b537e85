"""A package, so that its tests share one Chromium and one server, which end with it."""
