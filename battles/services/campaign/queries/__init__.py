"""What pages read of a campaign. Nothing here writes or locks."""
