"""Gamma World 3rd edition: NPCbots and PCbots."""
