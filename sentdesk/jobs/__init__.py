"""Long tasks as generators of progress, shared by the window and the command line."""
