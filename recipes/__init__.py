"""Commands that rebuild the bundled models from named sources."""
