#!/bin/sh
# Gradescope runs this once, to make the image. Add what your students' language needs.
set -eu
apt-get update
apt-get install -y build-essential
cd /autograder/source
tar -xzf cave-*.tar.gz
make -C cave-*/ WITH_GRAPHVIZ=no setup install
