#!/bin/sh
# Stands in for another system's C compiler in a type check. This machine's compiles the C, and is given an empty
# file in place of assembly for another processor.
for argument; do
    shift
    case $argument in
        *.S) set -- "$@" -x c /dev/null ;;
        *) set -- "$@" "$argument" ;;
    esac
done
exec cc "$@"
