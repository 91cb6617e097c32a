"""The parts of build_deck.py."""
