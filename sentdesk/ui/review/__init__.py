"""The Review tab: the views, the table and the selected row."""
