"""The club's reckoning: ratings, matching and duplicate scoring. It touches no store."""
