"""`checkers hub`: the engine behind the Hub protocol, which draughts GUIs and bots speak. See docs/hub.md."""
