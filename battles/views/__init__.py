"""The players' pages: parse, call one service, render."""
