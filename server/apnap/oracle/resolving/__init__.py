"""From a reading to a playable ability: targets, pronouns, scopes, zones and soundness."""
