"""Fair random maps for a campaign. The same chance always gives the same map."""
