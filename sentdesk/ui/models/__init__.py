"""Models in the window: retraining, the spot check, the threshold, label sets, and the Models tab."""
