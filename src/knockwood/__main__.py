"""`python -m knockwood` is the `knockwood` command."""

from knockwood.cli.main import main

if __name__ == "__main__":
    main()
