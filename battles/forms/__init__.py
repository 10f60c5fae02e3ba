"""Forms turn what people type into the rules' own values."""
