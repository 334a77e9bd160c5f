# Sourced by run and release.
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export FARO_WERROR=ON

# Runs a command, which may begin with settings of variables, and says how long it took.
stage() {
    local start=$SECONDS
    env "$@"
    echo "Passed in $((SECONDS - start)) s: $*"
}
