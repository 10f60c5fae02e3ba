"""The Django project: settings, root URLs, the server and the `riskweb` command."""

__version__ = "1.1.0"
