#!/bin/sh
# Stands in for Windows' lib.exe in a type check, which needs the library to exist and reads none of it.
: > "${1#-out:}"
