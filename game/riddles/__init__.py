"""Riddles: the topics, their pictures, and each child's step. `lesson/riddling.py` puts them into a game."""
