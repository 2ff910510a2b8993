"""`python -m checkers_core`, for when pip's scripts are not on the PATH."""

from checkers_core.cli.main import main

if __name__ == "__main__":
    main()
