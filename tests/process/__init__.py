"""Tests that start `riskweb` as a process of its own: the server, or a command."""
