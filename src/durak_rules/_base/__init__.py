"""What every layer needs: the errors, checks of arguments, and support for the compiler."""
