"""Tables that a phone hosts, and the guests who reach one from other browsers."""
