"""What holds whatever the cards say: events, replacement, triggers, layers, zones and damage."""
