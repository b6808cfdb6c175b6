"""The report to hand on: a workbook, or one page."""
