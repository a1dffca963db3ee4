#!/bin/sh
# testssl.sh learns what OpenSSL supports by running s_client with no target, which means
# localhost:4433, or with port 0. This sends every s_client to the target and nowhere else.
[ "$1" = s_client ] || exec "$REAL_OPENSSL" "$@"
# OpenSSL takes the last -connect.
exec "$REAL_OPENSSL" "$@" -connect "$NXCONNECT"
