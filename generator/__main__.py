"""`python -m generator` is the `broadsheet` command."""

from generator.commands.cli import main

if __name__ == "__main__":
    main(prog_name="broadsheet")
