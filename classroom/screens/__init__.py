"""What each audience sees and may ask for. Nothing here knows how a message travels."""
