"""The computer: a faction's orders as a pure function of its view (§12). Start at `turn`."""
