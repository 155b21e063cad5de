#!/bin/sh
# Stands in for another system's C compiler in a type check. This machine's compiles the C, is given an empty file
# in place of assembly for another processor, and is spared a flag that only Apple's knows.
for argument; do
    shift
    case $argument in
        *.S) set -- "$@" -x c /dev/null ;;
        -gfull) ;;
        *) set -- "$@" "$argument" ;;
    esac
done
exec cc "$@"
