#!/bin/sh
# Lays out the container image's files under the folder $2, around the executable $1.
set -eu

mkdir -p "$2/system/etc" "$2/volume"
install -D -m 755 "$1" "$2/system/usr/local/bin/vhgengine"
for library in $(ldd "$1" | grep -o '/[^ ]*'); do
  install -D -m 755 "$library" "$2/system$library"
done
install -d -m 1777 "$2/system/tmp"
echo 'vhgengine:x:65532:65532::/data:/sbin/nologin' >"$2/system/etc/passwd"
echo 'vhgengine:x:65532:' >"$2/system/etc/group"
install -d -m 700 "$2/volume/data"
