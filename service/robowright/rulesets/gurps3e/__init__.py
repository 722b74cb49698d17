"""GURPS 3rd edition: basic robot design."""
