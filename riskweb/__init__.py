"""The Django project: settings, root URLs, the server and the `riskweb` command."""
