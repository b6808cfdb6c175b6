"""Label reviews and comments offline. The Python interface is `sentdesk.api`."""

__version__ = "0.1.0"
