"""Every write at a dice table, but for the fighting in `services.combat`."""
