"""Build steps, checks and benchmarks. Nothing here is shipped."""

import sys

# Every command passes through here first, before an old Python can trip over newer syntax.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Python 3.11 or newer is needed, but this is " + sys.version.split()[0] + ": see https://www.python.org")
