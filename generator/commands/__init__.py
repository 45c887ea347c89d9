"""The command line: its options, its reports and its exit codes."""
