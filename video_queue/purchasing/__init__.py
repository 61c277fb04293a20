"""All that guards money. README.md, beside this file, gives the argument for the promise."""
