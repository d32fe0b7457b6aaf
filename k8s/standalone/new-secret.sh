#!/bin/sh
# Prints the Secret `amble` with new random values. Once: sh k8s/standalone/new-secret.sh | kubectl create -f -
set -eu

random() { od -An -N24 -tx1 /dev/urandom | tr -d ' \n'; }

cat <<END
apiVersion: v1
kind: Secret
metadata: {name: amble, namespace: amble}
stringData:
  token: "$(random)"
  database-password: "$(random)"
  store-key-id: amble
  store-secret-key: "$(random)"
END
