"""All that guards money. README.md, beside this file, says how."""
