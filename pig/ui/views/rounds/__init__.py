"""The pictures of a game of rounds, made from the race's layers."""
