"""The modules that the example programs import. examples/README.md says which needs which."""
