"""How instructions are arranged (608.2): order, options, modes, choices and chance."""
