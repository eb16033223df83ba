"""The rules that a lesson adds to the printed game. Each is behind a switch in `Rules`."""
