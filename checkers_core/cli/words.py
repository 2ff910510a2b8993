"""Every sentence that the command says. They stand apart from the package's, which the browser downloads."""

HELP = "Play checkers in your browser. With no command, the game is served to this computer alone."
HELP_PORT = "the port to try first (default: {port})"
HELP_NO_BROWSER = "serve without opening a browser"
HELP_EXPORT = "write the site out, for any static host"
HELP_FOLDER = "the folder to write into; files of your own in it are left alone"
HELP_PDN = "print a file of games as clean PDN; problems go to standard error"
HELP_FILE = "the file to read, or - for standard input"

NO_SITE = "This copy holds no built site. In a checkout, run python3 build.py --serve, or pip install . (without -e)."
SYSTEM_ERROR = "{path}: {reason}"

BAD_PORT = "{text!r} is not a number from 0 to {highest}"
PORT_TAKEN = "Port {port} is not free, so another is used."
SERVING = "Serving {url} (Ctrl+C stops)"

EXPORTED = "Exported the site to {folder}"
NOT_A_FOLDER = "Nothing was written: {path} is not a folder."
NOT_WRITABLE = "Nothing was written: you may not write in {path}."
LINK = "Nothing was written: {path} is a symbolic link. Move it away, or choose another folder."
NOT_OURS = "Nothing was written: {path} is not from an earlier export. Move it away, or choose another folder."
CHANGED = "Nothing was written: {path} has changed since it was exported. Move it away, or choose another folder."
BAD_RECORD = "Nothing was written: {path} is damaged or from a newer release. Move it away, or choose another folder."
