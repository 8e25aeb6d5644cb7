"""The ledger: a record of test results and dismissed doubts."""
