"""Ratings, and the games that make them."""
