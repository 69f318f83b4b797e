"""Who a player is: their profile, their devices, and whom they may meet."""
