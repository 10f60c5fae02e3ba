"""The rules speak in data; this package puts it into the reader's language."""
