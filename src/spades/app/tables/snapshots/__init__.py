"""Tables and positions as the messages that the page draws."""
