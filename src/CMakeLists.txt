# The monun command.
