"""Sets as plugins: the hooks, finding installed sets, and compiling a rulebook."""
