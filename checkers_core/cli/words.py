"""Every sentence that the command says. They stand apart from the package's, which the browser downloads."""

HELP_PORT = "the port to try first (default: {port})"
HELP_NO_BROWSER = "serve without opening a browser"

BAD_PORT = "{text!r} is not a number from 0 to {highest}"
PORT_TAKEN = "Port {port} is not free, so another is used."
SERVING = "Serving {url} (Ctrl+C stops)"
