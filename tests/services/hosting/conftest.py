from tests.networks import plug_in

__all__ = ["plug_in"]
