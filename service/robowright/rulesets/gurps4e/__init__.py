"""GURPS 4e robots, built with Design Points."""
