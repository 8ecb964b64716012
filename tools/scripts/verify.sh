# shellcheck shell=bash disable=SC2154
# The parts of `tools/dev verify`, which docs/exactness.md describes. Sourced by tools/dev.

verify_parts=(bits cpus memory races soak mutants fuzz packages parquet analysis)
clang_packages=(clang libomp-dev libclang-rt-dev llvm)

# GoogleTest also succeeds when its filter matches nothing.
passes() {
  local log=$root/build/verify-$part.log
  "$@" --gtest_brief=1 | tee "$log"
  grep -q '^\[  PASSED  \] [1-9]' "$log" || fail "no test ran: $*"
}

# Sanitized vector code takes minutes to compile, so only what this CPU can run is.
runnable_sets() {
  [[ $(uname -m) == x86_64 ]] || { echo neon && return; }
  local sets=sse2
  if grep -qw avx2 /proc/cpuinfo; then sets+=';avx2'; fi
  if grep -qw avx512vl /proc/cpuinfo; then sets+=';avx512'; fi
  echo "$sets"
}

# Prints the CMake option for conda-forge's xsimd, or else for the release that CMake downloads.
newest_xsimd() {
  local prefix=$root/build/newest-xsimd conda
  for conda in micromamba mamba conda; do
    command -v "$conda" >/dev/null || continue
    [[ -d $prefix ]] || "$conda" create -q -y -p "$prefix" -c conda-forge xsimd >&2
    echo "-DFETCHCONTENT_SOURCE_DIR_XSIMD=$prefix"
    return
  done
  echo -DCMAKE_DISABLE_FIND_PACKAGE_xsimd=ON
}

same_bits_with() {
  local preset=$1
  say "the stored hash, from the preset $preset"
  configure "$@"
  build "$preset" --target sameside_same_bits_tests
  passes "$root/build/$preset/tests/sameside_same_bits_tests" '--gtest_filter=-Slow*'
}

verify_bits() {
  local xsimd
  xsimd=$(newest_xsimd)
  build test --target sameside_same_bits_tests
  passes "$root/build/test/tests/sameside_same_bits_tests"
  same_bits_with gcc-debug "$xsimd"
  same_bits_with clang-release "$xsimd"
  same_bits_with clang-debug
}

verify_cpus() {
  [[ $(uname -m) == x86_64 ]] || fail "verify cpus needs x86-64"
  need qemu-user
  build test --target sameside_same_bits_tests sameside_simd_tests sameside_cli
  local model sets emulated
  while read -r model sets; do
    say "the default build, on a CPU of the model $model"
    emulated=(qemu-x86_64 -cpu "$model,check=off")
    [[ $("${emulated[@]}" "$root/build/test/bin/sameside" info) == *"available: $sets"$'\n'* ]] ||
      fail "the instruction sets on $model are not: $sets"
    passes "${emulated[@]}" "$root/build/test/tests/sameside_same_bits_tests" \
      '--gtest_filter=SameBits.OnOneThread*'
    passes "${emulated[@]}" "$root/build/test/tests/sameside_simd_tests" \
      "--gtest_filter=IsaChoice.*:Fenced.*/${sets##* }:Locate*/${sets##* }*"
  done <<'MODELS'
core2duo scalar sse2
SandyBridge scalar sse2
Haswell scalar sse2 avx2
MODELS
  say "the stored hash, with AVX-512"
  passes run_with_avx512 sameside_same_bits_tests '--gtest_filter=SameBits.*/avx512'
  say "the stored hash, on 64-bit Arm"
  build_for_neon sameside_same_bits_tests
  passes "${neon_emulator[@]}" "$root/build/neon/tests/sameside_same_bits_tests" \
    '--gtest_filter=-Slow*'
}

# All but the tests that start a compiler or an interpreter.
sanitized_programs=(sameside_{same_bits,simd,oracle,formats,cli}_tests sameside_c_twins)

run_sanitized() {
  local preset=$1 filter=$2 name
  shift 2
  build "$preset" --target "$@"
  for name in "$@"; do
    say "$name, from the preset $preset"
    passes "$(find "$root/build/$preset/tests" -type f -name "$name")" "--gtest_filter=$filter"
  done
}

verify_memory() {
  configure sanitize "-DSAMESIDE_INSTRUCTION_SETS=$(runnable_sets)"
  # Clang's OpenMP runtime never frees the records of some threads that have ended.
  echo 'leak:libomp.so' >"$root/build/sanitize/known-leaks"
  local -x LSAN_OPTIONS="suppressions=$root/build/sanitize/known-leaks:print_suppressions=0"
  run_sanitized sanitize '-Slow*' "${sanitized_programs[@]}"
}

