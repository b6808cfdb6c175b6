"""The networks and their bundles. `card`, `results` and `metrics` do not load torch."""
