"""The files that Riskweb reads and writes."""