verify_races() {
  local sets
  sets=$(runnable_sets)
  configure races "-DSAMESIDE_INSTRUCTION_SETS=${sets##*;}"
  # The sanitizer's operator new displaces the tests' own, so those that count allocations cannot run.
  # The OpenMP runtime is not instrumented, so its own locking would be reported.
  local -x TSAN_OPTIONS='ignore_noninstrumented_modules=1 halt_on_error=1'
  run_sanitized races '*Thread*:*Worker*-*ThreeToEight' sameside_same_bits_tests sameside_simd_tests
  # The sanitizer holds a signal back from a thread that waits for input, so one test would hang.
  # It also writes a file of its own at start-up, which another test's limit on file size cuts short.
  run_sanitized races '-*AFailureLeavesTheOldOutput*:*ReportsAFailedWrite' sameside_cli_tests
}

verify_soak() {
  build test --target sameside_simd_tests sameside_oracle_tests sameside_bench_scaling
  passes "$root/build/test/tests/sameside_simd_tests" '--gtest_filter=Slow*'
  passes "$root/build/test/tests/oracle/sameside_oracle_tests" '--gtest_filter=Slow*'
  "$root/build/test/bench/sameside_bench_scaling"
}

verify_mutants() { "$root/tools/scripts/mutate.py" --jobs "$jobs"; }

# Each folder of seeds is a reader. The other targets need none.
fuzz_one() {
  local name=$1 folder=$root/build/fuzz/runs/$1 program=$1
  mkdir -p "$folder/corpus"
  if [[ -d $root/tests/fuzz/seeds/$name ]]; then
    program=readers
    cp "$root/tests/fuzz/seeds/$name"/* "$folder/corpus"
  fi
  if ! SAMESIDE_FUZZ_READER=$name "$root/build/fuzz/tests/fuzz/sameside_fuzz_$program" \
    "$folder/corpus" -max_len=2048 -len_control=10 -print_funcs=0 -timeout=30 -malloc_limit_mb=256 \
    "-max_total_time=${SAMESIDE_FUZZ_SECONDS:-600}" "-artifact_prefix=$folder/" &>"$folder/log"; then
    tail -n 40 "$folder/log"
    fail "the fuzz target $name found a fault; its input is in $folder"
  fi
  say "$name: $(tail -n 1 "$folder/log")"
}

verify_fuzz() {
  configure fuzz "-DSAMESIDE_INSTRUCTION_SETS=$(runnable_sets)"
  build fuzz --target sameside_fuzz_differential sameside_fuzz_readers sameside_fuzz_saved
  local readers=("$root"/tests/fuzz/seeds/*)
  export root
  export -f fuzz_one say fail
  printf '%s\n' differential saved "${readers[@]##*/}" |
    xargs -n 1 -P "$jobs" bash -c 'fuzz_one "$@"' fuzz
}

verify_packages() { SAMESIDE_FULL_BUILDS=1 run_test -R '^(package\.|python\.install)'; }

# Debian's GDAL has no driver for Parquet, and conda-forge's has. That one needs the newer
# libstdc++ beside it.
verify_parquet() {
  local prefix=$root/build/conda-gdal folder=$root/build/parquet
  command -v micromamba >/dev/null || fail "verify parquet needs micromamba"
  [[ -d $prefix ]] ||
    micromamba create -q -y -p "$prefix" -c conda-forge libgdal-core libgdal-arrow-parquet
  build test
  configure release -B "$folder" "-DSAMESIDE_GDAL_HEADERS=$prefix/include" \
    "-DSAMESIDE_GDAL_LIBRARY=$prefix/lib/libgdal.so" "-DSAMESIDE_PROJ_HEADERS=$prefix/include" \
    "-DSAMESIDE_PROJ_LIBRARY=$prefix/lib/libproj.so" "-DCMAKE_BUILD_RPATH=$prefix/lib"
  cmake --build "$folder" --parallel "$jobs" --target sameside_cli
  SAMESIDE_COMMAND=$folder/bin/sameside SAMESIDE_NEEDS_PARQUET=1 \
    PYTHONPATH=$root/build/test/bindings/python "$root/build/venv/bin/python" -m pytest --quiet \
    "$root"/tests/python/test_{cases,command_files}.py
}

verify_analysis() {
  prepare_lint
  find "$root/kernels" -name '*.cpp' -exec "$root/tools/scripts/tidy.py" --deep --jobs "$jobs" {} +
}

run_verify() {
  (($# > 0)) || set -- "${verify_parts[@]}"
  local part
  for part in "$@"; do
    [[ " ${verify_parts[*]} " == *" $part "* ]] ||
      fail "verify takes any of: ${verify_parts[*]}; not '$part'"
  done
  need_python "${cli_packages[@]}" "${gis_packages[@]}" "${test_packages[@]}" "${clang_packages[@]}"
  mkdir -p "$root/build"
  for part in "$@"; do
    say "verify $part"
    "verify_$part"
  done
  say "verified: $*"
}
