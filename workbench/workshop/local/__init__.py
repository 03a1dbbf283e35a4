"""The host of `rulewright open`: a server on this machine alone, and a worker process for each lane of messages."""
