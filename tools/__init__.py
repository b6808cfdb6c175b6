"""Developers' commands that make committed files: translations and screenshots."""
