"""PDN. Bytes are decoded, scanned into drafts and replayed into records; `checkers_core.pdn` holds the public names."""
