# Helpers that install what the checks need. Source it from the root of the checkout.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/const-minefield
RUST_VERSION=$(rustc -V | cut -d' ' -f2)

# need COMMAND PACKAGE...: installs the Debian packages unless the command exists.
need() {
    command -v "$1" >/dev/null && return
    shift
    local sudo=
    [ "$(id -u)" = 0 ] || sudo=sudo
    $sudo apt-get update -qq
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# conda_package NAME=VERSION: prints the folder that it is installed in, from conda-forge.
conda_package() {
    local prefix=$CACHE/${1/=/-}
    [ -d "$prefix/lib" ] || micromamba create -qy -p "$prefix" -c conda-forge "$1" >&2
    echo "$prefix"
}

# need_target TARGET CRATES [RUSTFLAG]: lets stable cargo build for a target. Where rustup cannot
# add it, those crates of the standard library are built once from source.
need_target() {
    local target=$1 crates=$2 flags=${3:-} sysroot=$CACHE/sysroot-$RUST_VERSION
    local libs=$sysroot/lib/rustlib/$target/lib
    if [ -d "$libs" ] || ! rustup -q target add "$target" 2>/dev/null; then
        [ -d "$libs" ] || build_standard_library
        flags="$flags --sysroot=$sysroot"
    fi
    export "CARGO_TARGET_$(tr a-z- A-Z_ <<<"$target")_RUSTFLAGS=$flags"
}

build_standard_library() {
    local source stub
    rustup -q component add rust-src 2>/dev/null && source=$(rustc --print sysroot) ||
        source=$(conda_package "rust-src=$RUST_VERSION")
    stub=$(mktemp -d)
    mkdir "$stub/src"
    echo '#![no_std]' >"$stub/src/lib.rs"
    printf '[package]\nname = "stub"\nedition = "2024"\n' >"$stub/Cargo.toml"
    (cd "$stub" && RUSTC_BOOTSTRAP=1 RUSTFLAGS="$flags -Cembed-bitcode=yes" \
        __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
        cargo build -q --release "-Zbuild-std=$crates" --target "$target" --target-dir target)
    mkdir -p "$libs"
    cp "$stub/target/$target/release/deps/"*.rlib "$libs"
    rm -r "$stub"
}
