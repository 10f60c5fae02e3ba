"""The `riskweb` package: the command, the server and its guards."""
