#!/bin/sh
# Anyone may subscribe, and only the nodes may publish. Their user name is a secret, made at the
# first start in a volume that they share. A password file would turn away subscribers with names.
set -eu
secret=/run/broker/publisher
[ -s "$secret" ] || od -An -N24 -tx1 /dev/urandom | tr -d ' \n' >"$secret"

# `topic` is for anonymous clients, and `pattern` for those that give a name.
cat >/mosquitto/data/access.acl <<END
topic read apnap/#
pattern read apnap/#
user $(cat "$secret")
topic readwrite apnap/#
END
exec mosquitto -c /mosquitto/config/mosquitto.conf
