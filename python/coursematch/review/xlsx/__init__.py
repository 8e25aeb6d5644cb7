"""A review sheet as a workbook, whose XML is edited in place so that everything else in it survives."""
