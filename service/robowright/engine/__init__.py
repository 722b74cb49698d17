"""What every ruleset is made of. Nothing here names a game or knows of HTTP."""
